#include "flip98/app/version.hpp"

namespace flip98 {

std::string version() { return FLIP98_VERSION; }

}  // namespace flip98
