#include "project/Git.h"

#include <git2.h>

namespace lw {
namespace {

void startLibrary() { [[maybe_unused]] static const int users = git_libgit2_init(); }

/// The options of libgit2 are zeros, but for their version.
template<typename Options>
Options defaults()
{
    Options options{};
    options.version = 1;
    return options;
}

git_merge_file_input inputOf(std::string_view text)
{
    auto input = defaults<git_merge_file_input>();
    input.ptr = text.data();
    input.size = text.size();
    return input;
}

} // namespace

std::vector<Hunk> lineHunks(std::string_view before, std::string_view after)
{
    startLibrary();
    auto options = defaults<git_diff_options>();
    options.flags = GIT_DIFF_FORCE_TEXT;
    std::vector<Hunk> hunks;
    const auto take = [](const git_diff_delta *, const git_diff_hunk *hunk, void *all) {
        const auto range = [](int start, int count) {
            const auto first = static_cast<std::size_t>(count == 0 ? start : start - 1);
            return Span{first, first + static_cast<std::size_t>(count)};
        };
        static_cast<std::vector<Hunk> *>(all)->push_back(
            {range(hunk->old_start, hunk->old_lines), range(hunk->new_start, hunk->new_lines)});
        return 0;
    };
    git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr,
                     &options, nullptr, nullptr, take, nullptr, &hunks);
    return hunks;
}

std::string mergeLines(std::string_view base, std::string_view favoured, std::string_view other)
{
    startLibrary();
    auto options = defaults<git_merge_file_options>();
    options.favor = GIT_MERGE_FILE_FAVOR_OURS;
    const std::array inputs{inputOf(base), inputOf(favoured), inputOf(other)};
    git_merge_file_result result{};
    const bool isMerged =
        git_merge_file(&result, &inputs[0], &inputs[1], &inputs[2], &options) == 0 && result.ptr;
    std::string text(isMerged ? std::string_view(result.ptr, result.len) : favoured);
    git_merge_file_result_free(&result);
    return text;
}

LastCommit::LastCommit(const fs::path &folder)
{
    startLibrary();
    git_object *tree = nullptr;
    if (git_repository_open_ext(&m_repository, folder.c_str(), 0, nullptr) != 0 ||
        git_repository_is_bare(m_repository) ||
        git_revparse_single(&tree, m_repository, "HEAD^{tree}") != 0)
        return;
    m_tree = reinterpret_cast<git_tree *>(tree);
    m_id = git_oid_tostr_s(git_tree_id(m_tree));
    m_prefix = folder.lexically_relative(git_repository_workdir(m_repository));
}

LastCommit::~LastCommit()
{
    git_tree_free(m_tree);
    git_repository_free(m_repository);
}

std::optional<std::string> LastCommit::bytesOf(const std::string &path) const
{
    const fs::path name = (m_prefix / path).lexically_normal();
    git_object *blob = nullptr;
    if (!m_tree || git_object_lookup_bypath(&blob, reinterpret_cast<git_object *>(m_tree),
                                            name.c_str(), GIT_OBJECT_BLOB) != 0)
        return std::nullopt;
    git_buf buffer{};
    const bool isRead =
        git_blob_filter(&buffer, reinterpret_cast<git_blob *>(blob), name.c_str(), nullptr) == 0;
    // The library gives nothing for what it takes to be binary, such as UTF-16.
    const auto *raw = reinterpret_cast<git_blob *>(blob);
    std::string bytes = isRead && buffer.size > 0
                            ? std::string(buffer.ptr, buffer.size)
                            : std::string(static_cast<const char *>(git_blob_rawcontent(raw)),
                                          git_blob_rawsize(raw));
    git_buf_dispose(&buffer);
    git_object_free(blob);
    return bytes;
}

bool LastCommit::ignores(const std::string &path) const
{
    int isIgnored = 0;
    return m_tree &&
           git_ignore_path_is_ignored(&isIgnored, m_repository,
                                      (m_prefix / path).lexically_normal().c_str()) == 0 &&
           isIgnored != 0;
}

} // namespace lw
