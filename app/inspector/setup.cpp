#include "flip98/app/inspector/setup.hpp"

#include <algorithm>

#include "flip98/base/text.hpp"
#include "flip98/effects/library.hpp"
#include "flip98/effects/values.hpp"
#include "flip98/roms/content.hpp"

namespace flip98::inspector {
namespace {

std::string shell_word(std::string_view word) {
    const auto is_plain = [](char letter) {
        return (letter & 0x80) != 0 || std::isalnum(letter) != 0 ||
               std::string_view{"_-+=.,/:@%"}.find(letter) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string{word};
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? std::string{"'\\''"} : std::string{letter};
    return quoted + "'";
}

class CommandWords {
public:
    void add(std::string_view option, const std::string& value, const std::string& usual = {}) {
        if (value != usual) line += fmt::format(" {} {}", option, shell_word(value));
    }
    void add_each(std::string_view option, const std::vector<std::string>& values) {
        for (const std::string& value : values) add(option, value);
    }

    std::string line = "flip98 play";
};

void add_pictures(CommandWords& words, const PictureOptions& pictures) {
    const PictureOptions usual;
    const ColourOptions& colours = pictures.colours;
    words.add("--from", pictures.from, usual.from);
    words.add("--to", pictures.to, usual.to);
    words.add("--fit", pictures.fit, usual.fit);
    words.add("--dither", colours.dither, usual.colours.dither);
    words.add("--palette", colours.palette);
    words.add_each("--fix", colours.fixed);
    words.add_each("--reserve", colours.reserved);
    if (colours.shared_palette) words.line += " --shared-palette";
    words.add("--input-format", colours.reading.format);
    words.add("--plane-order", colours.reading.plane_order);
    words.add("--plane-bytes", std::to_string(colours.reading.plane_bytes), "0");
}

bool sets(const std::string& setting, const Parameter& parameter) {
    const std::string text = folded(setting);
    return trimmed(std::string_view{text}.substr(0, text.find('='))) == parameter.name;
}

std::vector<std::string> as_strings(const std::vector<std::string_view>& names) { return {names.begin(), names.end()}; }

}  // namespace

std::string command_line_for(const SourceOptions& options) {
    const SourceOptions usual;
    CommandWords words;
    if (const std::string& script = options.script.name; !script.empty()) {
        words.line += " " + shell_word(script.starts_with('-') ? "./" + script : script);
        words.add("--encoding", options.script.encoding);
        words.add_each("--choose", options.script.choices);
        words.add("--key-wait", options.script.key_wait, usual.script.key_wait);
    } else {
        words.add("--effect", options.effect.name);
        words.add_each("-p", options.effect.settings);
        add_pictures(words, options.effect.pictures);
        words.add("--gdc", options.effect.gdc_mhz, usual.effect.gdc_mhz);
    }
    words.add_each("--presets", options.effect.preset_files);
    words.add("--machine", options.machine, usual.machine);
    words.add("--font", options.font);
    if (options.calm) words.line += " --calm";
    return words.line;
}

std::vector<std::string> scene_names() { return as_strings(names_of(built_in_scenes())); }
std::vector<std::string> machine_names() { return as_strings(names_of(built_in_machines())); }

std::vector<std::string> effect_names() {
    std::vector<std::string> names;
    for (const EffectDefinition* effect : effect_library().everything()) names.emplace_back(effect->name);
    return names;
}

const std::string& neighbour(const std::vector<std::string>& names, std::string_view name, int places) {
    const auto found = std::ranges::find(names, folded(name));
    if (found == names.end()) return places > 0 ? names.front() : names.back();
    return names[(found - names.begin() + std::ssize(names) + places) % std::ssize(names)];
}

SourceOptions with_scene(SourceOptions options, std::string name) {
    options.script.name = std::move(name);
    options.effect.name.clear();
    options.effect.settings.clear();
    return options;
}

SourceOptions with_effect(SourceOptions options, std::string name) {
    options = with_scene(std::move(options), "");
    options.effect.name = std::move(name);
    return options;
}

SourceOptions with_machine(SourceOptions options, std::string name) {
    options.machine = std::move(name);
    return options;
}

SourceOptions with_settings(SourceOptions options, std::string_view settings) {
    std::vector<std::string>& all = options.effect.settings;
    all.clear();
    for (const std::string_view piece : pieces_of(settings, " ")) {
        if (all.empty() || narrowed(piece).find('=') != std::string::npos) {
            all.emplace_back(piece);
        } else {
            all.back() += fmt::format(" {}", piece);
        }
    }
    return options;
}

SourceOptions with_value(SourceOptions options, const Parameter& parameter, const std::string& value) {
    std::erase_if(options.effect.settings, [&](const std::string& setting) { return sets(setting, parameter); });
    if (!value.empty() && value != parameter.preset)
        options.effect.settings.push_back(fmt::format("{}={}", parameter.name, value));
    return options;
}

std::string value_of(const Parameter& parameter, const SourceOptions& options) {
    std::string value = parameter.preset;
    for (const std::string& setting : options.effect.settings) {
        const std::string text = setting.find('=') == std::string::npos ? narrowed(setting) : setting;
        if (sets(setting, parameter)) value = trimmed(std::string_view{text}.substr(text.find('=') + 1));
    }
    return value;
}

}  // namespace flip98::inspector
