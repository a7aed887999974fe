#pragma once

namespace flip98 {

class Scene;

/// After a page or a fade.
void pass_automatic_save_point(Scene& scene);

}  // namespace flip98
