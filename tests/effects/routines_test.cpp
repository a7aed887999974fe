#include "flip98/effects/routines/columns.hpp"
#include "flip98/effects/routines/drawing.hpp"
#include "support/scratch.hpp"
#include "support/stages.hpp"

namespace flip98::test {
namespace {

class Routines : public testing::TestWithParam<Method>, public Pc98 {
public:
    Routines() { screen.use_method(GetParam()); }

    void run(Effect effect) const {
        RunningEffect running{std::move(effect)};
        while (const auto wait = running.resume()) bus.block(*wait);
    }

    /// Draws on noise, and compares the first rows with `index_at(x, y)`, which gives -1 for dots that must stay.
    template <typename IndexAt>
    testing::AssertionResult draws(Effect effect, IndexAt index_at) {
        bus.upload(address::planes[random.between(0, 3)], random.bytes(80 * 6));
        const Pc98 before{machine};
        run(std::move(effect));
        for (int dot = 0; dot < 640 * 6; ++dot) {
            const int expected = index_at(dot % 640, dot / 640);
            if (index_in_vram(dot, 0) != (expected < 0 ? before.index_in_vram(dot, 0) : expected)) {
                return testing::AssertionFailure() << "at (" << dot % 640 << ", " << dot / 640 << ")";
            }
        }
        return testing::AssertionSuccess();
    }

    Rect random_area() {
        const int width = random.one_of({random.between(1, 40), 16 * random.between(1, 40), random.between(1, 640)});
        return {random.between(0, 640 - width) & random.one_of({~0, ~7, ~15}), random.between(0, 2), width, 3};
    }

    Random random{10};
    Screen screen{bus, {}};
    Picture picture = random_picture(random);
};

bool is_inside(Rect area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

TEST(Columns, ArePickedInAnyOrderFromAnyRows) {
    Random random{11};
    const Picture picture = random_picture(random);
    Picture built{screen_width, rows_in_batch};
    for (int trial = 0; trial < 30; ++trial) {
        std::vector<int> rows(random.between(1, rows_in_batch));
        std::vector<int> columns(random.one_of({640, random.between(1, 70), random.between(1, 640)}));
        const int left = random.between(0, 640 - static_cast<int>(columns.size()));
        for (int& row : rows) row = random.between(0, 399);
        for (int& column : columns) column = random.between(0, 639);
        if (trial % 4 != 0) std::ranges::sort(columns);
        pick_columns(picture, rows, columns, left, built);
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < std::ssize(columns); ++x) {
                ASSERT_EQ(built.index_at(left + x, y), picture.index_at(columns[x], rows[y])) << trial;
            }
        }
    }
}

TEST_P(Routines, CopyMovesExactlyItsRectangleAtAnyAlignment) {
    for (int trial = 0; trial < 150; ++trial) {
        const Rect to = random_area();
        const Rect from{random.one_of({to.x, random.between(0, 640 - to.width)}), random.one_of({0, 397}), to.width,
                        to.height};
        ASSERT_TRUE(draws(copy(screen, picture, from, {to.x, to.y}), [&](int x, int y) {
            return is_inside(to, x, y) ? picture.index_at(x - to.x + from.x, y - to.y + from.y) : -1;
        })) << trial;
    }
}

TEST_P(Routines, FillCoversExactlyItsRectangle) {
    for (int trial = 0; trial < 60; ++trial) {
        const Rect area = random_area();
        const int index = random.between(0, 15);
        ASSERT_TRUE(draws(fill(screen, area, index), [&](int x, int y) { return is_inside(area, x, y) ? index : -1; }))
            << trial;
    }
}

TEST_P(Routines, MaskedCopyTakesExactlyTheMask) {
    for (int trial = 0; trial < 20; ++trial) {
        const Rect area = random_area();
        const int period = random.one_of({1, 4, 7});
        const auto takes = [&](int x, int y) { return is_inside(area, x, y % 5) && (x + y % 5) % period == 0; };
        const Mask mask = Mask::of(5, takes);
        ASSERT_TRUE(draws(masked_copy(screen, picture, mask),
                          [&](int x, int y) { return takes(x, y) ? picture.index_at(x, y) : -1; }));
    }
}

TEST_P(Routines, ARectangleOutsideMemoryIsAnError) {
    EXPECT_THAT(error_of([&] { run(copy(screen, picture, {0, 399, 8, 2})); }),
                testing::HasSubstr("outside the picture"));
    EXPECT_THAT(error_of([&] { run(fill(screen, {0, 409, 640, 1}, 1)); }), testing::HasSubstr("outside VRAM"));
}

INSTANTIATE_TEST_SUITE_P(ByMethod, Routines,
                         testing::Values(Method::automatic, Method::cpu, Method::grcg, Method::egc));

}  // namespace
}  // namespace flip98::test
