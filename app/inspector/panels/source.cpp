#include "flip98/app/inspector/panels/panels.hpp"
#include "flip98/app/inspector/setup.hpp"
#include "flip98/app/shell_line.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98::inspector {
namespace {

constexpr int widget_row = row_height + 4;
constexpr int label_width = 12 * letter_width;
constexpr int foot_height = 2 * row_height + margin;
constexpr int first_parameter_place = 6;

/// Gives the one that has been picked.
std::optional<std::string> pick(Sheet& sheet, std::string_view name, Rect area, const std::string& current,
                                const std::function<std::vector<std::string>()>& choices) {
    std::optional<std::string> picked;
    sheet.place_widget({area.x, area.y}, area.width);
    if (!ImGui::BeginCombo(fmt::format("##{}", name).c_str(), current.c_str(), ImGuiComboFlags_HeightLarge))
        return picked;
    for (const std::string& choice : choices()) {
        if (ImGui::Selectable(choice.c_str(), choice == current)) picked = choice;
        if (choice == current) ImGui::SetItemDefaultFocus();
    }
    if (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) ImGui::CloseCurrentPopup();
    ImGui::EndCombo();
    return picked;
}

/// Two to a row. Gives the place of its widget.
Rect labelled(Sheet& sheet, int number, std::string_view label) {
    const Rect body = sheet.body();
    const Point at{body.x + number % 2 * (body.width + margin) / 2, body.y + 2 + number / 2 * widget_row};
    sheet.text(at, label, colour::faint, at.x + label_width);
    return {at.x + label_width, at.y, (body.width - margin) / 2 - label_width, row_height};
}

std::optional<std::string> edit_parameter(Sheet& sheet, Rect area, const Parameter& parameter,
                                          const std::string& value) {
    const std::string name{parameter.name};
    if (parameter.type == Parameter::Type::choice)
        return pick(sheet, name, area, value,
                    [&] { return std::vector<std::string>{parameter.choices.begin(), parameter.choices.end()}; });
    if (parameter.type != Parameter::Type::number)
        return sheet.field(name.c_str(), {area.x, area.y}, area.width, value, "none");
    auto number = static_cast<int>(parse_integer(folded(value)).value_or(parameter.lowest));
    sheet.place_widget({area.x, area.y}, area.width);
    const ImGuiSliderFlags flags =
        ImGuiSliderFlags_AlwaysClamp | (parameter.highest > 100 ? ImGuiSliderFlags_Logarithmic : 0);
    if (!ImGui::SliderInt(("##" + name).c_str(), &number, parameter.lowest, parameter.highest, "%d", flags))
        return std::nullopt;
    return std::to_string(number);
}

/// Those that there is room for. If that is not all, the last place is a button that turns to the next.
std::vector<Parameter> page_of(Sheet& sheet, const std::vector<Parameter>& all) {
    const int places = 2 * ((sheet.body().height - foot_height) / widget_row) - first_parameter_place;
    const auto count = static_cast<int>(all.size());
    if (count <= places) return all;

    const int each = places - 1;
    const int pages = divide_up(count, each);
    int& page = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("page"));
    page %= pages;
    if (sheet.button(labelled(sheet, first_parameter_place + each, ""),
                     fmt::format("More: page {} of {}", page + 1, pages)))
        page = (page + 1) % pages;
    return {all.begin() + page * each, all.begin() + std::min((page + 1) * each, count)};
}

void draw_parameters(Sheet& sheet, const SourceOptions& options, bool focus) {
    const EffectDefinition& effect = find_effect(options.effect.name);
    const Rect all = labelled(sheet, 4, "Settings");
    std::string settings;
    for (const std::string& setting : options.effect.settings) settings += (settings.empty() ? "" : " ") + setting;
    if (const auto typed = sheet.field("settings", {all.x, all.y}, sheet.width() - margin - all.x, settings,
                                       "P: key=value key=value", focus))
        sheet.session.open(with_settings(options, *typed));
    int number = first_parameter_place;
    for (const Parameter& parameter : page_of(sheet, effect.parameters())) {
        if (const auto value = edit_parameter(sheet, labelled(sheet, number++, parameter.name), parameter,
                                              value_of(parameter, options)))
            sheet.session.open(with_value(options, parameter, *value));
        if (ImGui::IsItemHovered())
            ImGui::SetTooltip("%s",
                              fmt::format("{}: {}\n{}", parameter.name, parameter.help, parameter.range()).c_str());
    }
}

}  // namespace

void draw_source(Sheet& sheet) {
    Session& session = sheet.session;
    const SourceOptions options = session.source_options();
    const bool has_effect = !options.effect.name.empty();
    sheet.title("Source", has_effect ? find_effect(options.effect.name).summary : "what runs, and on which machine");
    sheet.width_of(options.script.name);
    if (const auto name = pick(sheet, "scene", labelled(sheet, 0, "Scene"), options.script.name, scene_names))
        session.open(with_scene(options, *name));
    if (const auto name = pick(sheet, "effect", labelled(sheet, 1, "Effect"), options.effect.name, effect_names))
        session.open(with_effect(options, *name));
    const Rect machine = labelled(sheet, 2, "Machine");
    if (const auto name = pick(sheet, "machine", machine, session.document().machine().name, machine_names))
        session.open(with_machine(options, *name));
    sheet.text({machine.x + machine.width + margin, machine.y}, session.document().machine().title, colour::faint);

    const bool focus = session.request == WindowTask::type_settings;
    if (focus) session.request = WindowTask::none;
    if (has_effect) draw_parameters(sheet, options, focus);
    if (focus && !has_effect) session.notice = "Only an effect has parameters; X opens one";

    const Point foot{margin, sheet.height() - foot_height};
    sheet.paragraph({sheet.key_button(foot, "Copy", {'c', false, true}) + margin, foot.y}, command_line_for(options),
                    colour::comment);
}

}  // namespace flip98::inspector
