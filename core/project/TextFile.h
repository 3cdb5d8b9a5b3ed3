#pragma once

#include "base/Result.h"
#include "document/Tree.h"

#include <filesystem>

namespace lw {

namespace fs = std::filesystem;

enum class Encoding : std::uint8_t { Utf8, Utf16LittleEndian, Utf16BigEndian };

/// A file's text as UTF-8, with its byte order mark if it has one.
struct TextFile {
    std::string text;
    Encoding encoding = Encoding::Utf8;
};

std::expected<TextFile, SyntaxError> decoded(std::string bytes);
std::expected<TextFile, SyntaxError> readTextFile(const fs::path &path);

/// Replaces the file whole or not at all. Its permissions, and a link to it, stay as they are.
Result<> writeTextFile(const fs::path &path, std::string_view text, Encoding encoding);

/// The files under `folder`, as sorted relative paths. Hidden files and folders are left out.
/// `folders` is given those on the way.
Names listFiles(const fs::path &folder, Names *folders = nullptr);

} // namespace lw
