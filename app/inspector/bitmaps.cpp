#include "flip98/app/inspector/bitmaps.hpp"

#include <algorithm>
#include <memory>

namespace flip98::inspector {
namespace {

constexpr Pixel no_memory = rgb(0x1B2029);
constexpr int blanking_above = raster::lines - raster::vsync_first_line;

constexpr Pixel dimmed(Pixel colour) { return halfway(colour, rgb(0x101010)); }

Bitmap halved(const Bitmap& whole) {
    Bitmap half{whole.width / 2, whole.height / 2};
    for (int y = 0; y < half.height; ++y) {
        const Pixel* const upper = &whole.pixels[2 * y * whole.width];
        const Pixel* const lower = upper + whole.width;
        for (int x = 0; x < half.width; ++x)
            half.at(x, y) = halfway(halfway(upper[2 * x], upper[2 * x + 1]), halfway(lower[2 * x], lower[2 * x + 1]));
    }
    return half;
}

Bitmap enlarged(const Bitmap& small, int factor) {
    Bitmap large{small.width * factor, small.height * factor};
    for (int y = 0; y < small.height; ++y) {
        Pixel* const row = &large.at(0, y * factor);
        for (int x = 0; x < small.width; ++x) std::fill_n(row + x * factor, factor, small.at(x, y));
        for (int again = 1; again < factor; ++again) std::copy_n(row, large.width, row + again * large.width);
    }
    return large;
}

/// What the beam would draw if the chips stayed as they are.
Frame still_frame(const Chips& chips, bool with_text) {
    const auto shown = std::make_unique<Chips>(chips);
    if (!with_text) stop_text(*shown);
    FrameQueue frames;
    ScanOut{}.run_until(Time{ScanOut::frame_complete.since_line_0()}, *shown, frames);
    return frames.take();
}

Frame with_planes(Frame frame, unsigned planes) {
    for (int plane = 0; plane < plane_count; ++plane) {
        for (int y = 0; y < screen_height && !bit(planes, plane); ++y) {
            Frame::Line& line = frame.line(y);
            for (int at = 0; at < row_bytes; ++at)
                line.planes[plane][at] &=
                    line.has_fixed_colours ? line.planes[Frame::fixed_plane][at] : std::uint8_t{0};
        }
    }
    return frame;
}

void paint(const Frame& frame, Bitmap& bitmap) {
    frame.to_rgba({reinterpret_cast<std::uint8_t*>(bitmap.pixels.data()), sizeof(Pixel) * bitmap.pixels.size()});
}

/// `colours` is indexed by the bits of a dot in `planes`.
Bitmap vram_bitmap(const Session& session, int page, unsigned planes, const std::array<Pixel, palette_size>& colours) {
    // Each bit of a byte, leftmost first, in a nibble of its own.
    static constexpr auto spread = [] {
        std::array<std::uint32_t, 256> table{};
        for (unsigned byte = 1; byte < 256; ++byte) table[byte] = table[byte >> 1] >> 4 | (byte & 1) << 28;
        return table;
    }();
    std::array<Pixel, palette_size> lit{};
    // At full speed the lights come and go with every frame, so they are kept low.
    const bool low = session.playing() && session.slowness() < 16;
    std::ranges::transform(colours, lit.begin(), [&](Pixel colour) {
        return halfway(colour, low ? halfway(colour, lit_colour) : lit_colour);
    });

    const Page& dots = session.chips().graphics.page(page);
    const Authorship& authorship = session.timeline().state().notes.authorship;
    const unsigned lit_planes = session.writes_lit() ? planes : 0;
    Bitmap bitmap{screen_width, vram_lines, no_memory};
    for (int offset = 0; offset < plane_bytes; ++offset) {
        std::uint32_t indices = 0;
        for (int plane = 0; plane < plane_count; ++plane) indices |= spread[dots.plane(plane)[offset]] << plane;
        const auto& in_use = (authorship.planes_written(page, offset / 2) & lit_planes) != 0 ? lit : colours;
        for (int dot = 0; dot < 8; ++dot) bitmap.pixels[8 * offset + dot] = in_use[indices >> 4 * dot & planes];
    }
    return bitmap;
}

void mark_run(Bitmap& map, Time from, Time to, Pixel colour) {
    const int thickness = divide_up(map.height, raster::lines);
    for (std::int64_t line = line_at(from); from <= to && line <= line_at(to); ++line) {
        const Point left = place_on_beam_map(std::max(from, Time{Lines{line}}), map.width, map.height);
        const Point right = place_on_beam_map(std::min(to, end_of_line(line)), map.width, map.height);
        map.fill({left.x, left.y, right.x - left.x + 1, thickness}, colour);
    }
}

void mark_accesses(Bitmap& map, const Timeline& timeline, Kind kind) {
    const Pixel colour = kind_colours[static_cast<int>(kind)];
    const Moment now = timeline.moment();
    for (const Step& step : timeline.study().steps) {
        if (kind_of(step.event.operation) != kind) continue;
        const Time from = std::max(step.event.time, start_of_frame(timeline.frame()));
        const bool begun = step.number < now.operations;
        if (!begun || step.end > now.time)
            mark_run(map, from, std::min(step.end, end_of_frame(timeline.frame())), dimmed(colour));
        if (begun) mark_run(map, from, std::min(step.end, now.time), colour);
    }
}

void mark_ports(Bitmap& map, const Timeline& timeline) {
    const auto is_port = [&](const Step& step) {
        return kind_of(step.event.operation) <= Kind::other_port && step.event.time >= start_of_frame(timeline.frame());
    };
    const bool few = std::ranges::count_if(timeline.study().steps, is_port) <= 24;
    const int size = std::max(map.width / (few ? 70 : 140), 3);
    for (const Step& step : timeline.study().steps) {
        if (!is_port(step)) continue;
        const Pixel colour = kind_colours[static_cast<int>(kind_of(step.event.operation))];
        const Point at = place_on_beam_map(step.event.time, map.width, map.height);
        map.fill({at.x, std::max(at.y - size / 2, 0), size, size},
                 step.number < timeline.moment().operations ? colour : dimmed(colour));
    }
}

}  // namespace

void Bitmap::fill(Rect area, Pixel colour) {
    const int left = std::max(area.x, 0);
    const int across = std::min(area.x + area.width, width) - left;
    for (int y = std::max(area.y, 0); across > 0 && y < std::min(area.y + area.height, height); ++y)
        std::fill_n(&at(left, y), across, colour);
}

Bitmap prepared_for_width(Bitmap bitmap, int width) {
    if (width % bitmap.width == 0) return bitmap;
    if (width > bitmap.width) return enlarged(bitmap, divide_up(width, bitmap.width));
    return halved(bitmap);
}

Frame screen_frame(const Session& session) {
    return with_planes(
        session.edited() ? still_frame(session.chips(), session.text_shown()) : session.timeline().study().picture,
        session.planes_shown());
}

Bitmap screen_bitmap(const Session& session) {
    Bitmap bitmap{screen_width, screen_height};
    paint(screen_frame(session), bitmap);
    const int drawn = lines_drawn_at(session.timeline().moment().time);
    if (drawn == screen_height || session.edited()) return bitmap;

    Bitmap before{screen_width, screen_height};
    paint(with_planes(session.timeline().study().previous_picture, session.planes_shown()), before);
    std::transform(before.pixels.begin() + drawn * screen_width, before.pixels.end(),
                   bitmap.pixels.begin() + drawn * screen_width, dimmed);
    return bitmap;
}

Bitmap page_bitmap(const Session& session, int page) {
    std::array<Pixel, palette_size> colours{};
    std::ranges::transform(session.chips().palette.colours(), colours.begin(), pixel_of);
    return vram_bitmap(session, page, session.chips().shows_plane_e() ? 15 : 7, colours);
}

Bitmap plane_bitmap(const Session& session, int page, int plane) {
    std::array<Pixel, palette_size> colours{rgb(0)};
    colours[1 << plane] = plane_colours[plane];
    return vram_bitmap(session, page, 1U << plane, colours);
}

int colour_index(const Chips& chips, VramDot dot) {
    int index = 0;
    for (int plane = 0; plane < (chips.shows_plane_e() ? 4 : 3); ++plane)
        index |= (chips.graphics.page(dot.page).plane(plane)[dot.offset()] >> dot.bit() & 1) << plane;
    return index;
}

Point place_on_beam_map(Time time, int width, int height) {
    const Beam beam = Beam::at(time);
    return {beam.dot * width / raster::dots, (beam.line + blanking_above) % raster::lines * height / raster::lines};
}

Bitmap beam_bitmap(const Timeline& timeline, int width, int height) {
    Bitmap map{width, height, rgb(0x2A3140)};
    map.fill({0, height * blanking_above / raster::lines, width * raster::visible_dots / raster::dots,
              height * raster::visible_lines / raster::lines},
             rgb(0x07090D));
    // A posted write is over for the CPU at once, so it goes on top of the read that follows it.
    for (const Kind kind : {Kind::read, Kind::write, Kind::text}) mark_accesses(map, timeline, kind);
    mark_ports(map, timeline);
    return map;
}

}  // namespace flip98::inspector
