// The order map: a table says at which step each dot changes. Wipes, blinds, boxes, irises and dithers are all this.
#include <algorithm>

#include "flip98/effects/order/field.hpp"
#include "flip98/effects/order/order_map.hpp"

namespace flip98 {
namespace {

enum class Alternate : std::uint8_t { none, rows, columns, checks };
enum class Grain : std::uint8_t { dither, noise, lines };

/// Steps are added up with this many bits after the point.
constexpr int step_bits = 16;
/// A cell may have a value for each of its dots, so what one is worth has more bits still.
constexpr int unit_bits = 10;
constexpr int finest_steps = 1023;

/// One cell's order, which repeats over the area.
struct Cell {
    Field field;
    Point block;
    Point size;
};

Cell cell_of(const Arguments& given, Rect area) {
    const Point block{given.number("x"), given.number("y")};
    const Greys* const rule = given.greys("map");
    if (rule == nullptr && !given.text("table").empty()) {
        const Field table = parse_table(given.text("table"));
        return {table, block, {table.width * block.x, table.height * block.y}};
    }
    const Point size{std::min(given.number("width"), area.width), std::min(given.number("height"), area.height)};
    const Grid grid{divide_up(size.x, block.x), divide_up(size.y, block.y), block};
    if (rule) return {field_of(*rule, grid), block, size};
    return {chosen_motif(given, "shape").make(grid, given.choice_as<Heading>("direction"), given.number("count")),
            block, size};
}

/// A dot's step is the sum of three things: its place in its cell, the cell's lag, and the grain of a soft edge.
class Order {
public:
    Order(const Arguments& given, Rect area)
        : cell_{cell_of(given, area)},
          alternate_{given.choice_as<Alternate>("alternate")},
          grain_{given.choice_as<Grain>("grain")},
          area_{area} {
        if (given.choice_as<bool>("reverse")) cell_.field.reverse();
        const Grid cells{divide_up(area.width, cell_.size.x), divide_up(area.height, cell_.size.y), cell_.size};
        const Heading heading =
            optional_direction(given, "sweep_direction").value_or(given.choice_as<Heading>("direction"));
        sweep_ = chosen_motif(given, "sweep")
                     .make(given.number("lag") > 0 ? cells : Grid{1, 1}, heading, given.number("count"));

        // In hundredths of the cell's own steps.
        const std::int64_t own = std::int64_t{100} * cell_.field.count;
        const std::int64_t lag = sweep_.count > 1 ? std::int64_t{given.number("lag")} * cell_.field.count : 0;
        const std::int64_t soft = (own + lag) * given.number("soft") / 100;
        const std::int64_t total = own + lag + soft;
        const auto natural = static_cast<int>(std::min<std::int64_t>((total + 99) / 100, finest_steps));
        steps_ = given.number("steps");
        if (steps_ == 0) steps_ = soft > 0 ? std::max(natural, 255) : natural;

        // Rounded up, so that a value on the border between two steps is not put in the earlier one.
        cell_unit_ = (std::int64_t{100} * steps_ << (step_bits + unit_bits)) / total + 1;
        sweep_unit_ = (((lag * steps_ << step_bits) / total + 1) << unit_bits) / std::max(sweep_.count - 1, 1) + 1;
        grain_unit_ = static_cast<int>((soft * steps_ << step_bits) / (total * dither_ranks));
        for (int x = 0; x < std::min(cell_.size.x, area.width); ++x) columns_.push_back(x / cell_.block.x);
    }

    int steps() const { return steps_; }

    void fill_row(int y, std::span<std::uint16_t> steps) {
        const Point row{y / cell_.size.y, y % cell_.size.y / cell_.block.y};
        if (std::exchange(summed_row_, row) != row) sum_cells(row.x, row.y);
        std::array<int, screen_width> grain;
        fill_grain(area_.y + y, grain);
        const auto last = static_cast<std::int16_t>(steps_ - 1);
        for (std::size_t x = 0; x < steps.size(); ++x)
            steps[x] = std::min(static_cast<std::int16_t>((sums_[x] + grain[x]) >> step_bits), last);
    }

private:
    void sum_cells(int cell_row, int block_row) {
        const int* const values = &cell_.field.values[block_row * cell_.field.width];
        const int* const columns = columns_.data();
        std::pair<std::int64_t, std::int64_t> before{-1, 0};
        for (int left = 0, column = 0; left < area_.width; left += cell_.size.x, ++column) {
            const bool reversed = is_reversed(column, cell_row);
            const std::int64_t unit = reversed ? -cell_unit_ : cell_unit_;
            const std::int64_t start = (sweep_.count > 1 ? sweep_.at(column, cell_row) * sweep_unit_ : 0) +
                                       (reversed ? (cell_.field.count - 1) * cell_unit_ : 0);
            const int width = std::min(cell_.size.x, area_.width - left);
            int* const sums = &sums_[left];
            if (std::exchange(before, {start, unit}) == std::pair{start, unit}) {
                std::copy_n(sums - cell_.size.x, width, sums);
            } else {
                for (int x = 0; x < width; ++x)
                    sums[x] = static_cast<int>((start + values[columns[x]] * unit) >> unit_bits);
            }
        }
    }

