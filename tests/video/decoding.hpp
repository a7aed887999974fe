// Reading clips back, with ffmpeg as the independent decoder.
#pragma once

#include <cstdlib>
#include <sstream>

#include "flip98/base/bits.hpp"
#include "flip98/base/files.hpp"
#include "support/scratch.hpp"

namespace flip98::test {

/// What a shell command prints. It must succeed.
inline std::string output_of(const std::string& command) {
    const ScratchFolder folder;
    EXPECT_EQ(std::system(fmt::format("{} >'{}'", command, (folder / "out").string()).c_str()), 0) << command;
    return std::string{as_text(read_file(folder / "out", 256 * mebibyte))};
}

/// RGBA, of each frame that the file stores or, with a filter, of what that makes of them.
inline std::string decoded(const std::filesystem::path& clip, std::string_view filter = "null") {
    return output_of(fmt::format("ffmpeg -v error -i '{}' -vf {} -vsync passthrough -f rawvideo -pix_fmt rgba -",
                                 clip.string(), filter));
}

/// ffprobe's values for `entries`, such as "stream=width,height", of the pictures.
inline std::vector<std::string> probed(const std::filesystem::path& clip, std::string_view entries) {
    std::istringstream values{output_of(fmt::format(
        "ffprobe -v error -select_streams v -show_entries {} -of default=nw=1:nk=1 '{}'", entries, clip.string()))};
    std::vector<std::string> lines;
    for (std::string line; std::getline(values, line);) lines.push_back(line);
    return lines;
}

/// Of each stored frame, in seconds.
inline std::vector<double> delays_of(const std::filesystem::path& clip) {
    std::vector<double> delays;
    for (const std::string& delay : probed(clip, "packet=duration_time")) delays.push_back(std::stod(delay));
    return delays;
}

}  // namespace flip98::test
