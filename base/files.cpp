#include "flip98/base/files.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <random>

#include "flip98/base/error.hpp"

namespace flip98 {

Bytes read_file(const std::filesystem::path& path, std::size_t limit) {
    const auto check_size = [&](std::uintmax_t size) {
        if (size > limit) throw Error{"{}: larger than the limit of {} bytes", path.string(), limit};
    };
    Bytes bytes;
    std::error_code not_a_plain_file;
    if (const auto size = std::filesystem::file_size(path, not_a_plain_file); !not_a_plain_file) {
        check_size(size);
        bytes.reserve(size);
    }
    std::ifstream stream{path, std::ios::binary};
    for (std::array<char, 65536> block{}; stream;) {
        stream.read(block.data(), block.size());
        bytes.insert(bytes.end(), block.begin(), block.begin() + stream.gcount());
        check_size(bytes.size());
    }
    if (!stream.eof()) throw Error{"{}: cannot read it: {}", path.string(), std::strerror(errno)};
    return bytes;
}

OutputFile::OutputFile(std::filesystem::path path)
    : path_{std::move(path)},
      temporary_{path_.parent_path() / fmt::format(".flip98-{:08x}.tmp", std::random_device{}())} {
    if (exists(path_) && !is_regular_file(path_))
        throw Error{"{}: cannot write it: it is not a plain file", path_.string()};
    stream_.open(temporary_, std::ios::binary);
    check();
}

OutputFile::~OutputFile() {
    stream_.close();
    std::error_code already_renamed;
    std::filesystem::remove(temporary_, already_renamed);
}

void OutputFile::write(std::string_view text) {
    stream_ << text;
    check();
}

void OutputFile::overwrite_start(std::span<const std::uint8_t> bytes) {
    stream_.seekp(0);
    write(bytes);
    stream_.seekp(0, std::ios::end);
}

void OutputFile::commit() {
    stream_.close();
    check();
    std::error_code error;
    std::filesystem::rename(temporary_, path_, error);
    if (error) throw Error{"{}: cannot write it: {}", path_.string(), error.message()};
}

void OutputFile::check() const {
    if (stream_.fail()) throw Error{"{}: cannot write it: {}", path_.string(), std::strerror(errno)};
}

}  // namespace flip98
