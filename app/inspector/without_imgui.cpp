#include "flip98/app/inspector/inspect.hpp"
#include "flip98/base/error.hpp"

namespace flip98 {

void inspect(const Source& /*source*/, const InspectOptions& /*options*/) {
    throw Error{
        "this flip98 was built without the inspector; install Dear ImGui 1.86 (libimgui-dev) and build it again"};
}

}  // namespace flip98
