#pragma once

#include "flip98/media/picture_file.hpp"
#include "graphics/model.hpp"
#include "scene/scripts.hpp"

namespace flip98::test {

/// Has the pictures `tiles` (cels of 16x16 in indices 1 to 4) and `ring` (20x20 in index 9, with a transparent middle).
class Drawing : public Scripts {
public:
    Drawing() {
        for (int index = 0; index < 16; ++index) colours[index] = {low_byte(index), low_byte(15 - index), 8};
        write("tiles.png", 32, 32, [](int x, int y) { return 1 + x / 16 + y / 16 * 2; });
        write("ring.png", 20, 20, [](int x, int y) { return holds({5, 5, 10, 10}, x, y) ? -1 : 9; });
    }

    /// -1 is transparent.
    template <typename IndexAt>
    void write(std::string_view name, int width, int height, IndexAt index_at) {
        Bytes indices;
        Stencil shape{width, height};
        for_dots({0, 0, width, height}, [&](int x, int y) {
            indices.push_back(low_byte(std::max(index_at(x, y), 0)));
            if (index_at(x, y) >= 0) shape.set(x, y);
        });
        const Bytes png = encode_png(
            Sprite{{Picture{width, height, indices, colours}}, {shape.bytes().begin(), shape.bytes().end()}});
        folder.write(name, std::string{png.begin(), png.end()});
    }

    static std::string with_pictures(std::string_view text) {
        return fmt::format("#picture tiles tiles.png grid=16,16\n#picture ring ring.png\n#start\n{}", text);
    }

    Frame drawn(std::string_view text, std::string_view model = "ideal") {
        return last_frame(with_pictures(text), model);
    }
    std::string refusal(std::string_view text, std::string_view model = "ideal") {
        return failure(with_pictures(text), model);
    }

    testing::AssertionResult alike(std::string_view text, std::string_view other, std::string_view model = "ideal") {
        const Frame frame = drawn(text, model);
        if (digest_of(frame) == digest_of(drawn("", model))) return testing::AssertionFailure() << "nothing was drawn";
        const Frame expected = drawn(other, model);
        return digest_of(frame) == digest_of(expected) ? testing::AssertionSuccess()
                                                       : same(pixels_of(frame), pixels_of(expected));
    }

    /// What `look` sees in each frame, up to the first that shows the end.
    template <typename Look>
    std::vector<int> over_time(std::string_view text, Look look) {
        std::vector<int> seen;
        for (const auto stage = begin(with_pictures(text)); !stage->done();) seen.push_back(look(stage->next_frame()));
        seen.pop_back();
        return seen;
    }

    std::vector<int> indices_at(Point dot, std::string_view text) {
        return over_time(text, [&](const Frame& frame) { return frame.index_at(dot.x, dot.y); });
    }
    std::vector<int> reds_of(int entry, std::string_view text) {
        return over_time(text, [&](const Frame& frame) { return frame.palettes().back().palette[entry].red; });
    }

    static int count_in(const Frame& frame, Rect area, int index) {
        int count = 0;
        for_dots(area, [&](int x, int y) { count += frame.index_at(x, y) == index ? 1 : 0; });
        return count;
    }

    Palette colours{};
};

}  // namespace flip98::test
