#include "flip98/effects/library.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/file_finder.hpp"
#include "flip98/base/files.hpp"
#include "flip98/base/text.hpp"
#include "flip98/machine/toml_text.hpp"
#include "flip98/roms/content.hpp"

namespace flip98 {
namespace {

constexpr int preset_format = 1;
constexpr std::size_t longest_preset_name = 64;
constexpr std::size_t most_presets_in_file = 1000;

using Entry = std::pair<std::string, const toml::node*>;

/// A table's keys, folded, in the order of the file.
std::vector<Entry> entries_of(const toml::table& table) {
    std::vector<Entry> entries;
    for (const auto& [key, value] : table) entries.emplace_back(folded(key.str()), &value);
    std::ranges::sort(entries, {}, [](const Entry& entry) {
        return std::pair{entry.second->source().begin.line, entry.second->source().begin.column};
    });
    return entries;
}

/// A value as it would be typed after -p.
std::string as_typed(const toml::node& value) {
    if (const auto* const text = value.as_string()) return text->get();
    if (const auto* const flag = value.as_boolean()) return flag->get() ? "yes" : "no";
    if (value.is_number()) return fmt::format("{}", value.value_or(0.0));
    const toml::array* const list = value.as_array();
    if (!list) throw Error{"a value must be a number, text in quotes or a list of numbers"};
    std::vector<double> numbers;
    for (const toml::node& item : *list) {
        if (!item.is_number()) throw Error{"a list may hold only numbers"};
        numbers.push_back(item.value_or(0.0));
    }
    return fmt::format("{}", fmt::join(numbers, ","));
}

bool is_name(std::string_view name) {
    return !name.empty() && name.size() <= longest_preset_name &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos &&
           name.front() != '-';
}

}  // namespace

/// Reads one file. A preset may build on one that stands before it.
class EffectLibrary::Reader {
public:
    Reader(EffectLibrary& library, const std::filesystem::path& file) : library_{library}, file_{file} {}

    std::vector<const EffectDefinition*> read(std::string_view toml) {
        const toml::table top = parse_toml(toml, file_.string());
        std::vector<const EffectDefinition*> presets;
        for (const auto& [name, node] : entries_of(top)) {
            if (name == "format" && !node->is_table()) {
                at(*node, [&] { check_format(*node); });
                continue;
            }
            at(*node, [&] { check_heading(name, *node); });
            presets.push_back(&library_.definitions_.emplace_back(preset(name, *node->as_table())));
            own_[presets.back()->name] = presets.back();
        }
        if (presets.empty()) throw Error{"{}: it has no presets; begin each with a line [name]", file_.string()};
        return presets;
    }

private:
    template <typename Action>
    void at(const toml::node& node, Action action) const {
        try {
            action();
        } catch (const Error& error) {
            throw Error{"{}:{}: {}", file_.string(), node.source().begin.line, error.what()};
        }
    }

    static void check_format(const toml::node& node) {
        const int format = node.value_or(0);
        if (format > preset_format) throw Error{"preset format {} needs a newer flip98", format};
        if (format < 1) throw Error{"'format' must be {}, without quotes", preset_format};
    }

    void check_heading(const std::string& name, const toml::node& node) const {
        if (!node.is_table()) throw Error{"'{}' belongs to no preset; put a line [name] before it", name};
        if (!is_name(name)) throw Error{"a preset's name is up to {} letters, digits, _ and -", longest_preset_name};
        if (own_.size() == most_presets_in_file) throw Error{"a file may have {} presets", most_presets_in_file};
        if (own_.contains(name)) throw Error{"the preset '{}' is given twice", name};
        if (library_.has(name) && library_.find(name).preset_of.empty()) {
            throw Error{"'{}' is an effect; give the preset another name", name};
        }
    }

