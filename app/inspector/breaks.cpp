#include "flip98/app/inspector/breaks.hpp"

#include <charconv>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"

namespace flip98::inspector {
namespace {

/// Above `Address::highest` if it is no number.
std::uint32_t hexadecimal(std::string_view digits) {
    digits = trimmed(digits);
    if (digits.starts_with("0x")) digits.remove_prefix(2);
    if (digits.ends_with('h')) digits.remove_suffix(1);
    std::uint32_t number = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    return failure == std::errc{} && end == digits.data() + digits.size() ? number : Address::highest + 1;
}

}  // namespace

Break::Break(std::string_view text) {
    const std::string range = folded(text);
    const std::size_t dash = range.find('-');
    first_ = hexadecimal(range.substr(0, dash));
    last_ = dash == std::string::npos ? first_ : hexadecimal(range.substr(dash + 1));
    if (first_ > last_ || last_ > Address::highest)
        throw Error{"a break is a port or an address in hexadecimal, as in A4, A8000 or A8-AE, not '{}'", text};
}

bool Break::matches(const Operation& operation) const {
    const Extent watched{Address{first_}, static_cast<int>(last_ - first_ + 1)};
    if (!is_port()) {
        const auto [read, written] = footprint_of(operation);
        return read.overlaps(watched) || written.overlaps(watched);
    }
    if (const auto* out = std::get_if<op::Out>(&operation))
        return watched.overlaps({Address{out->port.number}, static_cast<int>(out->width)});
    const auto* in = std::get_if<op::In>(&operation);
    return in != nullptr && watched.holds(Address{in->port.number});
}

std::string Break::name() const {
    return fmt::format("{} {:02X}{}", is_port() ? "port" : "address", first_,
                       last_ == first_ ? "" : fmt::format("-{:02X}", last_));
}

}  // namespace flip98::inspector
