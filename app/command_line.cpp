#include "flip98/app/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>

#include "flip98/app/listing.hpp"
#include "flip98/app/player.hpp"
#include "flip98/app/render.hpp"
#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {
namespace {

constexpr int failure = 1;
constexpr int bad_usage = 2;

/// CLI11 would read 010 as octal.
template <typename Target>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& target, int lowest, int highest,
                        const std::string& help) {
    const auto parse = [&target, name, lowest, highest](const std::string& text) {
        const std::int64_t number = parse_integer(folded(text)).value_or(lowest - 1);
        if (number < lowest || number > highest) {
            throw CLI::ValidationError{
                fmt::format("{} must be a whole number from {} to {}, not '{}'", name, lowest, highest, text)};
        }
        target = static_cast<int>(number);
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name("N");
}

void add_source_options(CLI::App& command, SourceOptions& source) {
    CLI::Option* script = command.add_option("SCRIPT", source.script, "A .scn script")->type_name("");
    CLI::Option* effect = command.add_option("--effect", source.effect, "An effect instead; see flip98 list effects");
    effect->type_name("NAME")->excludes(script);
    command.add_option("-p,--parameter", source.settings, "One of the effect's parameters")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->needs(effect);
    const auto add_for_effects = [&](const std::string& name, std::string& target, const std::string& type,
                                     const std::string& help) {
        command.add_option(name, target, help)->type_name(type)->excludes(script);
    };
    add_for_effects("--from", source.from, "PICTURE", "The old picture: a PNG, BMP or GIF file, or a colour");
    add_for_effects("--to", source.to, "PICTURE", "The new picture");
    add_for_effects("--fit", source.fit, "RULE",
                    fmt::format("For pictures of another size: {}", fmt::join(fit_names(), ", ")));
    add_for_effects("--gdc", source.gdc_mhz, "MHZ", "The graphics GDC's clock: 2.5 or 5");
    command.add_option("--machine", source.machine, "A machine or a profile file; see flip98 list machines")
        ->type_name("NAME")
        ->capture_default_str();
    command.add_option("--font", source.font, "Your own FONT.ROM or FONT.BMP")->type_name("FILE");
}

/// CLI11 only says that an argument was not expected. This names the nearest one that would have been.
std::string explain_extra(const CLI::App& program) {
    const std::vector<std::string> extras = program.remaining(true);
    const bool has_command = !program.get_subcommands().empty();
    const bool is_option = extras.front().starts_with('-');
    if (has_command && !is_option) return fmt::format("'{}' is one argument too many", extras.front());

    std::vector<std::string> known;
    if (has_command) {
        for (const CLI::Option* option : std::as_const(*program.get_subcommands().front()).get_options()) {
            if (option->nonpositional()) known.push_back(option->get_name());
        }
    } else {
        if (is_option || extras.front().ends_with(".scn"))
            return fmt::format("a command comes first, as in: flip98 play {}", fmt::join(extras, " "));
        for (const CLI::App* command : program.get_subcommands(nullptr)) known.push_back(command->get_name());
    }
    return unknown_name(has_command ? "option" : "command", extras.front(), {known.begin(), known.end()});
}

int complain(int status, std::string_view message) {
    std::cerr << "flip98: " << message << '\n';
    return status;
}

int parse_and_run(int argc, const char* const* argv) {
    CLI::App program{"flip98: the NEC PC-98's display. With no command it plays a tour of the effects.", "flip98"};
    program.set_version_flag("--version", "flip98 " FLIP98_VERSION);
    program.require_subcommand(0, 1);
    SourceOptions source;

    PlayOptions playing;
    CLI::App& play_command = *program.add_subcommand("play", "Play in a window");
    add_source_options(play_command, source);
    CLI::Option* loop = play_command.add_flag("--loop", playing.loop, "Start again at the end");
    play_command.add_flag("--hold", playing.hold, "Keep the last frame until Esc")->excludes(loop);
    play_command.add_flag("--fullscreen", playing.window.full_screen, "Start in full screen");
    play_command.add_flag("--fill", playing.window.fill, "Fill the window smoothly instead of by a whole factor");
    add_number(play_command, "--scale", playing.window.scale, 1, 16, "The window's size, as a factor of 640x400");
    play_command.footer(std::string{controls_help()});

    std::string output;
    RenderOptions rendering;
    constexpr int most_frames = 1'000'000;
    CLI::App& render_command = *program.add_subcommand("render", "Write frames, with no window");
    add_source_options(render_command, source);
    render_command.add_option("-o,--output", output, "A .png file, or - for raw RGBA frames on standard output")
        ->type_name("OUT")
        ->required();
    add_number(render_command, "--frame", rendering.only_frame, 0, most_frames, "Only this frame, counted from 0");
    add_number(render_command, "--frames", rendering.most_frames, 1, most_frames, "Stop after this many frames");

    CLI::App& trace_command = *program.add_subcommand("trace", "Write what a source does on the bus, as a script");
    add_source_options(trace_command, source);
    trace_command.add_option("-o,--output", output, "The script to write")->type_name("FLAT.scn")->required();

    CLI::App& check_command = *program.add_subcommand("check", "Report every error in a script, without running it");
    check_command.add_option("SCRIPT", source.script, "A .scn script")->type_name("")->required();
    check_command.add_option("--machine", source.machine, "The machine that it is meant for")
        ->type_name("NAME")
        ->capture_default_str();

    std::string subject;
    bool as_json = false;
    CLI::App& list_command = *program.add_subcommand("list", "List effects, machines or script commands");
    list_command.add_option("WHAT", subject, "effects, machines or commands")->type_name("")->required();
    list_command.add_flag("--json", as_json, "As a JSON array");

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        return program.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        return complain(bad_usage, program.remaining(true).empty() ? fmt::format("{}; see --help", error.what())
                                                                   : explain_extra(program));
    }

    if ((render_command || trace_command) && source.script.empty() && source.effect.empty()) {
        return complain(bad_usage, "nothing to run: give a script, or --effect NAME");
    }
    if (list_command) {
        std::cout << listing(subject, as_json);
    } else if (check_command) {
        const Script script{source.script, find_profile(source.machine)};
        for (const std::string& error : script.errors()) std::cerr << error << '\n';
        return script.errors().empty() ? 0 : failure;
    } else if (render_command) {
        render(Source{source}, output, rendering);
    } else if (trace_command) {
        trace(Source{source}, output);
    } else {
        play(Source{source}, playing);
    }
    return std::cout.flush() ? 0 : complain(failure, "cannot write to standard output");
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    try {
        return parse_and_run(argc, argv);
    } catch (const std::exception& error) {
        return complain(failure, error.what());
    }
}

}  // namespace flip98