    EffectDefinition preset(const std::string& name, const toml::table& table) {
        const std::vector<Entry> entries = entries_of(table);
        const auto effect = std::ranges::find(entries, "effect", &Entry::first);
        EffectDefinition preset;
        at(effect == entries.end() ? table : *effect->second, [&] {
            if (effect == entries.end()) throw Error{"[{}] needs a line such as effect = \"reveal\"", name};
            const std::string base = folded(as_typed(*effect->second));
            preset = own_.contains(base) ? *own_.at(base) : library_.find(base);
        });
        if (preset.preset_of.empty()) preset.preset_of = preset.name;
        preset.name = kept(name);
        preset.game = {};
        for (const Entry& entry : entries) preset.withdraw_rivals_of(entry.first);
        const std::vector<Parameter> parameters = preset.parameters();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            at(*entry->second, [&] {
                if (std::ranges::find(entries, entry->first, &Entry::first) != entry) {
                    throw Error{"'{}' is given twice", entry->first};
                }
                if (entry != effect) set(preset, parameters, parameter_key(entry->first), as_typed(*entry->second));
            });
        }
        return preset;
    }

    void set(EffectDefinition& preset, const std::vector<Parameter>& parameters, const std::string& key,
             std::string value) {
        if (key == "summary" || key == "game") {
            (key == "game" ? preset.game : preset.summary) = kept(value);
            return;
        }
        const auto parameter = std::ranges::find(parameters, key, &Parameter::name);
        if (parameter == parameters.end()) {
            std::vector<std::string_view> known = names_of(parameters);
            known.insert(known.end(), {"summary", "game"});
            throw Error{"{}", unknown_name("key", key, known)};
        }
        if (parameter->is_file() && !value.empty()) {
            value = absolute(finder_.find(file_.parent_path(), value)).lexically_normal().string();
        } else {
            const Arguments checked{{*parameter}, {fmt::format("{}={}", key, value)}};
        }
        std::erase_if(preset.preset_values, [&](const auto& inherited) { return inherited.first == key; });
        preset.preset_values.emplace_back(key, std::move(value));
    }

    std::string_view kept(const std::string& text) { return library_.texts_.emplace_back(text); }

    EffectLibrary& library_;
    const std::filesystem::path& file_;
    FileFinder finder_;
    std::map<std::string_view, const EffectDefinition*> own_;
};

EffectLibrary::EffectLibrary() {
    for (const EffectDefinition& effect : built_in_effects()) by_name_[effect.name] = &effect;
    for (const BuiltInFile& file : built_in_preset_files()) add_presets(as_text(file.bytes), file.name);
}

void EffectLibrary::add_presets(std::string_view toml, const std::filesystem::path& file) {
    for (const EffectDefinition* const preset : Reader{*this, file}.read(toml)) {
        if (const auto* const replaced = std::exchange(by_name_[preset->name], preset)) std::erase(presets_, replaced);
        presets_.push_back(preset);
    }
}

void EffectLibrary::add_presets(const std::filesystem::path& file) {
    add_presets(as_text(read_file(file, largest_file)), file);
}

bool EffectLibrary::has(std::string_view name) const { return by_name_.contains(folded(name)); }

const EffectDefinition& EffectLibrary::find(std::string_view name) const {
    if (const auto found = by_name_.find(folded(name)); found != by_name_.end()) return *found->second;
    std::vector<std::string_view> known;
    for (const EffectDefinition* const effect : everything()) known.push_back(effect->name);
    // A word of a longer name is a better guess than a misspelling.
    std::vector<std::string_view> longer = known;
    std::erase_if(longer,
                  [word = folded(name)](std::string_view it) { return it.find(word) == std::string_view::npos; });
    if (!longer.empty()) known = longer;
    throw Error{"{}", unknown_name("effect", name, known)};
}

std::vector<const EffectDefinition*> EffectLibrary::everything() const {
    std::vector<const EffectDefinition*> all;
    for (const EffectDefinition& effect : built_in_effects()) all.push_back(&effect);
    all.insert(all.end(), presets_.begin(), presets_.end());
    return all;
}

EffectLibrary& effect_library() {
    static EffectLibrary library;
    return library;
}

std::string search_text(const EffectDefinition& effect) {
    return fmt::format("{} {} {} {} {}", effect.name, effect.preset_of, effect.summary, effect.technique, effect.game);
}

const EffectDefinition& find_effect(std::string_view name) {
    const auto& effects = built_in_effects();  // First, so that playing an effect does not read the presets.
    const auto found = std::ranges::find(effects, folded(name), &EffectDefinition::name);
    return found != effects.end() ? *found : effect_library().find(name);
}

}  // namespace flip98
