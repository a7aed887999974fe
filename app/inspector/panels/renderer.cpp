#include "flip98/app/inspector/panels/renderer.hpp"

#include <imgui.h>

#include "flip98/app/inspector/panels/sheet.hpp"

namespace flip98::inspector {
namespace {

void set_style(float scale) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle{};
    style.WindowPadding = {margin, margin};
    style.FramePadding = {4, 1};
    style.ItemSpacing = {margin, 2};
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.AntiAliasedLines = style.AntiAliasedFill = false;
    const auto paint = [&](Pixel colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    paint(colour::paper, {ImGuiCol_WindowBg});
    paint(colour::heading, {ImGuiCol_PopupBg});
    paint(colour::ink, {ImGuiCol_Text});
    paint(colour::faint, {ImGuiCol_TextDisabled});
    paint(colour::button, {ImGuiCol_FrameBg, ImGuiCol_Button});
    paint(colour::chosen, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_Header,
                           ImGuiCol_HeaderHovered});
}

void draw_list(SDL_Renderer* renderer, const ImDrawList& list) {
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& clip = command.ClipRect;
        const SDL_Rect area{static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.z - clip.x),
                            static_cast<int>(clip.w - clip.y)};
        if (area.w <= 0 || area.h <= 0 || command.ElemCount == 0) continue;
        SDL_RenderSetClipRect(renderer, &area);
        const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
        SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.GetTexID()), &first.pos.x, sizeof first,
                              reinterpret_cast<const SDL_Color*>(&first.col), sizeof first, &first.uv.x, sizeof first,
                              list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                              &list.IdxBuffer[static_cast<int>(command.IdxOffset)], static_cast<int>(command.ElemCount),
                              sizeof(ImDrawIdx));
    }
}

}  // namespace

Renderer::Renderer(SDL_Renderer* renderer) : renderer_{sdl::own(renderer)}, context_{ImGui::CreateContext()} {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

Renderer::~Renderer() { ImGui::DestroyContext(context_); }

void Renderer::begin_frame(int width, int height, float scale) {
    ImGuiIO& io = ImGui::GetIO();
    if (!font_.suits(scale) || !atlas_.pixels) {
        scale_ = scale;
        upload(atlas_, font_.make_atlas(scale), SDL_ScaleModeNearest);
        SDL_SetTextureBlendMode(atlas_.pixels.get(), SDL_BLENDMODE_BLEND);
        io.Fonts->SetTexID(atlas_.pixels.get());
        set_style(scale);
    }
    io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    io.DisplayFramebufferScale = {1, 1};
    ImGui::NewFrame();
}

void Renderer::end_frame() const {
    ImGui::Render();
    SDL_RenderSetClipRect(sdl(), nullptr);
    SDL_SetRenderDrawColor(sdl(), low_byte(colour::paper), high_byte(colour::paper), low_byte(colour::paper >> 16),
                           SDL_ALPHA_OPAQUE);
    SDL_RenderClear(sdl());
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int list = 0; list < data.CmdListsCount; ++list) draw_list(sdl(), *data.CmdLists[list]);
}

SDL_Texture* Renderer::picture(const std::string& name, std::int64_t revision, Size drawn,
                               const std::function<Bitmap()>& make) {
    Texture& texture = pictures_[name];
    if (texture.revision != revision || texture.drawn != drawn) {
        const Bitmap bitmap = prepared_for_width(make(), drawn.width);
        upload(texture, bitmap, drawn.width % bitmap.width == 0 ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        texture.revision = revision;
        texture.drawn = drawn;
    }
    return texture.pixels.get();
}

void Renderer::forget_textures() {
    atlas_ = {};
    pictures_.clear();
}

void Renderer::upload(Texture& texture, const Bitmap& bitmap, SDL_ScaleMode scaling) const {
    if (const Point size{bitmap.width, bitmap.height}; std::exchange(texture.size, size) != size)
        texture.pixels =
            sdl::own(SDL_CreateTexture(sdl(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, size.x, size.y));
    SDL_UpdateTexture(texture.pixels.get(), nullptr, bitmap.pixels.data(),
                      bitmap.width * static_cast<int>(sizeof(Pixel)));
    SDL_SetTextureScaleMode(texture.pixels.get(), scaling);
    SDL_SetTextureBlendMode(texture.pixels.get(), SDL_BLENDMODE_NONE);
}

}  // namespace flip98::inspector
