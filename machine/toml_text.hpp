// For the library's own readers: it needs toml++.
#pragma once

#include <toml++/toml.h>

#include <string_view>

namespace flip98 {

/// A TOML file as people save and type it. Throws an Error that names the file, the line and the column.
toml::table parse_toml(std::string_view text, std::string_view file_name);

}  // namespace flip98
