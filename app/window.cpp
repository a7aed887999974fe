#include "flip98/app/window.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "flip98/app/viewport.hpp"
#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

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

Window::Window(const WindowOptions& options, Montage montage) : montage_{std::move(montage)}, fill_{options.fill} {
    const Size size = options.scale ? Size{*options.scale * montage_.width(), *options.scale * montage_.height()}
                                    : size_for_desktop(montage_.size());
    window_ = sdl::own(SDL_CreateWindow("flip98", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                        size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                       options.scale ? "open a window at that --scale" : "open a window");
    sdl::take_text(false);
    renderer_ = sdl::own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    make_textures();
    if (options.full_screen) toggle_full_screen();
}

void Window::make_textures() {
    frame_ = sdl::own(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                        montage_.width(), montage_.height()));
    SDL_SetTextureScaleMode(frame_.get(), SDL_ScaleModeNearest);
    enlarged_by_ = 0;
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
        enlarged_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                          factor * montage_.width(), factor * montage_.height()));
        SDL_SetTextureScaleMode(enlarged_.get(), SDL_ScaleModeLinear);
    }
    if (!enlarged_) return frame_.get();  // It is more than the renderer can hold.
    SDL_SetRenderTarget(renderer_.get(), enlarged_.get());
    SDL_RenderCopy(renderer_.get(), frame_.get(), nullptr, nullptr);
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    return enlarged_.get();
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_full_screen() { SDL_ShowCursor(sdl::toggle_full_screen(window_.get()) ? SDL_DISABLE : SDL_ENABLE); }

Request Window::poll(std::optional<Prompt> prompt) {
    sdl::take_text(prompt && prompt->kind == Prompt::Kind::text);
    for (SDL_Event event; sdl::poll(event);) {
        if (event.type == SDL_RENDER_DEVICE_RESET) make_textures();
        if (Request request = request_for(event, prompt); request.action != Action::none) return request;
    }
    return {};
}

}  // namespace flip98
