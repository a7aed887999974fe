#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/dissolves.hpp"
#include "flip98/effects/graphics/pages.hpp"
#include "flip98/effects/graphics/pan.hpp"
#include "flip98/effects/graphics/sprites.hpp"
#include "flip98/effects/graphics/staff_roll.hpp"
#include "graphics/model.hpp"

namespace flip98::test {
namespace {

TEST_P(EachCharger, ACelLandsOnAnyDotClippedMaskedMeshedAndWavy) {
    for (int trial = 0; trial < 150; ++trial) {
        const Cel cel = random_cel(random.one_of({random.between(1, 40), random.between(60, 150), 700}), 4);
        const int left = random.between(0, std::min(cel.picture.width() - 1, 20));
        Placement placement{{left, random.between(0, 1), cel.picture.width() - left, 3}, random_point(), random_mesh()};
        if (random.chance(20))
            placement.wave = {random.between(-9, 9), random.between(1, 9), random.between(-300, 300)};
        const Canvas canvas = random_canvas();
        run(put(canvas, cel, placement));
        plot(canvas, cel, placement);
        ASSERT_TRUE(agrees()) << trial;
    }
}

TEST(Cels, AWaveIsASine) {
    const Wave wave{.amplitude = 10, .wavelength = 32, .phase = 90};
    EXPECT_EQ((std::array{wave.offset(0), wave.offset(4), wave.offset(8), wave.offset(16), wave.offset(32)}),
              (std::array{10, 7, 0, -10, 10}));
}

TEST(Cels, AKeyColourIsLeftOutOfTheShape) {
    const std::array<std::uint8_t, 3> indices{5, 4, 13};
    const Stencil shape = Stencil::keyed(Picture{3, 1, indices, {}}, 5);
    EXPECT_EQ((std::array{shape.at(0, 0), shape.at(1, 0), shape.at(2, 0)}), (std::array{false, true, true}));
}

TEST(Cels, WhatCannotBeDrawnIsRefused) {
    Modelled pc98{"pc9801"};
    const Cel cel = pc98.random_cel(20, 20);
    EXPECT_THROW(pc98.run(put(pc98.screen, cel, {{8, 0, 13, 20}, {}})), Error);
    EXPECT_THROW(pc98.run(put({pc98.screen, Side::hidden}, cel, Point{})), Error);
    EXPECT_THROW(pc98.run(copy_page(pc98.screen)), Error);
    EXPECT_THROW((Pan{pc98.screen, cel.picture, {}}), Error);
}

TEST_P(EachCharger, ASavedRectangleComesBack) {
    for (int trial = 0; trial < 40; ++trial) {
        const Point at = random_point();
        const Cel cel = random_cel(random.between(1, 90), 5);
        const Canvas canvas = random_canvas();
        SavedArea saved;
        run(saved.save(canvas, {at.x, at.y, cel.picture.width(), 5}));
        run(put(canvas, cel, at));
        run(saved.restore(canvas));
        ASSERT_TRUE(agrees()) << trial;
    }
}

TEST_P(EachCharger, SpritesKeepTheirOrderAndLeaveTheBackgroundAsItWas) {
    const auto background = pages;
    SpritePage page;
    Poses poses;
    for (int trial = 0; trial < 80; ++trial) {
        const int depth = random.between(0, 4);
        const auto cel = std::make_shared<const Cel>(random_cel(random.between(1, 70), 6));
        poses[depth] = {
            cel, {cel->whole(), {random.between(-20, 90), random.between(-3, 9)}, random_mesh()}, random_canvas().clip};
        if (random.chance(20)) poses[depth].placement.wave = {5, 4};
        if (random.chance(20)) poses.erase(depth);
        if (random.chance(30)) run(page.lift(screen, {random.between(-9, 99), random.between(-3, 9), 30, 4}));
        run(page.update(screen, poses));
        pages = background;
        for (const auto& [number, pose] : poses) plot({screen, Side::shown, pose.clip}, *pose.cel, pose.placement);
        ASSERT_TRUE(agrees()) << trial;
    }
    poses.clear();
    run(page.update(screen, poses));
    pages = background;
    EXPECT_TRUE(agrees());
}

TEST(Sprites, OneThatMovesOnTheShownPageNeverFlickers) {
    Modelled pc98{"uv11"};
    const auto cel = std::make_shared<const Cel>(Cel{Picture{96, 96}});
    SpritePage page;
    int frames = 0;
    for (int x = 0; x < 12; ++x) {
        const Poses poses{{0, {cel, {cel->whole(), {x, 0}}}}};
        RunningEffect running{page.update(pc98.screen, poses)};
        while (const auto wait = running.resume()) {
            while (!pc98.machine.advance(*wait)) {
                const Frame& frame = pc98.machine.take_frame();
                if (x < 2) continue;
                ++frames;
                for (int y = 0; y < 96; ++y) ASSERT_EQ(frame.index_at(48, y), 0) << x << ", " << y;
            }
        }
    }
    EXPECT_GT(frames, 10);
}

TEST(Pages, ACopyTakesItsRectangleThroughItsMeshByEveryMethod) {
    for (const Method method : {Method::automatic, Method::cpu, Method::grcg, Method::egc}) {
        Modelled pc98{"da"};
        pc98.screen.use_method(method);
        for (int trial = 0; trial < 25; ++trial) {
            const Point at = pc98.random_point();
            const Canvas to = pc98.random_canvas().within({at.x, at.y, pc98.random.between(1, 120), 5});
            const Mesh mesh = pc98.random_mesh();
            pc98.run(copy_page(to, mesh));
            for_dots(to.visible(whole_screen), [&](int x, int y) {
                if (mesh_has(mesh, x, y)) pc98.plot(to, x, y, pc98.pages[pc98.number_of(to.page) ^ 1].index_at(x, y));
            });
            ASSERT_TRUE(pc98.agrees()) << trial;
        }
    }
}

TEST(Pages, TwoHundredLinesShowEachRowTwice) {
    Modelled pc98{"xe10"};
    const auto shows = [&](int line, int row) {
        return std::memcmp(pc98.next_frame().line(line).planes[0].data(), &pc98.pages[0].plane(0)[80 * row], 80) == 0;
    };
    pc98.run(pc98.screen.set_line_mode(LineMode::lines_200));
    EXPECT_TRUE(shows(398, 199) && shows(399, 199));
    pc98.run(pc98.screen.set_line_mode(LineMode::lines_200_striped));
    EXPECT_TRUE(shows(398, 199) && !shows(399, 199));
    pc98.run(pc98.screen.set_line_mode(LineMode::lines_400));
    EXPECT_TRUE(shows(399, 399));
}

TEST(Dissolves, HoldEachMeshAndEndWithTheWhole) {
    Modelled pc98{"ideal"};
    const Rect box{37, 300, 70, 20};
    const Canvas canvas{pc98.screen, Side::shown, box};
    pc98.run(dissolve(pc98.bus, text_box_meshes(), Frames{3}, [&](Mesh mesh) { return copy_page(canvas, mesh); }));
    for_dots(box, [&](int x, int y) { pc98.plot(pc98.screen, x, y, pc98.pages[1].index_at(x, y)); });
    EXPECT_EQ(vsync_start.passes_until(pc98.bus.now()), 12);

    const Cel cel = pc98.random_cel(50, 9);
    const auto figure = [&](Mesh mesh) { return put(pc98.screen, cel, {cel.whole(), {3, 3}, mesh}); };
    pc98.run(dissolve(pc98.bus, dither_meshes(8), Frames{2}, figure));
    pc98.plot(pc98.screen, cel, {cel.whole(), {3, 3}});
    EXPECT_EQ(vsync_start.passes_until(pc98.bus.now()), 12 + 16);
    EXPECT_TRUE(pc98.agrees());
}

TEST_P(EachCharger, AStaffRollShowsEachStepWholeAndLeavesThePicture) {
    const Rect window{101, 200, 90, 30};
    const TextStyle style{.colour = 3, .shadow = 4, .outline = 1, .align = Align::centre, .leading = 2};
    const auto expected_after = [&](int risen) {
        Modelled still{GetParam()};
        still.run(put_text({still.screen, Side::shown, window}, spell("Staff\n\n絵 Éa"), {146, 230 - risen}, style));
        return digest_of(still.next_frame());
    };
    const std::vector<RollLine> lines{{spell("Staff"), style}, {{}, style}, {spell("絵 Éa"), style}};
    const bool flips = screen.has_back_page();
    const Canvas canvas{screen, flips ? Side::hidden : Side::shown, window};
    StaffRoll roll{screen, window, lines, 11, flips ? 2 : 1};
    if (flips) run(copy_page({screen, Side::hidden}));
    run(roll.begin(canvas));
    int risen = 0;
    while (!roll.done()) {
        run(roll.draw_next(canvas));
        if (flips) screen.swap_pages();
        EXPECT_EQ(digest_of(next_frame()), expected_after(risen += 11)) << risen;
    }
    EXPECT_EQ(risen, 88);
    if (flips) run(roll.draw_next(canvas));
    if (flips) pages[1] = pages[0];
    EXPECT_TRUE(agrees());
}

testing::AssertionResult shows_view(Modelled& pc98, const Picture& picture, Point view) {
    const Frame& frame = pc98.next_frame();
    for (int y = 0; y < 400; ++y) {
        for (int plane = 0; plane < pc98.screen.planes(); ++plane) {
            const std::uint8_t* const row = &picture.plane(plane)[(view.y + y) * picture.stride() + view.x / 8];
            if (std::memcmp(frame.line(y).planes[plane].data(), row, 80) != 0) return testing::AssertionFailure() << y;
        }
    }
    return testing::AssertionSuccess();
}

TEST_P(EachCharger, APanShowsTheRightViewWhicheverWayItGoes) {
    const Cel cel = random_cel(2008, 900);
    Point view{648, 250};
    Pan pan{screen, cel.picture, view};
    run(pan.begin());
    for (int trial = 0; trial < 40; ++trial) {
        view.x = std::clamp(view.x + 16 * random.one_of({0, 1, -1, random.between(-50, 50)}), 8, 1368);
        view.y = std::clamp(view.y + random.one_of({0, 2, -3, random.between(-450, 450)}), 0, 500);
        run(pan.scroll_to(view));
        run(pan.draw_exposed());
        ASSERT_TRUE(shows_view(*this, cel.picture, view)) << trial;
    }
    run(pan.settle({16, 3}));
    EXPECT_TRUE(shows_view(*this, cel.picture, {16, 3}));
    EXPECT_EQ(screen.origin(), Point{});
}

TEST(Pan, DrawsOnlyTheExposedStripAndStaysAheadOfTheBeam) {
    Modelled pc98{"da"};
    const Cel cel = pc98.random_cel(800, 500);
    Pan pan{pc98.screen, cel.picture, {80, 50}};
    pc98.run(pan.begin());
    for (const Point view : {Point{96, 50}, Point{96, 48}, Point{80, 49}}) {
        pc98.run(pan.scroll_to(view));
        const Time scrolled = pc98.bus.now();
        pc98.run(pan.draw_exposed());
        EXPECT_LT(pc98.bus.now() - scrolled, Duration{Frames{1}} / 2);
        const Frame& first = pc98.machine.finish_frame();
        const std::size_t digest = digest_of(first);
        EXPECT_EQ(digest, digest_of(pc98.next_frame()));
    }
}

}  // namespace
}  // namespace flip98::test
