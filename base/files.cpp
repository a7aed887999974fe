#include "flip98/base/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <list>
#include <map>
#include <random>

#include "flip98/base/error.hpp"

namespace flip98 {

Error too_large(std::string_view name, std::size_t limit) {
    const bool in_mebibytes = limit % mebibyte == 0;
    return Error{"{}: larger than the limit of {} {}", name, in_mebibytes ? limit / mebibyte : limit,
                 in_mebibytes ? "MiB" : "bytes"};
}

std::size_t size_if_known(const std::filesystem::path& path) {
    std::error_code not_a_plain_file;
    const std::uintmax_t size = file_size(path, not_a_plain_file);
    return not_a_plain_file ? 0 : size;
}

void require_unchanged(std::string_view name, std::size_t size_at_first, std::size_t bytes_read) {
    if (size_at_first != 0 && bytes_read != size_at_first)
        throw Error{"{}: it changed while it was read; try again", name};
}

Bytes read_file(const std::filesystem::path& path, std::size_t limit) {
    const auto check_size = [&](std::uintmax_t size) {
        if (size > limit) throw too_large(path.string(), limit);
    };
    const std::size_t size = size_if_known(path);
    check_size(size);
    Bytes bytes;
    bytes.reserve(size);
    std::ifstream stream{path, std::ios::binary};
    for (std::array<char, 65536> block{}; stream;) {
        stream.read(block.data(), block.size());
        bytes.insert(bytes.end(), block.begin(), block.begin() + stream.gcount());
        check_size(bytes.size());
    }
    if (!stream.eof()) throw Error{"{}: cannot read it: {}", path.string(), std::strerror(errno)};
    require_unchanged(path.string(), size, bytes.size());
    return bytes;
}

void protect_inputs(std::span<const std::filesystem::path> inputs, std::span<const std::filesystem::path> outputs) {
    // Only those of one size and age can be one file, which spares comparing each with each.
    std::error_code missing;
    const auto likeness = [&](const std::filesystem::path& path) {
        return std::pair{file_size(path, missing), last_write_time(path, missing)};
    };
    std::multimap<std::pair<std::uintmax_t, std::filesystem::file_time_type>, const std::filesystem::path*> alike;
    for (const std::filesystem::path& input : inputs) alike.emplace(likeness(input), &input);
    for (const std::filesystem::path& output : outputs) {
        if (!exists(output, missing)) continue;
        const auto [first, end] = alike.equal_range(likeness(output));
        if (std::any_of(first, end, [&](const auto& input) { return equivalent(*input.second, output, missing); }))
            throw Error{"{}: this is also an input; give the output another name", output.string()};
    }
}

void make_folder(const std::filesystem::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error) throw Error{"{}: cannot make this folder: {}", folder.string(), error.message()};
}

OutputFile::OutputFile(std::filesystem::path path) : path_{std::move(path)} {
    const auto refuse = [&](std::string_view why) { return Error{"{}: cannot write it: {}", path_.string(), why}; };
    std::error_code error;
    target_ = weakly_canonical(path_, error);
    if (error) throw refuse(error.message());
    const std::filesystem::file_status old = status(target_, error);
    if (exists(old) && !is_regular_file(old)) throw refuse("it is not a plain file");
    if (exists(old) && (old.permissions() & std::filesystem::perms::owner_write) == std::filesystem::perms::none)
        throw refuse("it is read-only");

    temporary_ = target_.parent_path() / fmt::format(".flip98-{:08x}.tmp", std::random_device{}());
    stream_.open(temporary_, std::ios::binary);
    check();
    if (exists(old)) permissions(temporary_, old.permissions(), error);  // Some file systems have none.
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

void OutputFile::close() {
    if (stream_.is_open()) stream_.close();
    check();
}

void OutputFile::commit() {
    close();
    std::error_code error;
    std::filesystem::rename(temporary_, target_, error);
    if (error) throw Error{"{}: cannot write it: {}", path_.string(), error.message()};
}

void OutputFile::check() const {
    if (stream_.fail()) throw Error{"{}: cannot write it: {}", path_.string(), std::strerror(errno)};
}

void write_files(std::span<const FileContent> files) {
    std::list<OutputFile> outputs;
    for (const auto& [path, bytes] : files) {
        outputs.emplace_back(path).write(bytes);
        outputs.back().close();
    }
    for (OutputFile& output : outputs) output.commit();
}

}  // namespace flip98
