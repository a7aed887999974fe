// The parameters that several effects have, each with the way to read it.
#pragma once

#include <optional>

#include "flip98/effects/areas.hpp"
#include "flip98/effects/arguments.hpp"
#include "flip98/effects/easing.hpp"

namespace flip98 {

/// A Flip applies these two by itself, to its `pace` and its `area`.
Parameter ease_parameter();
Parameter rect_parameter();
/// For an effect that can also go backwards.
Parameter bouncing_ease_parameter();

/// Read it with `choice_as<Heading>`.
Parameter direction_parameter(Heading usual, std::string_view help = "Which way it travels");
/// One whose first choice, `otherwise`, leaves the direction to another parameter.
Parameter optional_direction_parameter(std::string_view name, std::string_view otherwise, std::string_view help);
std::optional<Heading> optional_direction(const Arguments& arguments, std::string_view name);

/// Read it with `choice_as<Axes>`.
Parameter axes_parameter(std::string_view name, Axes usual, std::string_view help);

enum class Part : std::uint8_t { both, out, in };
Parameter part_parameter();

/// Read it with `choice_as<bool>`.
Parameter yes_no_parameter(std::string_view name, std::string_view help);
Parameter colour_parameter(std::string_view name, std::string_view usual, std::string_view help);
Parameter text_parameter(std::string_view name, std::string_view usual, std::string_view help,
                         void (*check)(std::string_view text));

/// A palette entry, by number or by what it is to the picture.
Parameter entry_parameter(std::string_view usual, std::string_view help);
/// Below `entries`.
int chosen_entry(const Arguments& arguments, const Picture& picture, int entries);

/// Whole numbers between spaces or commas. Throws an Error if there are none, or one is out of range.
std::vector<int> numbers_in(std::string_view text, int lowest, int highest);

}  // namespace flip98
