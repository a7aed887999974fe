#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

namespace flip98::language {

/// The lines of a script as UTF-8, without a byte order mark or their ends: LF, CR LF or CR. Throws an Error that names
/// the file if it cannot be read, is too large or is not text in its encoding.
class SourceLines {
public:
    /// An empty encoding is UTF-8. Such a file is read a block at a time, as a trace can be very large.
    SourceLines(const std::filesystem::path& path, const std::string& encoding);
    SourceLines(std::string name, std::string_view text, const std::string& encoding);

    const std::string& name() const { return name_; }
    /// 0 if that is not known.
    std::size_t bytes() const { return bytes_; }
    /// It is valid until the next call.
    std::optional<std::string_view> next();

private:
    void take_whole(std::string_view text, const std::string& encoding);
    bool read_more();
    void admit(std::size_t first);

    std::string name_;
    std::ifstream stream_;
    std::string buffer_;
    std::size_t line_start_ = 0;
    std::size_t bytes_ = 0;
    std::size_t bytes_read_ = 0;
};

}  // namespace flip98::language
