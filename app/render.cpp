#include "flip98/app/render.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iostream>

#include "flip98/app/show.hpp"
#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/media/picture_file.hpp"

namespace flip98 {
namespace {

/// Aligned so that no vector store straddles two cache lines.
struct alignas(64) Pixels : std::array<std::uint8_t, Frame::rgba_bytes> {};

void write_raw(const Frame& frame, Pixels& pixels) {
    frame.to_rgba(pixels);
    if (std::fwrite(pixels.data(), pixels.size(), 1, stdout) != 1) {
        throw Error{"cannot write to standard output: {}", std::strerror(errno)};
    }
}

}  // namespace

void render(const Source& source, const std::string& output, const RenderOptions& options) {
    const bool raw = output == "-";
    if (!raw && !folded(output).ends_with(".png"))
        throw Error{"{}: the output must be a .png file, or - for raw frames", output};
    source.protect_inputs(output);
    if (raw) std::setvbuf(stdout, nullptr, _IONBF, 0);

    Show show{source, printing_host(raw ? std::cerr : std::cout)};
    const auto pixels = std::make_unique<Pixels>();
    while (true) {
        show.next_frame();
        const Frame& frame = *show.frames()[0];
        const std::int64_t count = show.frames_taken();
        const bool last = show.done() || count == options.most_frames;
        const bool chosen = count - 1 == options.only_frame;
        if (last && options.only_frame && !chosen) {
            throw Error{"there is no frame {}: the frames are 0 to {}", options.only_frame.value_or(0), count - 1};
        }
        if (raw && (chosen || !options.only_frame)) write_raw(frame, *pixels);
        if (!last && !chosen) continue;
        if (!raw) save_png(frame, output);
        for (const std::string& remark : show.remarks()) std::cerr << "flip98: " << remark << '\n';
        return;
    }
}

void save_png(const Frame& frame, const std::filesystem::path& path) {
    Bytes pixels(Frame::rgba_bytes);
    frame.to_rgba(pixels);
    const Bytes png = encode_png(screen_width, screen_height, pixels);
    OutputFile file{path};
    file.write(png);
    file.commit();
}

}  // namespace flip98
