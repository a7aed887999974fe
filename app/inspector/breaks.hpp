#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "flip98/app/inspector/history/footprint.hpp"

namespace flip98::inspector {

/// Where to stop: at any use of a port, or any read or write of some addresses.
class Break {
public:
    /// In hexadecimal: a port ("A4"), an address ("A8000") or a range of either ("A8-AE"). Throws an Error.
    explicit Break(std::string_view text);

    bool matches(const Operation& operation) const;
    /// "port A4".
    std::string name() const;

    friend bool operator==(const Break&, const Break&) = default;

private:
    bool is_port() const { return last_ <= 0xFFFF; }

    std::uint32_t first_;
    std::uint32_t last_;
};

}  // namespace flip98::inspector
