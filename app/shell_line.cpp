#include "flip98/app/shell_line.hpp"

#include <algorithm>

namespace flip98 {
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
    words.add_each("--reserve-entries", colours.reserved);
    if (colours.shared_palette) words.line += " --shared-palette";
    words.add("--input-format", colours.reading.format);
    words.add("--plane-order", colours.reading.plane_order);
    words.add("--plane-bytes", std::to_string(colours.reading.plane_bytes), "0");
}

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

}  // namespace flip98
