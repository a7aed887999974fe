// The formulas use whole numbers, and single operations that IEEE 754 defines exactly, so every host gets the same map.
#include <algorithm>
#include <bit>
#include <cmath>

#include "flip98/effects/easing.hpp"
#include "flip98/effects/order/field.hpp"
#include "flip98/effects/routines/main_memory.hpp"

namespace flip98 {
namespace {

constexpr int full_turn = 1024;

/// For a table of sines with this amplitude.
constexpr int unit_wave = 256;

struct Angles {
    std::array<int, full_turn> sines{};
    /// For each slope from 0 to 1, in 256ths.
    std::array<int, 257> arc_tangents{};

    Angles() {
        for (int angle = 0; angle < full_turn; ++angle) sines[angle] = sine(unit_wave, angle, full_turn);
        const auto passed = [](int angle, int slope) {
            return 256 * sine(1 << 20, 2 * angle + 1, 2 * full_turn) <
                   slope * cosine(1 << 20, 2 * angle + 1, 2 * full_turn);
        };
        for (int slope = 0, angle = 0; slope <= 256; ++slope) {
            while (passed(angle, slope)) ++angle;
            arc_tangents[slope] = angle;
        }
    }

    int wave(int angle) const { return sines[angle & (full_turn - 1)]; }

    /// Clockwise from straight up.
    int of(int right, int down) const {
        const int x = std::abs(right);
        const int y = std::abs(down);
        // For numbers this small, the quicker division of floats gives the same.
        const float slope = static_cast<float>(256 * std::min(x, y)) / static_cast<float>(std::max({x, y, 1}));
        const int small = arc_tangents[static_cast<int>(slope)];
        const int from_up = x < y ? small : full_turn / 4 - small;
        const int half = down > 0 ? full_turn / 2 - from_up : from_up;
        return right < 0 ? full_turn - 1 - half : half;
    }
};

int hypotenuse(int x, int y) { return static_cast<int>(std::sqrt(static_cast<float>(x * x + y * y))); }

/// From 0 up to `period` / 2 and back.
int triangle(int place, int period) { return std::abs((place + period / 2) % period - period / 2); }

/// A block of a grid that has been turned so that the motif goes downwards.
struct Place {
    int x;
    int y;
    int width;
    int height;
    Point block;
    int count;
    const Angles* angles;

