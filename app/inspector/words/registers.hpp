// The chips' registers, decoded for people.
#pragma once

#include <string>
#include <vector>

#include "flip98/app/inspector/history/notes.hpp"

namespace flip98::inspector {

struct Field {
    std::string name;
    std::string value;
    bool changed = false;
};

/// Each chip always gives the same fields.
using Fields = std::vector<Field>;
using Decoder = Fields (*)(const Chips& chips, const Notes& notes);

Fields gdc_fields(const Chips& chips, const Notes& notes);
Fields grcg_fields(const Chips& chips, const Notes& notes);
Fields egc_fields(const Chips& chips, const Notes& notes);
Fields text_fields(const Chips& chips, const Notes& notes);

/// With those marked that were different before.
Fields with_changes(Fields now, const Fields& before);

/// The part of a GDC's partition that is on the screen.
struct Band {
    int partition;
    int first_line;
    int lines;
    int first_word;
    int words_per_row;
    int rows;  ///< Of memory. A row is shown on one line or more.
};

/// From the top of the screen down, as the registers stand.
std::vector<Band> bands_of(const Chips& chips, const Gdc& gdc);

}  // namespace flip98::inspector
