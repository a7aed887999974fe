#include "flip98/app/window.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "flip98/app/viewport.hpp"
#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

template <typename Object>
Object* checked(Object* made) {
    if (!made) throw Error{"cannot open a window: {}", SDL_GetError()};
    return made;
}

/// As large as sits well on the desktop.
Size size_for_desktop(Size picture) {
    SDL_Rect desktop{};
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return picture;
    const Rect area = viewport_for(picture, {desktop.w * 7 / 8, desktop.h * 7 / 8}, false).area;
    return picture.width <= desktop.w && picture.height <= desktop.h && area.width < picture.width
               ? picture
               : Size{area.width, area.height};
}

}  // namespace

bool fell_back_to_invisible() {
    const char* const asked_for = SDL_getenv("SDL_VIDEODRIVER");
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (asked_for == nullptr || *asked_for == '\0') &&
           (driver == "offscreen" || driver == "dummy" || driver == "evdev");
}

Window::Session::Session() {
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!started || fell_back_to_invisible()) {
        const std::string reason = started ? "" : fmt::format(" ({})", SDL_GetError());
        SDL_Quit();
        throw Error{"there is no display to play on{}; 'flip98 render' writes frames without one", reason};
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // If this fails, there are still the keys.
}

Window::Window(const WindowOptions& options, Montage montage) : montage_{std::move(montage)}, fill_{options.fill} {
    const Size size = options.scale ? Size{*options.scale * montage_.width(), *options.scale * montage_.height()}
                                    : size_for_desktop(montage_.size());
    window_.reset(checked(SDL_CreateWindow("flip98", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                           size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    SDL_StopTextInput();  // A Japanese input method would swallow the keys.
    renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)));
    frame_.reset(checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                           montage_.width(), montage_.height())));
    SDL_SetTextureScaleMode(frame_.get(), SDL_ScaleModeNearest);
    if (options.full_screen) toggle_full_screen();
}

void Window::present(std::span<const Panel> panels) {
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(frame_.get(), nullptr, &pixels, &pitch) != 0) throw Error{"cannot draw: {}", SDL_GetError()};
    montage_.to_rgba(panels, {static_cast<std::uint8_t*>(pixels), static_cast<std::size_t>(pitch * montage_.height())},
                     pitch);
    SDL_UnlockTexture(frame_.get());

    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    const Viewport view = viewport_for(montage_.size(), {width, height}, fill_);
    SDL_Texture* const picture = view.smoothed ? enlarged(view.factor) : frame_.get();
    const SDL_Rect area{view.area.x, view.area.y, view.area.width, view.area.height};
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), picture, nullptr, &area);
    SDL_RenderPresent(renderer_.get());
}

/// Smoothing down from a whole factor keeps dots sharp and alike. Smoothing straight up would blur them.
SDL_Texture* Window::enlarged(int factor) {
    if (std::exchange(enlarged_by_, factor) != factor) {
        enlarged_.reset(checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                                  factor * montage_.width(), factor * montage_.height())));
        SDL_SetTextureScaleMode(enlarged_.get(), SDL_ScaleModeLinear);
    }
    SDL_SetRenderTarget(renderer_.get(), enlarged_.get());
    SDL_RenderCopy(renderer_.get(), frame_.get(), nullptr, nullptr);
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    return enlarged_.get();
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_full_screen() {
    full_screen_ = !full_screen_;
    SDL_SetWindowFullscreen(window_.get(), full_screen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(full_screen_ ? SDL_DISABLE : SDL_ENABLE);
}

Request Window::poll(std::optional<Prompt> prompt) {
    if (const bool typing = prompt && prompt->kind == Prompt::Kind::text;
        typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
        typing ? SDL_StartTextInput() : SDL_StopTextInput();
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event.cdevice.which);
        if (Request request = request_for(event, prompt); request.action != Action::none) return request;
    }
    return {};
}

}  // namespace flip98
