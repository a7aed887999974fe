#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace flip98 {

using Bytes = std::vector<std::uint8_t>;

constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline std::string_view as_text(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// The whole file. Throws an Error that names it if it cannot be read or has more than `limit` bytes.
Bytes read_file(const std::filesystem::path& path, std::size_t limit);

/// A file that appears whole, at `commit`, or not at all.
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
    void commit();

private:
    void check() const;

    std::filesystem::path path_;
    std::filesystem::path temporary_;
    std::ofstream stream_;
};

}  // namespace flip98
