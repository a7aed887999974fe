#include "flip98/app/inspector/panels/sheet.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace flip98::inspector {
namespace {

constexpr int text_inset = (row_height - 16) / 2;

void explain_key(Chord chord) {
    for (const Binding& binding : bindings()) {
        if (std::ranges::count(binding.chords, chord) > 0)
            ImGui::SetTooltip("%s", fmt::format("{}: {}", binding.keys, binding.help).c_str());
    }
}

}  // namespace

Sheet::Sheet(Renderer& renderer, Session& shown, const char* name, Rect area)
    : session{shown}, renderer_{renderer}, area_{area} {
    const ImVec2 corner = pixel({});
    const ImVec2 end = pixel({area.width, area.height});
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize({end.x - corner.x, end.y - corner.y});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBackground);
    ImGui::PushClipRect(corner, end, false);
}

Sheet::~Sheet() {
    ImGui::PopClipRect();
    ImGui::End();
}

ImVec2 Sheet::pixel(Point at) const {
    const auto scaled = [&](int dots) { return std::floor(static_cast<float>(dots) * renderer_.scale()); };
    return {scaled(area_.x + at.x), scaled(area_.y + at.y)};
}

int Sheet::width_of(std::string_view text) const {
    renderer_.font().need(text);
    return text.empty() ? 0
                        : static_cast<int>(std::lround(ImGui::CalcTextSize(text.data(), text.data() + text.size()).x /
                                                       renderer_.scale()));
}

void Sheet::title(std::string_view name, std::string_view remark) {
    fill({1, 1, width() - 2, title_height - 2}, colour::heading);
    text({text({margin, 2}, name, colour::key) + 2 * letter_width, 2}, remark, colour::faint);
}

int Sheet::text(Point at, std::string_view text, Pixel ink, std::optional<int> right) {
    const int room = right.value_or(width() - margin) - at.x;
    if (text.empty() || room < 2 * letter_width) return at.x;
    std::string shown{text};
    if (width_of(text) > room) {
        const char* cut = nullptr;
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(),
                                        static_cast<float>(room - 2 * letter_width) * renderer_.scale() + 1, 0,
                                        shown.c_str(), nullptr, &cut);
        shown.replace(cut - shown.c_str(), std::string::npos, "..");
    }
    ImGui::GetWindowDrawList()->AddText(pixel({at.x, at.y + text_inset}), ink, shown.c_str());
    return at.x + width_of(shown);
}

int Sheet::text_before(Point end, std::string_view text, Pixel ink) {
    const int left = end.x - width_of(text);
    this->text({left, end.y}, text, ink, end.x + letter_width);
    return left;
}

void Sheet::paragraph(Point at, std::string_view text, Pixel ink, std::optional<int> right) {
    renderer_.font().need(text);
    ImGui::GetWindowDrawList()->AddText(
        nullptr, 0, pixel({at.x, at.y + text_inset}), ink, std::string{text}.c_str(), nullptr,
        static_cast<float>(right.value_or(width() - margin) - at.x) * renderer_.scale());
}

void Sheet::fill(Rect area, Pixel ink) {
    if (area.width > 0 && area.height > 0)
        ImGui::GetWindowDrawList()->AddRectFilled(pixel({area.x, area.y}), far_pixel(area), ink);
}

void Sheet::outline(Rect area, Pixel ink, int thickness) {
    for (const int y : {area.y, area.y + area.height - thickness}) fill({area.x, y, area.width, thickness}, ink);
    for (const int x : {area.x, area.x + area.width - thickness}) fill({x, area.y, thickness, area.height}, ink);
}

void Sheet::picture(const std::string& name, Rect area, const std::function<Bitmap(int width, int height)>& make) {
    const ImVec2 corner = pixel({area.x, area.y});
    const ImVec2 end = far_pixel(area);
    const auto across = static_cast<int>(end.x - corner.x);
    const auto down = static_cast<int>(end.y - corner.y);
    SDL_Texture* const texture =
        renderer_.picture(name, session.revision(), {across, down}, [&] { return make(across, down); });
    ImGui::GetWindowDrawList()->AddImage(texture, corner, end);
}

std::optional<Touch> Sheet::touch(Rect area) {
    const ImVec2 corner = pixel({area.x, area.y});
    const ImVec2 end = far_pixel(area);
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton(fmt::format("{},{}", area.x, area.y).c_str(), {end.x - corner.x, end.y - corner.y});
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return std::nullopt;
    const ImVec2 mouse = ImGui::GetMousePos();
    const auto part = [](float at, float from, float to) {
        return (std::clamp(at, from, to - 1) + 0.5F - from) / (to - from);
    };
    return Touch{part(mouse.x, corner.x, end.x), part(mouse.y, corner.y, end.y), ImGui::IsItemActive(),
                 ImGui::IsItemClicked()};
}

bool Sheet::button(Rect area, std::string_view label, bool chosen) {
    const std::optional<Touch> touched = touch(area);
    fill(area, chosen ? colour::chosen : colour::button);
    if (touched) outline(area, colour::key);
    text({area.x + (area.width - width_of(label)) / 2, area.y + (area.height - row_height) / 2}, label, colour::ink,
         width());
    return touched && touched->clicked;
}

int Sheet::key_button(Point at, std::string_view label, Chord chord, bool chosen) {
    const Rect area{at.x, at.y, width_of(label) + 10, row_height};
    if (button(area, label, chosen)) press(session, chord);
    if (ImGui::IsItemHovered()) explain_key(chord);
    return area.x + area.width + 2;
}

void Sheet::place_widget(Point at, int across) {
    ImGui::SetCursorScreenPos(pixel(at));
    ImGui::SetNextItemWidth(static_cast<float>(across) * renderer_.scale());
}

std::optional<std::string> Sheet::field(const char* name, Point at, int across, const std::string& value,
                                        const char* hint, bool focus) {
    std::array<char, 1024> typed{};
    value.copy(typed.data(), typed.size() - 1);
    place_widget(at, across);
    if (focus) ImGui::SetKeyboardFocusHere();
    const bool entered =
        ImGui::InputTextWithHint(fmt::format("##{}", name).c_str(), hint, typed.data(), typed.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    renderer_.font().need(typed.data());
    return entered ? std::optional<std::string>{typed.data()} : std::nullopt;
}

int Sheet::wheel() { return ImGui::IsWindowHovered() ? static_cast<int>(-ImGui::GetIO().MouseWheel) : 0; }

}  // namespace flip98::inspector
