#pragma once

#include <string_view>

#include "flip98/machine/frame.hpp"

namespace flip98 {

/// A message across the top of a frame, white on red in the fixed colours, whatever the palette is.
class Banner {
public:
    explicit Banner(std::string_view message);

    /// It stays valid until the next call.
    const Frame& over(const Frame& frame);

private:
    Frame lettering_;
    int height_;
    Frame result_;
};

}  // namespace flip98
