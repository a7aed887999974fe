#include "flip98/app/reports/timed_run.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "flip98/base/parallel.hpp"
#include "flip98/base/text.hpp"
#include "flip98/timing/meter.hpp"

namespace flip98 {
namespace {

constexpr std::size_t most_values = 64;

struct Variant {
    std::string setting;
    std::shared_ptr<const Source> source;
};

std::vector<Variant> with_each_value(const Source& plain, std::vector<std::string> settings, std::size_t place) {
    const Setting list = Setting::of(settings[place]);
    const std::vector<std::string> values = split_list(list.value);
    if (values.size() > most_values) throw UsageError{"a parameter may have a list of at most {} values", most_values};
    std::vector<Variant> variants;
    for (const std::string& value : values) {
        settings[place] = fmt::format("{}={}", list.key, value);
        variants.push_back({settings[place], std::make_shared<const Source>(plain.with_settings(settings))});
    }
    return variants;
}

/// A value such as a rectangle has commas of its own, so a setting is a list only if it will not do whole.
std::vector<Variant> variants_of(SourceOptions options) {
    const std::vector<std::string> settings = std::exchange(options.effect.settings, {});
    const Source plain{std::move(options)};
    std::string fault;
    try {
        return {{"", std::make_shared<const Source>(plain.with_settings(settings))}};
    } catch (const Error& error) {
        fault = error.what();
    }
    int lists = 0;
    for (std::size_t place = 0; place < settings.size(); ++place) {
        if (split_list(settings[place]).size() < 2) continue;
        try {
            return with_each_value(plain, settings, place);
        } catch (const Error& error) {
            if (++lists == 1) fault = error.what();
        }
    }
    throw Error{"{}{}", fault, lists > 1 ? "; only one parameter may have a list of values" : ""};
}

std::string title_of(const SourceOptions& options) {
    if (options.effect.name.empty()) return options.script.name;
    std::vector<std::string> words{options.effect.name};
    words.insert(words.end(), options.effect.settings.begin(), options.effect.settings.end());
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace

Comparison compare(const SourceOptions& options, int reserved_percent) {
    const std::vector<Variant> variants = variants_of(options);
    std::vector<TimedRun> runs;
    for (const Profile& machine : variants.front().source->machines()) {
        for (const Variant& variant : variants) runs.push_back({variant.source, machine, variant.setting});
    }
    std::vector<std::string> faults(runs.size());
    in_parallel(runs.size(), [&](std::size_t number) {
        TimedRun& run = runs[number];
        const Host host{.warn = [&](std::string_view warning) { run.warnings.emplace_back(warning); }};
        try {
            run.timing = time_stage(run.machine, [&](const Profile& machine, BusLog* log) {
                return run.source->stage(machine, host, log);
            });
        } catch (const Error& error) {
            faults[number] = error.what();
        }
    });

    Comparison comparison{title_of(options), reserved_percent};
    for (std::size_t number = 0; number < runs.size(); ++number) {
        if (faults[number].empty()) {
            comparison.runs.push_back(std::move(runs[number]));
        } else {
            comparison.refusals.push_back(fmt::format("{} is left out: {}", runs[number].label(), faults[number]));
        }
    }
    if (comparison.runs.empty()) throw Error{"{}", faults.front()};
    return comparison;
}

}  // namespace flip98
