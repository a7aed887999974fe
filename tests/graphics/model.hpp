// A machine beside a dot-by-dot model of both its pages.
#pragma once

#include <cstring>

#include "flip98/effects/graphics/cels.hpp"
#include "support/frames.hpp"

namespace flip98::test {

using namespace graphics;

constexpr bool holds(Rect area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

constexpr bool mesh_has(const Mesh& mesh, int x, int y) { return (mesh.rows[y % 8] >> (7 - x % 8) & 1) != 0; }

template <typename Action>
void for_dots(Rect area, Action action) {
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) action(x, y);
    }
}

/// Both pages start as noise.
class Modelled : public Pc98 {
public:
    explicit Modelled(std::string_view model) : Pc98{model} {
        for (int page = static_cast<int>(screen.has_back_page()); page >= 0; --page) {
            if (screen.has_back_page()) out(bus, 0xA6, {page});
            for (int plane = 0; plane < screen.planes(); ++plane) {
                std::ranges::copy(noise().plane((plane + page) % 4), pages[page].plane(plane).begin());
                bus.upload(address::planes[plane], pages[page].plane(plane));
            }
        }
    }

    /// Fails the test if a charger or the hidden page is left selected at a real wait or at the end.
    void run(Effect effect) {
        RunningEffect running{std::move(effect)};
        while (const auto wait = running.resume()) {
            if (wait->time > bus.now()) expect_neutral();
            bus.block(*wait);
            while (machine.has_frame()) machine.take_frame();
        }
        expect_neutral();
    }

    int number_of(Side side) const { return machine.chips().graphics.shown_page() ^ static_cast<int>(side); }

    /// What drawing one dot should do.
    void plot(const Canvas& canvas, int x, int y, int colour, int planes = 15) {
        if (!holds(whole_screen, x, y) || !holds(canvas.clip, x, y)) return;
        for (int plane = 0; plane < screen.planes(); ++plane) {
            std::uint8_t& byte = pages[number_of(canvas.page)].plane(plane)[y * 80 + x / 8];
            if (bit(planes, plane))
                byte = low_byte(bit(colour, plane) ? byte | 0x80 >> x % 8 : byte & ~(0x80 >> x % 8));
        }
    }

    void plot(const Canvas& canvas, const Cel& cel, const Placement& placement) {
        for_dots(placement.from, [&](int x, int y) {
            const int to_x = placement.at.x + x - placement.from.x + placement.wave.offset(y - placement.from.y);
            const int to_y = placement.at.y + y - placement.from.y;
            if (to_x < 0 || to_y < 0 || !mesh_has(placement.mesh, to_x, to_y)) return;
            if (!cel.shape || cel.shape->at(x, y)) plot(canvas, to_x, to_y, cel.picture.index_at(x, y));
        });
    }

    testing::AssertionResult agrees() const {
        for (int number = 0; number < 8; ++number) {
            const std::uint8_t* const actual = machine.chips().graphics.page(number / 4).plane(number % 4);
            const auto expected = pages[number / 4].plane(number % 4);
            if (std::memcmp(actual, expected.data(), expected.size()) == 0) continue;
            const auto at = std::mismatch(expected.begin(), expected.end(), actual).first - expected.begin();
            return testing::AssertionFailure() << "page " << number / 4 << " plane " << number % 4 << " differs at ("
                                               << at % 80 * 8 << ", " << at / 80 << ")";
        }
        return testing::AssertionSuccess();
    }

    /// Near a corner of the screen, where clipping matters.
    Point random_point() {
        return {random.one_of({0, 16, 600}) + random.between(-40, 40),
                random.one_of({0, 390}) + random.between(-12, 12)};
    }

    Canvas random_canvas() {
        const Side side = screen.has_back_page() && random.chance(30) ? Side::hidden : Side::shown;
        const int margin = random.between(-3, 21);
        const Rect clip{margin, margin / 3, 640 - 2 * margin, 400 - margin};
        return {screen, side, random.chance(50) ? clip : whole_screen};
    }

    Mesh random_mesh() { return random.chance(60) ? Mesh{} : Mesh::of_digits(random.word()); }

    Cel random_cel(int width, int height) {
        Cel cel{Picture{width, height}};
        for (int plane = 0; plane < 4; ++plane) {
            std::ranges::copy(random.bytes(cel.picture.plane(plane).size()), cel.picture.plane(plane).begin());
        }
        if (random.chance(40)) return cel;
        cel.shape = Stencil{width, height};
        for (std::uint8_t& dots : cel.shape->bytes()) dots = random.one_of<std::uint8_t>({0, 0, 0xFF, random.byte()});
        return cel;
    }

    Random random{98};
    Screen screen{bus, {}};
    /// With the rows past the screen, which nothing may touch.
    std::array<Picture, 2> pages{Picture{640, 409}, Picture{640, 409}};

private:
    static const Picture& noise() {
        static Random seeded{7};
        static const Picture picture = random_picture(seeded);
        return picture;
    }

    void expect_neutral() const {
        const GraphicsMemory& memory = machine.chips().graphics;
        EXPECT_EQ(memory.route(), GraphicsMemory::Route::plain);
        EXPECT_EQ(memory.accessed_page(), memory.shown_page());
    }
};

/// No charger and one page of three planes; the GRCG; the EGC.
class EachCharger : public testing::TestWithParam<const char*>, public Modelled {
public:
    EachCharger() : Modelled{GetParam()} {}
};

}  // namespace flip98::test
