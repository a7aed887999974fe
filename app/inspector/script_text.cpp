#include "flip98/app/inspector/script_text.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/roms/content.hpp"
#include "flip98/scene/language/lines.hpp"

namespace flip98::inspector {
namespace {

/// A trace can be hundreds of megabytes long. Its later lines go by their numbers alone.
constexpr std::size_t most_shown_lines = 500'000;
constexpr std::size_t longest_shown_line = 240;

std::vector<std::string> all_lines(language::SourceLines source) {
    std::vector<std::string> lines;
    while (const std::optional<std::string_view> line = source.next()) {
        std::ranges::replace(lines.emplace_back(line->substr(0, longest_shown_line)), '\t', ' ');
        if (lines.size() == most_shown_lines) break;
    }
    return lines;
}

}  // namespace

ScriptText::ScriptText(const Script* script) {
    if (!script) return;
    first_file_ = script->path().string();
    encoding_ = script->settings().encoding;
    built_in_ = script->settings().built_in;
    lines_of(first_file_);
}

const std::vector<std::string>& ScriptText::lines_of(const std::string& file) const {
    const auto [entry, is_new] = files_.try_emplace(file);
    if (!is_new) return entry->second;
    const auto scenes = built_in_scenes();
    const std::string stem = std::filesystem::path{file}.stem().string();
    if (const auto scene = std::ranges::find(scenes, stem, &BuiltInFile::name); built_in_ && scene != scenes.end())
        return entry->second = all_lines({file, as_text(scene->bytes), ""});
    try {
        // A pipe has given its text to the script already.
        if (std::error_code gone; std::filesystem::is_regular_file(file, gone))
            entry->second = all_lines({file, encoding_});
    } catch (const Error&) {
        entry->second.clear();  // It has been spoilt since the script was read, and the reload will say how.
    }
    return entry->second;
}

std::string_view ScriptText::line(const std::string& file, int number) const {
    const std::vector<std::string>& lines = lines_of(file);
    return number >= 1 && number <= std::ssize(lines) ? std::string_view{lines[number - 1]} : "";
}

std::vector<Panel> ScriptText::panels_asked_for() const {
    constexpr std::string_view mark = "inspect:";
    int number = 0;
    for (const std::string& typed : lines_of(first_file_)) {
        ++number;
        const std::string line = folded(typed);
        const std::string_view comment = line.starts_with("##") ? trimmed(std::string_view{line}.substr(2)) : "";
        if (!comment.starts_with(mark)) continue;
        return naming_errors(fmt::format("{}:{}", first_file_, number),
                             [&] { return panels_named(comment.substr(mark.size())); });
    }
    return {};
}

}  // namespace flip98::inspector
