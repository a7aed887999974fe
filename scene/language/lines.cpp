#include "flip98/scene/language/lines.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/scene/limits.hpp"

namespace flip98::language {
namespace {

bool is_utf8(const std::string& encoding) {
    const std::string name = folded(encoding);
    return name.empty() || name == "utf-8" || name == "utf8";
}

/// What people call Shift-JIS has NEC's characters, which iconv has only under this name.
std::string iconv_name(const std::string& encoding) {
    const std::string name = folded(encoding);
    return name == "shift_jis" || name == "shift-jis" || name == "shiftjis" || name == "sjis" ? "CP932" : encoding;
}

std::string as_utf8(std::string_view name, std::string text, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", iconv_name(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw Error{"--encoding '{}' is unknown; Shift-JIS is cp932, and iconv --list has the others", encoding};
    }
    std::string converted(4 * text.size(), '\0');
    char* in = text.data();
    char* out = converted.data();
    std::size_t in_left = text.size();
    std::size_t out_left = converted.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    converted.resize(converted.size() - out_left);
    if (in_left == 0 || std::string_view{in, in_left} == "\x1A") return converted;

    const std::string_view line = std::string_view{converted}.substr(converted.rfind('\n') + 1);
    throw Error{"{}:{}:{}: these bytes are not {}; give --encoding the one that the file was saved in", name,
                std::ranges::count(converted, '\n') + 1,
                std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; }) + 1, encoding};
}

void require_size(std::string_view name, std::size_t bytes) {
    if (bytes > limits::script_bytes) throw too_large(name, limits::script_bytes);
}

}  // namespace

SourceLines::SourceLines(const std::filesystem::path& path, const std::string& encoding) : name_{path.string()} {
    if (!is_utf8(encoding)) {
        take_whole(as_text(read_file(path, limits::script_bytes)), encoding);
        return;
    }
    bytes_ = size_if_known(path);
    require_size(name_, bytes_);
    stream_.open(path, std::ios::binary);
    if (!stream_) throw Error{"{}: cannot read it: {}", name_, std::strerror(errno)};
}

SourceLines::SourceLines(std::string name, std::string_view text, const std::string& encoding)
    : name_{std::move(name)} {
    take_whole(text, encoding);
}

void SourceLines::take_whole(std::string_view text, const std::string& encoding) {
    buffer_ = is_utf8(encoding) ? std::string{text} : as_utf8(name_, std::string{text}, encoding);
    bytes_ = buffer_.size();
    admit(0);
}

std::optional<std::string_view> SourceLines::next() {
    std::size_t length = 0;
    const auto rest = [&] { return std::string_view{buffer_}.substr(line_start_); };
    const auto is_line_end = [](char byte) { return byte == '\n' || byte == '\r'; };
    // The byte after a line end must be at hand too, in case that is a CR.
    do {
        length = std::ranges::find_if(rest().substr(length), is_line_end) - rest().begin();
    } while (length + 1 >= rest().size() && read_more());

    const std::string_view text = rest();
    if (text.empty()) return std::nullopt;
    line_start_ += std::min(text.size(), length + (text.substr(length).starts_with("\r\n") ? 2 : 1));
    return text.substr(0, length);
}

bool SourceLines::read_more() {
    constexpr std::size_t block = 65536;
    if (!stream_.is_open() || stream_.eof()) return false;
    buffer_.erase(0, std::exchange(line_start_, 0));
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + block);
    stream_.read(&buffer_[kept], block);
    if (stream_.bad()) throw Error{"{}: cannot read it: {}", name_, std::strerror(errno)};
    buffer_.resize(kept + stream_.gcount());
    admit(kept);
    if (stream_.eof()) require_unchanged(name_, bytes_, bytes_read_);
    return true;
}

/// Looks over what has come into the buffer, from `first` on.
void SourceLines::admit(std::size_t first) {
    constexpr std::string_view bom = "\uFEFF";
    if (buffer_.find('\0', first) != std::string::npos) {
        throw Error{"{}: this is UTF-16 or not text at all; save it as UTF-8, or give --encoding utf-16", name_};
    }
    if (bytes_read_ == 0 && buffer_.starts_with(bom)) line_start_ = bom.size();
    bytes_read_ += buffer_.size() - first;
    require_size(name_, bytes_read_);
}

}  // namespace flip98::language
