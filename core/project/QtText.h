#pragma once

#include <QString>

#include <filesystem>

namespace lw {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString pathToQt(const std::filesystem::path &path) { return toQt(path.native()); }

} // namespace lw
