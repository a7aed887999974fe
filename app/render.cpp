#include "flip98/app/render.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <iostream>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/media/picture_file.hpp"
#include "flip98/scene/trace.hpp"

namespace flip98 {
namespace {

/// Aligned so that no vector store straddles two cache lines.
struct alignas(64) Pixels : std::array<std::uint8_t, Frame::rgba_bytes> {};

void refuse_to_overwrite_input(const Source& source, const std::filesystem::path& output) {
    if (source.reads(output)) throw Error{"{}: this is also an input; give the output another name", output.string()};
}

volatile std::sig_atomic_t interrupted = 0;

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
    refuse_to_overwrite_input(source, output);
    if (raw) std::setvbuf(stdout, nullptr, _IONBF, 0);

    std::ostream& lines = raw ? std::cerr : std::cout;
    const auto stage = source.stage([&](std::string_view line) { lines << line << '\n'; });
    const auto pixels = std::make_unique<Pixels>();
    while (true) {
        const Frame& frame = stage->next_frame();
        const std::int64_t count = stage->frames_taken();
        const bool last = stage->done() || count == options.most_frames;
        const bool chosen = count - 1 == options.only_frame;
        if (last && options.only_frame && !chosen) {
            throw Error{"there is no frame {}: the frames are 0 to {}", options.only_frame.value_or(0), count - 1};
        }
        if (raw && (chosen || !options.only_frame)) write_raw(frame, *pixels);
        if (!last && !chosen) continue;
        if (!raw) save_png(frame, output);
        return;
    }
}

void trace(const Source& source, const std::filesystem::path& output) {
    if (folded(output.extension().string()) != ".scn") throw Error{"{}: a trace must be a .scn file", output.string()};
    // Ending by an Error, rather than at once, lets the writer remove its half-written file.
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });
    TraceWriter writer{output, source.options().machine};
    for (const auto& file : {output, writer.data_path()}) refuse_to_overwrite_input(source, file);

    const auto stage = source.stage([](std::string_view line) { std::cout << line << '\n'; }, &writer);
    while (!stage->done()) {
        stage->next_frame();
        if (interrupted != 0) throw Error{"interrupted; {} was not written", output.string()};
    }
    writer.commit();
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
