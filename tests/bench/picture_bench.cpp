// Reading and reducing pictures of 640x400.
#include <benchmark/benchmark.h>

#include <cmath>

#include "bench/workloads.hpp"
#include "flip98/media/picture_file.hpp"
#include "media/period_builders.hpp"

namespace flip98::bench {
namespace {

/// Smooth waves of every hue under a little noise, with about as many shades as a colourful photograph.
Image stand_in_photograph() {
    test::Dice dice;
    return test::true_colour_image(screen_width, screen_height, [&](int x, int y) {
        const auto gun = [&](double across, double down) {
            return low_byte(std::lround(122 + 120 * std::sin(x / across + y / down)) + dice.below(10));
        };
        return Rgba{gun(70, 190), gun(150, 50), gun(-110, 90)};
    });
}

Image dithered_art() { return to_image(to_sprite(stand_in_photograph())); }

Bytes run_length_bmp(const Image& art) {
    test::BmpFile bmp{art.width(), art.height(), 4, 40, 2, {}, art.palette()};
    const Bytes pairs = test::packed({art.bytes().begin(), art.bytes().end()}, 4);
    for (std::size_t at = 0; at < pairs.size(); ++at) {
        test::append(bmp.dots, {2, pairs[at]});
        if ((at + 1) % (screen_width / 2) == 0) test::append(bmp.dots, {0, 0});
    }
    test::append(bmp.dots, {0, 1});
    return bmp.bytes();
}

template <typename Make, typename Work>
Workload picture_workload(const std::string& name, Make make, Work work) {
    return {"picture: " + name, 0, [=] {
                return [work, input = make()] {
                    benchmark::DoNotOptimize(work(input));
                    return 1;
                };
            }};
}

Workload decoding(const std::string& format, Bytes (*make)(const Image& art)) {
    return picture_workload(
        "read " + format, [make] { return make(dithered_art()); },
        [](const Bytes& file) { return decode_image(file, ""); });
}

std::vector<Workload> picture_workloads() {
    const auto reduce = [](const Image& image) { return reduce_colours(image); };
    const auto noise = [] {
        test::Dice dice;
        return test::true_colour_image(screen_width, screen_height, [&](int, int) { return dice.colour(); });
    };
    return {
        decoding("MAG", [](const Image& art) { return encode_mag(reduce_colours(art).picture); }),
        decoding("Pi", [](const Image& art) { return test::pi_file(art); }),
        decoding("MAKI01", [](const Image& art) { return test::maki_file(art, 'B'); }),
        decoding("planes", [](const Image& art) { return test::plane_dump(art, {0, 1, 2, 3}, plane_bytes); }),
        decoding("PNG, indexed", [](const Image& art) { return encode_png(to_sprite(art)); }),
        decoding("GIF", [](const Image& art) { return test::plain_gif(art).bytes(); }),
        decoding("BMP, 24 bits", [](const Image& art) { return test::plain_bmp(art, 24).bytes(); }),
        decoding("BMP, RLE4 in the shortest runs", run_length_bmp),
        decoding("JPEG", [](const Image&) { return test::jpeg_file(stand_in_photograph()); }),
        picture_workload(
            "write MAG", [] { return to_sprite(dithered_art()); },
            [](const Sprite& art) { return encode_mag(art.picture); }),
        picture_workload(
            "write PNG", [] { return to_sprite(dithered_art()); }, [](const Sprite& art) { return encode_png(art); }),
        picture_workload("reduce 16-colour art", dithered_art, reduce),
        picture_workload("reduce a photograph", stand_in_photograph, reduce),
        picture_workload("reduce noise", noise, reduce),
    };
}

const Topic pictures{picture_workloads};

}  // namespace
}  // namespace flip98::bench
