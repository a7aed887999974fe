#pragma once

#include <set>
#include <string_view>

#include "flip98/app/inspector/bitmaps.hpp"

namespace flip98::inspector {

/// The PC-98's own glyphs as Dear ImGui's font: it needs no font file, and shows whatever a script can.
class Font {
public:
    /// The characters that it lacks will be in the next atlas.
    void need(std::string_view utf8);
    bool suits(float scale) const { return scale == scale_ && complete_; }
    /// `scale` is a whole number of eighths. Not to be called within a frame.
    Bitmap make_atlas(float scale);

private:
    std::set<char32_t> beyond_ascii_;
    float scale_ = 0;
    bool complete_ = true;
};

}  // namespace flip98::inspector
