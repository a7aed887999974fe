#include "flip98/effects/graphics/shapes.hpp"

#include <cmath>
#include <set>

#include "graphics/model.hpp"

namespace flip98::test {
namespace {

using DotSet = std::set<std::pair<int, int>>;

DotSet dots_of(const Shape& shape) {
    DotSet dots;
    for (const auto& run : shape) for_dots({run.x, run.y, run.width, 1}, [&](int x, int y) { dots.emplace(x, y); });
    return dots;
}

template <typename Predicate>
DotSet dots_where(Predicate inside) {
    DotSet dots;
    for_dots({0, 0, 48, 48}, [&](int x, int y) {
        if (inside(x, y)) dots.emplace(x, y);
    });
    return dots;
}

template <typename Predicate>
DotSet rim_of(Predicate inside) {
    return dots_where([&](int x, int y) {
        return inside(x, y) && !(inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1));
    });
}

TEST(Shapes, DiscsAndCirclesHaveTheDotsWithinTheirRadius) {
    for (int radius = 0; radius <= 22; ++radius) {
        const auto inside = [&](int x, int y) { return std::hypot(x - 24, y - 23) < radius + 0.5; };
        EXPECT_EQ(dots_of(disc({24, 23}, radius)), dots_where(inside)) << radius;
        EXPECT_EQ(dots_of(circle({24, 23}, radius)), rim_of(inside)) << radius;
    }
}

TEST(Shapes, BoxOutlineIsTheRimOfTheBox) {
    for (const Rect area :
         {Rect{3, 4, 1, 1}, Rect{3, 4, 2, 9}, Rect{3, 4, 3, 3}, Rect{0, 0, 40, 17}, Rect{5, 5, 0, 4}}) {
        EXPECT_EQ(dots_of(box_outline(area)), rim_of([&](int x, int y) { return holds(area, x, y); }));
    }
}

TEST(Shapes, LinesTakeTheNearestDotsFromEitherEnd) {
    Random random{1};
    for (int trial = 0; trial < 200; ++trial) {
        const Point a{random.between(0, 47), random.between(0, 47)};
        const Point b{random.between(0, 47), random.between(0, 47)};
        const DotSet dots = dots_of(line(a, b));
        const int length = std::max(std::abs(b.x - a.x), std::abs(b.y - a.y));
        ASSERT_EQ(dots, dots_of(line(b, a)));
        ASSERT_EQ(std::ssize(dots), length + 1);
        ASSERT_TRUE(dots.contains({a.x, a.y}) && dots.contains({b.x, b.y}));
        for (const auto& [x, y] : dots)
            ASSERT_LE(2 * std::abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)), length);
    }
}

TEST(Shapes, PolygonsFillByTheEvenOddRule) {
    Random random{2};
    for (int trial = 0; trial < 30; ++trial) {
        std::vector<Point> corners(random.between(3, 7));
        for (Point& corner : corners) corner = {random.between(0, 48), random.between(0, 48)};
        const auto inside = [&](int x, int y) {
            bool odd = false;
            for (std::size_t at = 0; at < corners.size(); ++at) {
                const Point a = corners[at];
                const Point b = corners[(at + 1) % corners.size()];
                odd ^= (a.y > y) != (b.y > y) && a.x + (y + 0.5 - a.y) * (b.x - a.x) / (b.y - a.y) < x + 0.500001;
            }
            return odd;
        };
        ASSERT_EQ(dots_of(polygon(corners)), dots_where(inside)) << trial;
    }
}

TEST(Shapes, FarCoordinatesCostNoMoreThanTheScreen) {
    EXPECT_EQ(line({-farthest, -farthest}, {farthest, farthest}).size(), 400);
    EXPECT_EQ(line({-farthest, 7}, {farthest, 7}).at(0).width, 640);
    EXPECT_EQ(disc({0, 0}, farthest).size(), 400);
}

TEST_P(EachCharger, PaintingChangesExactlyTheShapeWithinClipMeshAndPlanes) {
    for (int trial = 0; trial < 120; ++trial) {
        const Canvas canvas = random_canvas();
        const Ink ink{random.between(0, 15), random.one_of({15, 15, 1, random.between(0, 15)}), random_mesh()};
        const Point at = random_point();
        const Shape shape = random.one_of({box({at.x & ~15, at.y, 16 * random.between(1, 5), 4}),
                                           box({at.x, at.y, random.one_of({random.between(0, 50), 700}), 3}),
                                           circle(at, random.between(0, 30)), line(at, random_point())});
        run(paint(canvas, shape, ink));
        for (const auto& [x, y] : dots_of(shape)) {
            if (x >= 0 && y >= 0 && mesh_has(ink.mesh, x, y)) plot(canvas, x, y, ink.colour, ink.planes);
        }
        ASSERT_TRUE(agrees()) << trial;
    }
}

TEST(Shapes, TheGrcgIsQuickerThanTheCpuOnTheSameMachine) {
    const auto time_with = [](Method method) {
        Modelled pc98{"vm2"};
        pc98.screen.use_method(method);
        const Time start = pc98.bus.now();
        pc98.run(paint(pc98.screen, disc({320, 200}, 96), {5}));
        return pc98.bus.now() - start;
    };
    EXPECT_LT(2 * time_with(Method::automatic), time_with(Method::cpu));
}

TEST(Shapes, HalfADitherIsACheckerboard) {
    EXPECT_EQ(Mesh::dither(50, 100), Mesh::of_digits(0xA5A5));
    EXPECT_EQ(Mesh::dither(7, 7), Mesh{});
    EXPECT_EQ(Mesh::dither(0, 7), Mesh::of_digits(0));
}

INSTANTIATE_TEST_SUITE_P(Graphics, EachCharger, testing::Values("pc9801", "vm2", "xe10"),
                         [](const auto& machine) { return std::string{machine.param}; });

}  // namespace
}  // namespace flip98::test
