#pragma once

#include <cstdint>
#include <string>

#include "flip98/scene/language/code.hpp"

namespace flip98 {
class Scene;
}

namespace flip98::language {

// Each runs one item's operations. The scene may be null if they use no variable and only pure functions.
std::int64_t evaluate(CodeReader& code, Scene* scene);
std::string evaluate_text(CodeReader& code, Scene* scene);

}  // namespace flip98::language
