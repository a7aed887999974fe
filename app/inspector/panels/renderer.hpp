#pragma once

#include <SDL.h>

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "flip98/app/inspector/panels/font.hpp"
#include "flip98/app/sdl.hpp"

struct ImGuiContext;

namespace flip98::inspector {

/// Dear ImGui, drawn by an SDL renderer. ImGui works in the output's own pixels, so nothing is scaled after drawing.
class Renderer {
public:
    /// It takes the renderer over. Throws an Error if that is null.
    explicit Renderer(SDL_Renderer* renderer);
    Renderer(Renderer&&) = delete;
    ~Renderer();

    /// `scale` is how many pixels there are to a dot of the layout.
    void begin_frame(int width, int height, float scale);
    void end_frame() const;

    /// For ImGui, to be drawn at this size in pixels. `make` is called only if that or the revision has changed.
    SDL_Texture* picture(const std::string& name, std::int64_t revision, Size drawn,
                         const std::function<Bitmap()>& make);

    /// For when the graphics device has lost them.
    void forget_textures();

    SDL_Renderer* sdl() const { return renderer_.get(); }
    Font& font() { return font_; }
    float scale() const { return scale_; }

private:
    struct Texture {
        sdl::Owned<SDL_Texture> pixels;
        Point size;
        std::int64_t revision = -1;
        Size drawn;
    };

    void upload(Texture& texture, const Bitmap& bitmap, SDL_ScaleMode scaling) const;

    sdl::Owned<SDL_Renderer> renderer_;
    ImGuiContext* context_;
    Font font_;
    float scale_ = 1;
    Texture atlas_;
    std::map<std::string, Texture> pictures_;
};

}  // namespace flip98::inspector
