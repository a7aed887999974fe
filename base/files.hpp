#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/base/error.hpp"

namespace flip98 {

using Bytes = std::vector<std::uint8_t>;

constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline std::string_view as_text(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// 0 for a pipe, a device or a missing file.
std::size_t size_if_known(const std::filesystem::path& path);
void require_unchanged(std::string_view name, std::size_t size_at_first, std::size_t bytes_read);
Error too_large(std::string_view name, std::size_t limit);

/// The whole file. Throws an Error that names it if it cannot be read or has more than `limit` bytes.
Bytes read_file(const std::filesystem::path& path, std::size_t limit);

/// Throws an Error if an output is one of the inputs, by any name or link.
void protect_inputs(std::span<const std::filesystem::path> inputs, std::span<const std::filesystem::path> outputs);
inline void protect_inputs(std::span<const std::filesystem::path> inputs, const std::filesystem::path& output) {
    protect_inputs(inputs, {&output, 1});
}

/// With its parents. It may be there already.
void make_folder(const std::filesystem::path& folder);

/// A file that appears whole, at `commit`, or not at all. One that it replaces keeps its permissions, and a link to
/// it stays a link.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view text);
    void write(std::span<const std::uint8_t> bytes) { write(as_text(bytes)); }
    /// Writes over bytes that are there, for a header that counts what follows it.
    void overwrite_start(std::span<const std::uint8_t> bytes);
    /// For another program to write to, in place of `write`.
    const std::filesystem::path& temporary_path() const { return temporary_; }
    /// Ends the writing, and throws an Error if it has not all been taken.
    void close();
    void commit();

private:
    void check() const;

    std::filesystem::path path_;
    std::filesystem::path target_;  ///< Where links lead.
    std::filesystem::path temporary_;
    std::ofstream stream_;
};

struct FileContent {
    std::filesystem::path path;
    std::span<const std::uint8_t> bytes;
};

/// None appears until all have been written.
void write_files(std::span<const FileContent> files);

/// Text or bytes, through an OutputFile.
template <typename Content>
void write_file(const std::filesystem::path& path, const Content& content) {
    OutputFile file{path};
    file.write(content);
    file.commit();
}

}  // namespace flip98
