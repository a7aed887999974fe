#pragma once

#include <string>
#include <string_view>

namespace flip98 {

/// What `flip98 list` prints for "effects", "machines" or "commands". The tables are also valid Markdown.
std::string listing(std::string_view subject, bool as_json);

}  // namespace flip98
