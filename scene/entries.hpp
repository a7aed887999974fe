#pragma once

#include <bitset>

#include "flip98/scene/scene.hpp"

namespace flip98 {

using Entries = std::bitset<palette_size>;

/// The palette entry that is nearest to a colour. If that is far off, and some entry is neither `taken` nor on any dot
/// of the screen, that one is given the colour instead. The result, and any entry seen to be in use, joins `taken`.
int find_or_borrow_entry(Scene& scene, Rgb444 wanted, Entries& taken);

}  // namespace flip98
