#pragma once

#include "project/TextFile.h"

#include <mutex>

namespace lw {

struct PictureSize {
    int width;
    int height;

    bool operator==(const PictureSize &) const = default;
};

/// Whether a file's name is that of a picture which games read.
bool isPicture(const fs::path &name);

/// The files of a game's asset folder at one moment. Names are relative to it, and case counts.
class Assets {
public:
    Assets() = default;
    explicit Assets(fs::path folder);

    const fs::path &folder() const { return m_folder; }
    const Names &names() const { return m_names; }

    /// Differs whenever the files do.
    std::uint64_t fingerprint() const { return m_fingerprint; }

    bool has(std::string_view name) const;
    Names matching(std::string_view glob) const;

    /// The names that suit an `x-asset` kind: picture, audio, font, folder, or any file.
    Names ofKind(std::string_view kind) const;

    std::optional<PictureSize> pictureSize(std::string_view name) const;
    bool isTooLarge(std::string_view name) const;

    /// The size that a picture had when it was first measured, here or by earlier Assets.
    std::optional<PictureSize> firstSize(std::string_view name) const;
    void succeed(const Assets &earlier) const;

    /// Copies a file into the folder, under a name that replaces nothing, and gives that name. A
    /// file that is there already is not copied.
    Result<std::string> import(const fs::path &file) const;

private:
    fs::path m_folder;
    Names m_names;
    std::uint64_t m_fingerprint = 0;
    mutable std::mutex m_mutex;
    mutable TextMap<std::optional<PictureSize>> m_sizes;
    mutable TextMap<PictureSize> m_firstSizes;
};

bool isValidGlob(std::string_view glob);

} // namespace lw