    /// In blocks from the middle, either way.
    int off_x() const { return std::abs(2 * x + 1 - width) / 2; }
    int off_y() const { return std::abs(2 * y + 1 - height) / 2; }
    /// In half dots from the middle.
    int right() const { return (2 * x + 1 - width) * block.x; }
    int down() const { return (2 * y + 1 - height) * block.y; }
    int radius() const { return hypotenuse(right(), down()); }
    int angle() const { return angles->of(right(), down()); }
    int from_edge() const { return std::min({x, y, width - 1 - x, height - 1 - y}); }
    /// In half dots, when `count` rings reach the nearest edge.
    int pitch() const { return std::max(std::min(width * block.x, height * block.y) / count, 2); }
    /// Across, in 1024ths of each of `count` waves.
    int phase() const { return (2 * x + 1) * count * (full_turn / 2) / width; }
    int wave_height() const { return width * block.x / (count * block.y); }
};

template <auto formula>
[[gnu::flatten]] Field by_formula(Grid grid, Heading heading, int count) {
    static const Angles angles;
    const bool upright = is_vertical(heading);
    Place place{0, 0, grid.width, grid.height, grid.block, count, &angles};
    if (!upright) place = {0, 0, grid.height, grid.width, {grid.block.y, grid.block.x}, count, &angles};
    std::vector<int> values(grid.width * grid.height);
    for (int y = 0; y < grid.height; ++y) {
        int* const row = &values[y * grid.width];
        if (upright) {
            place.y = y;
            for (place.x = 0; place.x < grid.width; ++place.x) row[place.x] = formula(place);
        } else {
            place.x = grid.height - 1 - y;
            for (place.y = 0; place.y < grid.width; ++place.y) row[place.y] = formula(place);
        }
    }
    if (is_backward(heading)) std::ranges::reverse(values);
    return Field::of(grid.width, grid.height, std::move(values));
}

int coil(const Place& at) {
    const int ring = at.from_edge();
    const int width = at.width - 2 * ring;
    const int height = at.height - 2 * ring;
    const int outside = at.width * at.height - width * height;
    const int along = at.x + at.y - 2 * ring;
    const bool first_half = at.y == ring || at.x == at.width - 1 - ring;
    return outside + (first_half ? along : 2 * (width + height - 2) - along);
}

int spiral(const Place& at) {
    const int angle = at.angle();
    return angle + (at.radius() * full_turn / at.pitch() + full_turn - angle) / full_turn * full_turn;
}

int star(const Place& at) {
    // The distance at right angles to the nearest side, which leans 18 degrees away from its point's axis.
    const int from_point = triangle(at.angle() * at.count, full_turn) / at.count;
    return at.radius() * at.angles->wave(from_point + full_turn / 20 + full_turn / 50) / 64;
}

int heart(const Place& at) {
    const int across = std::abs(at.right());
    const int down = at.down();
    // Two lobes: an ellipse that leans outwards on either side.
    return hypotenuse(across * 7 / 8, down + across * 5 / 8);
}

/// Random heights on a lattice, joined smoothly, and again on finer ones.
int clouds(const Place& at) {
    int sum = 0;
    int size_bits =
        std::max(static_cast<int>(std::bit_width(static_cast<unsigned>(at.width * at.block.x / at.count))) - 1, 2);
    for (int octave = 0; octave < 3; ++octave, --size_bits) {
        const int x = at.x * at.block.x << 8 >> size_bits;
        const int y = at.y * at.block.y << 8 >> size_bits;
        const auto between = [](int a, int b, int part) { return a + ((b - a) * (part & 255) >> 8); };
        const auto row = [&](int line) { return between(scatter(x >> 8, line), scatter((x >> 8) + 1, line), x); };
        sum += between(row((y >> 8) + 99 * octave), row((y >> 8) + 99 * octave + 1), y) >> octave;
    }
    return sum;
}

}  // namespace

// NOLINTNEXTLINE(readability-function-cognitive-complexity): a table.
const std::vector<Motif>& motifs() {
    using At = const Place&;
    static constexpr auto wipe = [](At at) { return at.y; };
    static constexpr auto doors = [](At at) { return at.off_y(); };
    static constexpr auto interlace = [](At at) { return at.y % 2 == 0 ? at.y / 2 : (at.height - 1 - at.y) / 2; };
    static constexpr auto diagonal = [](At at) { return at.x + at.y; };
    static constexpr auto slash = [](At at) {
        return std::abs(at.right() * at.height * at.block.y + at.down() * at.width * at.block.x) / 256;
    };
    static constexpr auto corner = [](At at) { return std::max(at.x * at.height, at.y * at.width); };
    static constexpr auto chevron = [](At at) { return at.y + at.off_x() * at.block.x / at.block.y; };
    static constexpr auto zigzag = [](At at) {
        return at.y + triangle(at.phase(), full_turn) * at.wave_height() / full_turn;
    };
    static constexpr auto wave = [](At at) {
        return at.y + (unit_wave + at.angles->wave(at.phase())) * at.wave_height() / (4 * unit_wave);
    };
    static constexpr auto drips = [](At at) { return at.y + scatter(at.x, 0) * at.height / full_turn; };
    static constexpr auto box = [](At at) { return std::max(at.off_x(), at.off_y()); };
    static constexpr auto rectangle = [](At at) { return std::max(at.off_x() * at.height, at.off_y() * at.width); };
    static constexpr auto border = [](At at) { return at.from_edge(); };
    static constexpr auto diamond = [](At at) { return (std::abs(at.right()) + std::abs(at.down())) / 2; };
    static constexpr auto hexagon = [](At at) {
        return std::max(8 * std::abs(at.down()), 4 * std::abs(at.down()) + 7 * std::abs(at.right()));
    };
    static constexpr auto cross = [](At at) { return std::min(at.off_x() * at.height, at.off_y() * at.width); };
    static constexpr auto saltire = [](At at) { return std::abs(at.off_x() * at.height - at.off_y() * at.width); };
    static constexpr auto circle = [](At at) { return at.radius() / 2; };
    static constexpr auto eye = [](At at) {
        return std::abs(at.down()) + at.right() * at.right() / (2 * at.width * at.block.x);
    };
    static constexpr auto arc = [](At at) { return hypotenuse(at.x * at.block.x, at.y * at.block.y); };
    static constexpr auto rings = [](At at) { return at.radius() % at.pitch(); };
    static constexpr auto flower = [](At at) {
        return at.radius() * 1024 / (4 * unit_wave + at.angles->wave(at.angle() * at.count + full_turn / 4));
    };
    static constexpr auto clock = [](At at) { return at.angle(); };
    static constexpr auto wedge = [](At at) { return triangle(at.angle(), full_turn); };
    static constexpr auto pinwheel = [](At at) { return at.angle() * at.count % full_turn; };
    static constexpr auto rays = [](At at) { return triangle(at.angle() * at.count, full_turn); };
    static constexpr auto swirl = [](At at) {
        return (at.angle() * at.count + at.radius() * full_turn / (at.pitch() * at.count) * 2) % full_turn;
    };
    static constexpr auto fan = [](At at) { return at.angles->of(std::abs(at.right()), -(2 * at.y + 1) * at.block.y); };
    static constexpr auto wiper = [](At at) {
        return at.angles->of((2 * at.y + 1) * at.block.y, -(2 * at.x + 1) * at.block.x);
    };
    static constexpr auto rows = [](At at) { return at.y * at.width + at.x; };
    static constexpr auto snake = [](At at) { return at.y * at.width + (at.y % 2 == 0 ? at.x : at.width - 1 - at.x); };
    static constexpr auto dither = [](At at) { return dither_rank(at.x, at.y); };
    static constexpr auto random = [](At at) { return scatter(at.x, at.y); };
    static constexpr auto stripes = [](At at) { return scatter(0, at.y); };

    static const std::vector<Motif> all{
        {"wipe", "A straight edge", by_formula<wipe>},
        {"doors", "Two edges, from the middle outwards", by_formula<doors>},
        {"interlace", "Even lines from one end, and odd lines from the other", by_formula<interlace>},
        {"diagonal", "From a corner, at 45 degrees", by_formula<diagonal>},
        {"slash", "Outwards from a diagonal", by_formula<slash>},
        {"corner", "A rectangle that grows from a corner", by_formula<corner>},
        {"arc", "A circle that grows from a corner", by_formula<arc>},
        {"chevron", "An arrowhead", by_formula<chevron>},
        {"zigzag", "An edge with `count` teeth", by_formula<zigzag>},
        {"wave", "An edge with `count` waves", by_formula<wave>},
        {"drips", "Each column starts at a time of its own", by_formula<drips>},
        {"box", "A square, from the middle", by_formula<box>},
        {"rectangle", "The cell's own shape, from the middle", by_formula<rectangle>},
        {"border", "Inwards from all four edges", by_formula<border>},
        {"diamond", "A square on its corner", by_formula<diamond>},
        {"hexagon", "Six sides", by_formula<hexagon>},
        {"cross", "Outwards from a plus sign", by_formula<cross>},
        {"saltire", "Outwards from both diagonals", by_formula<saltire>},
        {"circle", "An iris", by_formula<circle>},
        {"eye", "An eye that opens", by_formula<eye>},
        {"star", "A star with `count` points", by_formula<star>},
        {"flower", "A flower with `count` petals", by_formula<flower>},
        {"heart", "A heart", by_formula<heart>},
        {"rings", "`count` rings that widen together", by_formula<rings>},
        {"clock", "One hand, clockwise", by_formula<clock>},
        {"wedge", "Two hands that part", by_formula<wedge>},
        {"pinwheel", "`count` hands, clockwise", by_formula<pinwheel>},
        {"rays", "`count` rays that widen", by_formula<rays>},
        {"swirl", "`count` curved hands", by_formula<swirl>},
        {"spiral", "One track that winds outwards", by_formula<spiral>},
        {"fan", "A fan that opens from the middle of an edge", by_formula<fan>},
        {"wiper", "One hand that turns about a corner", by_formula<wiper>},
        {"rows", "Block by block, as text is read", by_formula<rows>},
        {"snake", "Block by block, to and fro", by_formula<snake>},
        {"coil", "Block by block, round the edges and inwards", by_formula<coil>},
        {"dither", "An 8x8 ordered dither", by_formula<dither>},
        {"random", "Blocks in any order", by_formula<random>},
        {"stripes", "Rows in any order", by_formula<stripes>},
        {"clouds", "Patches, about `count` across", by_formula<clouds>},
    };
    return all;
}

}  // namespace flip98
