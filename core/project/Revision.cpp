#include "project/Revision.h"

namespace lw {

SharedRevision Revision::read(const fs::path &path, Dialect dialect)
{
    auto revision = std::make_shared<Revision>();
    revision->m_format = formatOf(path.native()).value_or(Format::Yaml);
    revision->m_dialect = dialect;
    auto file = readTextFile(path);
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
