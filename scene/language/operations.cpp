#include "flip98/scene/language/operations.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "flip98/base/error.hpp"
#include "flip98/effects/easing.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98::language {
namespace {

using Number = std::int64_t;
using Numbers = const Number*;

Number within(std::string_view what, Number value, Number lowest, Number highest) {
    if (value < lowest || value > highest) throw Error{"{} must be {} to {}, not {}", what, lowest, highest, value};
    return value;
}

template <template <typename> typename Operation>
Number wrapping(Number left, Number right) {
    return static_cast<Number>(Operation<std::uint64_t>{}(left, right));
}

template <template <typename> typename Comparison>
Number comparing(Number left, Number right) {
    return Comparison<Number>{}(left, right) ? 1 : 0;
}

Number quotient(Number left, Number right) {
    if (right == 0) throw Error{"this divides by zero"};
    return right == -1 ? wrapping<std::minus>(0, left) : left / right;
}

Number remainder_of(Number left, Number right) {
    return wrapping<std::minus>(left, wrapping<std::multiplies>(quotient(left, right), right));
}

Number shifted_left(Number left, Number right) { return left << within("a shift", right, 0, 63); }
Number shifted_right(Number left, Number right) { return left >> within("a shift", right, 0, 63); }

Number sine_of(Number angle) { return sine(256, angle & 255, 256); }

Number square_root(Scene* /*scene*/, Numbers values) {
    return static_cast<Number>(std::sqrt(static_cast<double>(within("X of sqrt", values[0], 0, Number{1} << 50))));
}

Number sign_extended(Scene* /*scene*/, Numbers values) {
    const Number spare = 64 - within("BITS of signed", values[1], 1, 64);
    return values[0] << spare >> spare;
}

Number packed_colour(Scene* /*scene*/, Numbers values) {
    const auto level = [&](int gun) { return std::clamp<Number>(values[gun], 0, 15); };
    return level(0) << 8 | level(1) << 4 | level(2);
}

Number random_below(Scene* scene, Numbers values) {
    return scene->random_below(static_cast<int>(within("N of random", values[0], 1, std::numeric_limits<int>::max())));
}

template <Width Size>
Number peeked(Scene* scene, Numbers values) {
    const Address address{static_cast<std::uint32_t>(within("an address", values[0], 0, Address::highest))};
    return perform(scene->bus(), op::Read{address, Size, Instruction::get}).value;
}

Number port_read(Scene* scene, Numbers values) {
    return scene->bus().in(Port{low_word(within("a port", values[0], 0, 0xFFFF))});
}

Number dot_read(Scene* scene, Numbers values) {
    const auto x = static_cast<int>(within("X of dot", values[0], 0, screen_width - 1));
    const auto y = static_cast<int>(within("Y of dot", values[1], 0, screen_height - 1));
    int index = 0;
    for (int plane = 0; plane < scene->screen.planes(); ++plane) {
        if (bit(scene->bus().read8(address::planes[plane] + (y * row_bytes + x / 8)), 7 - x % 8)) index |= 1 << plane;
    }
    return index;
}

}  // namespace

std::span<const Operator> operators() {
    static constexpr auto table = std::to_array<Operator>({
        {"||", 1, nullptr},
        {"&&", 2, nullptr},
        {"<<", 7, shifted_left},
        {">>", 7, shifted_right},
        {"==", 3, comparing<std::equal_to>},
        {"!=", 3, comparing<std::not_equal_to>},
        {"<=", 3, comparing<std::less_equal>},
        {">=", 3, comparing<std::greater_equal>},
        {"<", 3, comparing<std::less>},
        {">", 3, comparing<std::greater>},
        {"|", 4, wrapping<std::bit_or>},
        {"^", 5, wrapping<std::bit_xor>},
        {"&", 6, wrapping<std::bit_and>},
        {"+", 8, wrapping<std::plus>},
        {"-", 8, wrapping<std::minus>},
        {"*", 9, wrapping<std::multiplies>},
        {"/", 9, quotient},
        {"%", 9, remainder_of},
    });
    return table;
}

int Function::arity() const {
    return parameters.empty() ? 0 : 1 + static_cast<int>(std::ranges::count(parameters, ','));
}

std::span<const Function> functions() {
    static constexpr auto table = std::to_array<Function>({
        {"sin", "ANGLE", "256 times the sine, with 256 steps to a turn",
         [](Scene*, Numbers values) { return sine_of(values[0]); }},
        {"cos", "ANGLE", "256 times the cosine",
         [](Scene*, Numbers values) { return sine_of((values[0] & 255) + 64); }},
        {"abs", "X", "X without its sign",
         [](Scene*, Numbers values) { return std::max(values[0], wrapping<std::minus>(0, values[0])); }},
        {"min", "A, B", "The lower", [](Scene*, Numbers values) { return std::min(values[0], values[1]); }},
        {"max", "A, B", "The higher", [](Scene*, Numbers values) { return std::max(values[0], values[1]); }},
        {"sqrt", "X", "The square root, rounded down", square_root},
        {"signed", "X, BITS", "The lowest bits of X as a signed number, as CBW and CWD see them", sign_extended},
        {"rgb", "R, G, B", "A colour from three levels, each held to 0 to 15", packed_colour},
        {"random", "N", "0 to N - 1, in the same order on every run; see #seed", random_below, false},
        {"frame", "", "How many vertical syncs have begun: the first frame to show all that is drawn next",
         [](Scene* scene, Numbers) { return scene->bus().syncs().count(); }, false},
        {"peek", "ADDR", "Reads a byte, at the cost of that read", peeked<Width::byte>, false},
        {"peekw", "ADDR", "Reads a word", peeked<Width::word>, false},
        {"peekd", "ADDR", "Reads a double word", peeked<Width::dword>, false},
        {"in", "PORT", "Reads a port at once", port_read, false},
        {"dot", "X, Y", "Reads a byte of each plane, and gives the dot's colour index", dot_read, false},
    });
    return table;
}

}  // namespace flip98::language