    bool is_reversed(int column, int row) const {
        const std::array counts{0, row, column, row + column};
        return counts.at(static_cast<int>(alternate_)) % 2 != 0;
    }

    void fill_grain(int y, std::array<int, screen_width>& sums) const {
        if (grain_ == Grain::noise) {
            for (int x = 0; x < screen_width; ++x) sums[x] = scatter(x, y) / 16 * grain_unit_;
            return;
        }
        for (int x = 0; x < dither_size; ++x) {
            sums[x] = (grain_ == Grain::lines ? line_rank(y) : dither_rank(area_.x + x, y)) * grain_unit_;
        }
        for (int x = dither_size; x < screen_width; x += dither_size) std::copy_n(sums.begin(), dither_size, &sums[x]);
    }

    Cell cell_;
    Field sweep_;
    Alternate alternate_;
    Grain grain_;
    Rect area_;
    std::vector<int> columns_;  ///< For each dot of a cell's row, its block.
    int steps_ = 0;
    std::int64_t cell_unit_ = 0;
    std::int64_t sweep_unit_ = 0;
    int grain_unit_ = 0;
    std::array<int, screen_width> sums_{};  ///< But for the grain.
    Point summed_row_{-1, -1};              ///< Of cells, and of blocks in them.
};

OrderMap order_map_of(const Flip& flip) {
    Order order{flip.arguments, flip.area};
    return {flip.area, order.steps(), [&](int y, std::span<std::uint16_t> steps) { order.fill_row(y, steps); }};
}

Effect reveal(Flip& flip) {
    OrderMap map = order_map_of(flip);
    co_await play_order(flip, map);
}

}  // namespace

EffectDefinition reveal_effect() {
    return {.name = "reveal",
            .summary = "Changes each dot at the step that a map gives it, touching only the words that change",
            .run = reveal,
            .own_parameters =
                {motif_parameter("shape", "circle", "The order within a cell"),
                 text_parameter("table", "", "Or the steps of a cell's blocks, as in 0 2 / 3 1",
                                [](std::string_view text) {
                                    if (!text.empty()) parse_table(text);
                                }),
                 {.name = "map", .type = Parameter::Type::greys, .help = "Or a greyscale rule picture, black first"},
                 direction_parameter(Heading::down, "Which way the shape is turned"),
                 yes_no_parameter("reverse", "Whether the last comes first"),
                 Parameter::number("count", 1, 64, 5, "How many arms, teeth or rings the shape has"),
                 Parameter::number("x", 1, screen_width, 1, "The width of the blocks that change as one"),
                 Parameter::number("y", 1, screen_height, 1, "Their height"),
                 Parameter::number("width", 1, screen_width, screen_width, "The width of the cell that repeats"),
                 Parameter::number("height", 1, screen_height, screen_height, "Its height"),
                 Parameter::choice("alternate", {"none", "rows", "columns", "checks"}, "Which cells go in reverse"),
                 Parameter::number("lag", 0, 2000, 0, "How late the last cell starts, in per cent of a cell's time"),
                 motif_parameter("sweep", "wipe", "The order in which the cells start"),
                 optional_direction_parameter("sweep_direction", "same", "Which way that is turned"),
                 Parameter::number("soft", 0, 400, 0, "The dithered edge's width, in per cent of the way"),
                 Parameter::choice("grain", {"dither", "noise", "lines"}, "Its pattern"),
                 Parameter::number("steps", 0, finest_steps, 0, "How many there are; 0 for all that the map has"),
                 ease_parameter(),
                 rect_parameter()},
            .technique = "masked copy by an order map",
            .rivals = {"shape", "table", "map"}};
}

}  // namespace flip98
