#include <backends/imgui_impl_sdl.h>

#include <algorithm>
#include <cmath>
#include <thread>

#include "flip98/app/inspector/panels/outputs.hpp"
#include "flip98/app/inspector/panels/panels.hpp"
#include "flip98/app/inspector/setup.hpp"
#include "flip98/app/sdl.hpp"
#include "flip98/app/shell_line.hpp"

namespace flip98::inspector {
namespace {

/// 0 for an event that is for no window.
Uint32 window_of(const SDL_Event& event) {
    const bool is_input = event.type >= SDL_KEYDOWN && event.type <= SDL_MOUSEWHEEL && event.type != SDL_KEYMAPCHANGED;
    return is_input || event.type == SDL_WINDOWEVENT ? event.window.windowID : 0;
}

/// Without a scale, as large as sits well on the desktop.
sdl::Owned<SDL_Window> open_window(std::optional<float> scale) {
    SDL_Rect desktop{0, 0, least_width, least_height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const float size = scale.value_or(std::max(std::floor(1.8F * room_for_layout(desktop.w, desktop.h)) / 2, 1.0F));
    auto window = sdl::own(SDL_CreateWindow("flip98 inspector", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                            static_cast<int>(least_width * size), static_cast<int>(least_height * size),
                                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                           "open a window");
    SDL_SetWindowMinimumSize(window.get(), least_width * 3 / 4, least_height * 3 / 4);
    return window;
}

class InspectorWindow {
public:
    InspectorWindow(Session& session, std::optional<float> scale) : session_{session}, scale_{scale} {
        ImGui_ImplSDL2_InitForSDLRenderer(window_.get());
    }
    InspectorWindow(InspectorWindow&&) = delete;
    ~InspectorWindow() { ImGui_ImplSDL2_Shutdown(); }

    void run() {
        while (session_.request != WindowTask::close) {
            const auto began = Session::Clock::now();
            const std::int64_t revision = session_.revision();
            const std::string error = session_.error();
            const bool busy = session_.tick(began);
            if (busy || revision != session_.revision() || error != session_.error()) frames_owed_ = 2;
            if (frames_owed_ > 0) draw();
            if (!busy) std::this_thread::sleep_until(began + std::chrono::floor<Session::Clock::duration>(Frames{1}));
            take_events();
            serve_request();
        }
    }

private:
    void draw() {
        Point points;
        Point pixels;
        SDL_GetWindowSize(window_.get(), &points.x, &points.y);
        SDL_GetRendererOutputSize(renderer_.sdl(), &pixels.x, &pixels.y);
        const float density = static_cast<float>(pixels.x) / static_cast<float>(std::max(points.x, 1));
        ImGuiIO& io = ImGui::GetIO();
        ImGui_ImplSDL2_NewFrame();
        io.MousePos = mouse_in_pixels(density);
        draw_inspector(renderer_, session_, pixels.x, pixels.y,
                       scale_for(pixels.x, pixels.y, scale_ ? std::optional{*scale_ * density} : std::nullopt));
        SDL_RenderPresent(renderer_.sdl());
        frames_owed_ = io.WantTextInput ? 1 : frames_owed_ - 1;
        sdl::take_text(io.WantTextInput);
    }

    /// Over the window or held from it, by its own events: the desktop's idea of the place can lag behind those.
    ImVec2 mouse_in_pixels(float density) const {
        Point at;
        const bool held = SDL_GetMouseState(&at.x, &at.y) != 0;
        if (!held && SDL_GetMouseFocus() != window_.get()) return {-FLT_MAX, -FLT_MAX};
        return {static_cast<float>(at.x) * density, static_cast<float>(at.y) * density};
    }

    /// ImGui and the time line each take one key or click in a frame, so the rest stay in the queue.
    void take_events() {
        if (focusing_ > 0) {
            --focusing_;
            frames_owed_ = 2;
            return;
        }
        const bool typing = ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        for (SDL_Event event; sdl::poll(event);) {
            const bool closes = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE;
            if (const Uint32 window = window_of(event); window != 0 && window != SDL_GetWindowID(window_.get())) {
                if (!closes) continue;
                event = {.type = SDL_QUIT};  // The player's window has been closed.
            }
            frames_owed_ = 3;
            ImGui_ImplSDL2_ProcessEvent(&event);
            if (event.type == SDL_RENDER_DEVICE_RESET) renderer_.forget_textures();
            if (closes || event.type == SDL_QUIT) {
                close(event);
                return;
            }
            if (event.type == SDL_KEYDOWN && !typing) take_key(event.key.keysym);
            const bool clicks = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
            if (clicks || event.type == SDL_KEYDOWN || (typing && event.type == SDL_KEYUP)) return;
        }
    }

    void take_key(const SDL_Keysym& key) {
        // On some keyboards the digits need Shift.
        const bool digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
        const Chord chord{key.sym, (key.mod & KMOD_SHIFT) != 0, (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0};
        if ((key.mod & KMOD_LALT) == 0)
            press(session_, digit ? Chord{'0' + (key.scancode - SDL_SCANCODE_1 + 1) % 10} : chord);
        if (session_.request != WindowTask::type_break && session_.request != WindowTask::type_settings) return;
        session_.shows_help = false;
        focusing_ = 3;
    }

    void close(SDL_Event event) {
        session_.request = WindowTask::close;
        if (event.type == SDL_QUIT) SDL_PushEvent(&event);
    }

    void serve_request() {
        if (session_.request == WindowTask::full_screen) {
            sdl::toggle_full_screen(window_.get());
        } else if (session_.request == WindowTask::copy_command) {
            const std::string line = command_line_for(session_.source_options());
            session_.notice = SDL_SetClipboardText(line.c_str()) == 0 ? "Copied: " + line : SDL_GetError();
        } else {
            return;
        }
        session_.request = WindowTask::none;
    }

    Session& session_;
    std::optional<float> scale_;
    sdl::Video video_{"--shot OUT.png draws the inspector without one"};
    sdl::Owned<SDL_Window> window_ = open_window(scale_);
    Renderer renderer_{SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)};
    int frames_owed_ = 2;  ///< ImGui shows what an event has done only a frame or two later.
    int focusing_ = 0;     ///< Frames until a field that has been asked for takes the keys.
};

}  // namespace

void run_window(Session& session, std::optional<float> scale) { InspectorWindow{session, scale}.run(); }

}  // namespace flip98::inspector
