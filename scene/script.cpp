#include "flip98/scene/script.hpp"

#include <algorithm>
#include <utility>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {
namespace {

using Type = CommandArgument::Type;
using Use = CommandArgument::Use;

/// A word for a message: cut if it is long, and with a hint if it has characters that no command does.
std::string cited(std::string_view word) {
    constexpr std::size_t longest = 40;
    const bool foreign = std::ranges::any_of(word, [](char byte) { return (byte & 0x80) != 0 || byte < ' '; });
    return foreign ? "a word that is not ASCII (is the file UTF-8?)" : fmt::format("'{}'", word.substr(0, longest));
}

const Command& find_command(const Token& token) {
    const std::string name = folded(token.text);
    const auto& commands = script_commands();
    if (const auto found = std::ranges::find(commands, name, &Command::name); found != commands.end()) return *found;
    if (name.starts_with('#') && name.size() > 1)
        throw LineError{token.column, unknown_name("command", name, names_of(commands))};
    throw LineError{token.column,
                    fmt::format("expected a command such as #out, or a comment after ##, not {}", cited(name))};
}

}  // namespace

Script::Script(const std::filesystem::path& path, const Profile& machine)
    : Script{read_file(path, most_bytes), path, machine} {}

Script::Script(Bytes text, std::filesystem::path path, const Profile& machine)
    : path_{std::move(path)}, text_{std::move(text)} {
    check(machine);
}

void Script::check(const Profile& machine) {
    Reader reader{*this};
    Frames waited{};
    while (errors_.size() < most_errors) {
        try {
            if (!reader.next_line()) return;
            for (const Statement& statement : reader.statements()) check(statement, machine, waited);
        } catch (const LineError& error) {
            errors_.push_back(reader.located(error.message, error.column));
        } catch (const Error& error) {
            errors_.push_back(reader.located(error.what()));
        }
    }
    errors_.push_back(reader.located("too many errors; the rest of the file was not checked"));
}

void Script::check(const Statement& statement, const Profile& machine, Frames& waited) {
    if (const auto* out = std::get_if<op::Out>(&statement.operation)) {
        require_hardware(machine, *out);
    } else if (const auto* vsync = std::get_if<op::Vsync>(&statement.operation)) {
        waited += Frames{vsync->count};
        if (waited <= longest) return;
        waited = {};
        throw Error{"{}", too_long};
    } else if (std::holds_alternative<op::Start>(statement.operation) && std::exchange(has_start_, true)) {
        throw Error{"#start stands only once in a script; remove one"};
    }
}

std::vector<std::filesystem::path> Script::files() const {
    std::vector paths{path_};
    for (const auto& [name, bytes] : data_files_) paths.push_back(path_of(name));
    return paths;
}

std::filesystem::path Script::path_of(std::string name) const {
    std::ranges::replace(name, '\\', '/');
    return path_.parent_path() / name;
}

std::span<const std::uint8_t> Script::data_file(std::string_view name) const {
    if (const auto found = data_files_.find(name); found != data_files_.end()) return found->second;
    Bytes bytes = read_file(path_of(std::string{name}), most_bytes - data_bytes_);
    data_bytes_ += bytes.size();
    return data_files_.emplace(name, std::move(bytes)).first->second;
}

Script::Reader::Reader(const Script& script)
    : script_{script}, rest_{without_bom(as_text(script.text_), script.path_.string())} {}

bool Script::Reader::next_line() {
    if (rest_.empty()) return false;
    ++line_;
    statements_.clear();
    const std::string_view line = take_line(rest_);
    if (line.size() > longest_line) throw LineError{1, fmt::format("a line may have at most {} bytes", longest_line)};
    split_line(line, tokens_);
    if (tokens_.empty()) return true;

    const Command& command = find_command(tokens_[0]);
    read_arguments(command);
    command.translate(values_, statements_);
    return true;
}

std::string Script::Reader::located(std::string_view message, int column) const {
    return fmt::format("{}:{}:{}: {}", script_.path_.string(), line_, column != 0 ? column : tokens_[0].column,
                       message);
}

void Script::Reader::read_arguments(const Command& command) {
    values_.given = {};
    values_.repeated.clear();
    const auto& arguments = command.arguments;
    std::size_t place = 0;
    for (const Token& token : std::span{tokens_}.subspan(1)) {
        const std::string word = folded(token.text);
        const bool has_place = place < arguments.size() && arguments[place].use != Use::named;
        const bool is_needed = has_place && !values_.given[place];
        if (!is_needed && !(has_place && parse_integer(word))) {
            read_named(command, token, word);
            continue;
        }
        read_value(arguments[place], place, token, word);
        if (arguments[place].use != Use::repeated) ++place;
    }
    const bool complete = place == arguments.size() || values_.given[place] || arguments[place].use == Use::optional ||
                          arguments[place].use == Use::named;
    if (!complete) throw Error{"{} is missing; write {}", arguments[place].name, command.usage()};
}

void Script::Reader::read_named(const Command& command, const Token& token, const std::string& word) {
    const std::size_t equals = word.find('=');
    const auto argument = std::ranges::find(command.arguments, word.substr(0, equals), &CommandArgument::name);
    if (argument == command.arguments.end() || (argument->type == Type::flag) != (equals == std::string::npos)) {
        throw LineError{token.column, fmt::format("{} does not belong here; write {}", cited(word), command.usage())};
    }
    const std::size_t place = argument - command.arguments.begin();
    if (values_.given[place]) throw LineError{token.column, fmt::format("'{}' is given twice", argument->name)};
    read_value(*argument, place, token, std::string_view{word}.substr(equals + 1));
}

void Script::Reader::read_value(const CommandArgument& argument, std::size_t place, const Token& token,
                                std::string_view word) {
    std::int64_t value = 0;
    if (argument.type == Type::number) {
        value = parse_integer(word).value_or(-1);
        if (value < 0 || value > argument.highest) {
            throw LineError{token.column, fmt::format("{0} must be a number from 0 to {1} ({1:#x}), not {2}",
                                                      argument.name, argument.highest, cited(word))};
        }
    } else if (argument.type == Type::instruction) {
        value = std::ranges::find(instruction_names, word) - instruction_names.begin();
        if (value == instruction_count) {
            throw LineError{token.column,
                            unknown_name("instruction", word, {instruction_names.begin(), instruction_names.end()})};
        }
    } else if (argument.type == Type::file) {
        try {
            values_.file = script_.data_file(token.text);
        } catch (const Error& error) {
            throw LineError{token.column, error.what()};
        }
    }
    values_.given[place] = value;
    if (argument.use == Use::repeated) values_.repeated.push_back(value);
}

}  // namespace flip98
