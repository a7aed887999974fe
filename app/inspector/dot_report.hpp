#pragma once

#include <string>

#include "flip98/app/inspector/session.hpp"

namespace flip98::inspector {

/// What there is to say about the dot that is pointed at.
struct DotReport {
    explicit DotReport(const Session& session);

    VramDot dot;
    int index;
    Rgb444 colour;  ///< On the screen, as the palette was when the beam passed.
    std::string place;
    std::string address;
    std::string author;
    /// The text cell in front of a dot of the screen.
    std::string cell;
};

}  // namespace flip98::inspector
