#include "project/Revision.h"

#include <sys/stat.h>

namespace lw {

SharedRevision Revision::read(const fs::path &path, Dialect dialect)
{
    return make(readTextFile(path), formatOf(path.native()).value_or(Format::Yaml), dialect);
}

SharedRevision Revision::fromBytes(std::string bytes, Format format, Dialect dialect)
{
    return make(decoded(std::move(bytes)), format, dialect);
}

SharedRevision Revision::reread(const fs::path &path) const
{
    const auto stamp = stampOf(path);
    const auto revision = make(readTextFile(path), m_format, m_dialect);
    revision->m_latestTree = m_latestTree.load();
    (revision->text() == text() ? m_stamp : revision->m_stamp) = stamp;
    return revision;
}

std::optional<Revision::Stamp> Revision::stampOf(const fs::path &path)
{
    // A file may change twice within one tick of its clock, so a recent time proves nothing.
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0 ||
        std::abs(std::time(nullptr) - status.st_ctim.tv_sec) <= 2)
        return std::nullopt;
    return Stamp{static_cast<std::int64_t>(status.st_ino), status.st_size,
                 status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

bool Revision::isSurelyAt(const fs::path &path) const
{
    return m_stamp && m_stamp == stampOf(path);
}

std::shared_ptr<Revision> Revision::make(std::expected<TextFile, SyntaxError> file, Format format,
                                         Dialect dialect)
{
    auto revision = std::make_shared<Revision>();
    revision->m_format = format;
    revision->m_dialect = dialect;
    revision->m_text = std::make_shared<const std::string>(file ? std::move(file->text) : "");
    if (file) {
        revision->m_encoding = file->encoding;
    } else {
        revision->m_error = file.error();
        revision->m_isReadable = false;
        revision->m_isParsed = true;
    }
    return revision;
}

SharedRevision Revision::next(SharedText text, SharedTree tree) const
{
    auto revision = std::make_shared<Revision>();
    revision->m_text = std::move(text);
    revision->m_format = m_format;
    revision->m_dialect = m_dialect;
    revision->m_encoding = m_encoding;
    revision->m_latestTree = tree ? tree : m_latestTree.load();
    revision->m_isParsed = tree != nullptr;
    revision->m_tree = std::move(tree);
    return revision;
}

const SharedTree &Revision::tree() const
{
    parse();
    return m_tree;
}

const std::optional<SyntaxError> &Revision::error() const
{
    parse();
    return m_error;
}

void Revision::parse() const
{
    if (m_isParsed)
        return;
    const std::scoped_lock lock(m_parsing);
    if (m_isParsed)
        return;
    const SharedTree earlier = m_latestTree.load();
    const ParseResult result =
        earlier ? earlier->reparse(m_text) : Tree::parse(m_text, m_format, m_dialect);
    m_latestTree = m_tree = result.value_or(earlier);
    if (!result)
        m_error = result.error();
    m_isParsed = true;
}

} // namespace lw
