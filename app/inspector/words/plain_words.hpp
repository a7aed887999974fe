#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "flip98/app/inspector/history/notes.hpp"

namespace flip98::inspector {

constexpr std::string_view plane_letters = "BRGE";

/// What it does: "show page 1".
std::string plain_words(const Step& step);

/// What the CPU does: "OUT A4, 01".
std::string instruction_of(const Operation& operation);

/// "B R G E" or "none", from a bit for each.
std::string plane_list(unsigned planes);

/// "1 line", "2 lines".
std::string counted(std::int64_t count, std::string_view noun);

/// What one of the EGC's registers means with this value: "shift 4 dots right".
std::string egc_words(Egc::Register which, std::uint16_t value);

/// The beam map's colours.
enum class Kind : std::uint8_t { page, palette, gdc, charger, other_port, write, read, text, wait };
constexpr int kind_count = 9;

Kind kind_of(const Operation& operation);
std::string_view name_of(Kind kind);

}  // namespace flip98::inspector
