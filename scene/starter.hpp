#pragma once

#include <map>
#include <string>
#include <string_view>

#include "flip98/base/files.hpp"

namespace flip98 {

/// Files by name.
using FolderContent = std::map<std::string, Bytes>;

constexpr std::string_view starter_script = "opening.scn";

/// A small scene to start from: that script, two pictures and a tune.
FolderContent starter_scene();

}  // namespace flip98
