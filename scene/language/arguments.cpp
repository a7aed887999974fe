#include "flip98/scene/language/arguments.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/scene/language/evaluator.hpp"
#include "flip98/scene/language/literals.hpp"
#include "flip98/scene/limits.hpp"

namespace flip98::language {
namespace {

using Type = CommandArgument::Type;
using Use = CommandArgument::Use;

/// Whether a value of this type could be mistaken for KEY=VALUE.
bool may_hold_equals(Type type) {
    return type == Type::file || type == Type::text || type == Type::setting || type == Type::assignment;
}

std::string take_file_name(Cursor& cursor) {
    const Cursor start = cursor;
    const bool quoted = cursor.accept('"');
    std::string name;
    for (; quoted ? cursor.peek() != '"' : !cursor.at_break(); cursor.advance()) {
        if (cursor.peek() == 0) start.fail("this quote is not closed");
        name += cursor.raw();
    }
    if (quoted) cursor.advance();
    return name;
}

/// A bare number that makes no sense in its unit: a part of a frame or of a millisecond, or one that is far too large.
void refuse_slip_of_unit(const CommandArgument& argument, const std::string& word, const Cursor& start) {
    if (word.find_first_not_of("0123456789.") != std::string::npos || !duration_literal(word, argument.unit)) return;
    const bool in_seconds = argument.unit == std::chrono::seconds{1};
    if (in_seconds && parse_integer(word).value_or(0) > argument.highest_bare) {
        start.fail(fmt::format("a bare number is seconds here; write {0}ms, or {0}s if you mean that", word));
    }
    if (in_seconds || word.find('.') == std::string::npos) return;
    const bool in_frames = argument.unit == Frames{1};
    start.fail(fmt::format("a bare number is {1} here; write {0}s, or {0}{2} if you mean that", word,
                           in_frames ? "frames" : "milliseconds", in_frames ? "f" : "ms"));
}

}  // namespace

void ArgumentParser::parse(int command_column) {
    const auto& arguments = command_.arguments;
    std::size_t place = 0;
    const auto next = [&] {
        return place < arguments.size() && arguments[place].use != Use::named ? &arguments[place] : nullptr;
    };
    const auto is_needed = [&] {
        return next() && !given_[place] && (next()->use == Use::required || next()->use == Use::repeated);
    };
    for (cursor_.skip_spaces(); !cursor_.at_end(); cursor_.skip_spaces()) {
        if (cursor_.peek() == '#' && command_.opens_block()) break;
        if (!take_named(next(), is_needed())) {
            if (!next()) refuse_surplus(place > 0 && arguments[place - 1].type == Type::text);
            const bool has_comma = take_by_place(place);
            if (!arguments[place].is_many()) ++place;
            if (has_comma) continue;
        }
        if (!cursor_.at_break()) refuse_surplus(false);
    }
    if (is_needed()) {
        throw LineError{command_column, fmt::format("{} is missing; write {}", next()->shown_name(), command_.usage())};
    }
    code_.item(Item::end(varies_));
}

void ArgumentParser::parse_prose(const char* end) {
    spell_out(0, end, [&] { return cursor_.rest().data() >= end; });
    code_.item(Item::end(varies_));
}

/// Gives true if a comma follows, where one may.
bool ArgumentParser::take_by_place(std::size_t place) {
    if (count_ < std::ssize(columns_)) columns_[count_] = cursor_.column();
    values(place);
    ++count_;
    return command_.arguments[place].or_comma && cursor_.accept(',');
}

bool ArgumentParser::take_named(const CommandArgument* next, bool needed) {
    if (!cursor_.at_letter() || (needed && next->type == Type::file)) return false;
    Cursor ahead = cursor_;
    std::string key{ahead.plain_name()};
    ahead.skip_ascii(key.size());
    for (; ahead.at_letter() || ahead.at_digit(); ahead.advance()) key += ahead.peek();
    if (key == "color") key = "colour";
    const bool has_value = ahead.peek() == '=' && ahead.peek_next() != '=';

    const auto& arguments = command_.arguments;
    const auto found = std::ranges::find_if(
        arguments, [&](const CommandArgument& argument) { return argument.use == Use::named && argument.name == key; });
    const bool is_flag = found != arguments.end() && found->type == Type::flag;
    if (is_flag ? needed || !ahead.at_break() : found == arguments.end() || !has_value) {
        if (!has_value || (next && may_hold_equals(next->type))) return false;
        const std::string_view hint = next && command_.opens_block() ? "compare with ==, or write" : "write";
        cursor_.fail(fmt::format("{} does not belong here; {} {}", cursor_.cited(), hint, command_.usage()));
    }

    const std::size_t place = found - arguments.begin();
    if (given_[place]) cursor_.fail(fmt::format("'{}' is given twice", key));
    const Cursor start = std::exchange(cursor_, ahead);
    if (is_flag) {
        given_[place] = true;
        constant(place, 1, start);
        return true;
    }
    cursor_.advance();
    if (cursor_.at_break()) start.fail(fmt::format("{}= needs its value, with no space before it", key));
    values(place);
    return true;
}

void ArgumentParser::values(std::size_t place) {
    const CommandArgument& argument = command_.arguments[place];
    const Cursor start = cursor_;
    given_[place] = true;
    value(place);
    int count = 1;
    for (; argument.most > 1 && cursor_.accept(','); ++count) {
        cursor_.skip_spaces();
        value(place);
    }
    if (count < argument.fewest || count > argument.most) {
        const std::string more = argument.most > argument.fewest ? fmt::format(" to {}", argument.most) : "";
        start.fail(fmt::format("{} takes {}{} values with commas between them, not {}; write {}", argument.shown_name(),
                               argument.fewest, more, count, command_.usage()));
    }
}

void ArgumentParser::value(std::size_t place) {
    switch (command_.arguments[place].type) {
        case Type::duration: duration(place); break;
        case Type::colour: colour(place); break;
        case Type::choice: choice(place); break;
        case Type::text:
        case Type::setting: text(place); break;
        case Type::name:
        case Type::local: name(place); break;
        case Type::file: file(place); break;
        case Type::number: command_.arguments[place].or_colour ? colour(place) : computed(place); break;
        case Type::assignment:
        case Type::flag: computed(place); break;
    }
}

/// A trace is millions of these, and each would otherwise be an expression to be compiled and worked out.
bool ArgumentParser::take_plain_number(std::size_t place) {
    const std::string_view digits = cursor_.at_digit() ? cursor_.plain_name() : "";
    const std::string_view after = cursor_.rest().substr(digits.size());
    const auto begins_argument = [](char byte) { return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z'); };
    const bool stands_alone = after.empty() || (after.size() > 1 && after[0] == ' ' && begins_argument(after[1]));
    const std::optional<std::int64_t> number = stands_alone ? parse_integer(digits) : std::nullopt;
    if (!number) return false;
    constant(place, *number, cursor_);
    cursor_.skip_ascii(digits.size());
    return true;
}

/// What can be worked out at once is, so that it is checked with the script.
void ArgumentParser::computed(std::size_t place, Duration unit) {
    const Type type = command_.arguments[place].type;
    if (type == Type::number && take_plain_number(place)) return;
    const Cursor start = cursor_;
    const std::size_t address = code_.address();
    code_.item(Item::of(place, false));
    ExpressionParser parser{cursor_, code_, around_.names};
    type == Type::assignment ? parser.assignment() : parser.expression();
    if (type == Type::duration) {
        const std::string suffix = cursor_.take_name();
        if (!suffix.empty()) unit = unit_named(suffix).value_or(Duration{});
        if (unit == Duration{}) start.fail(fmt::format("{} needs a unit, as in (n)f, (n)s or (n)ms", start.cited()));
        code_.op(Op::scale, unit.count());
    }
    code_.op(Op::end);
    varies_ = varies_ || parser.varies();
    if (parser.varies()) return;

    try {
        CodeReader operations{code_.code(), address + 1};
        const std::int64_t value = evaluate(operations, nullptr);
        code_.drop_from(address);
        constant(place, value, start);
    } catch (const Error& error) {
        start.fail(error.what());
    }
}

void ArgumentParser::duration(std::size_t place) {
    const Duration bare = command_.arguments[place].unit;
    const Cursor start = cursor_;
    Cursor ahead = cursor_;
    std::string word;
    for (; ahead.at_digit() || ahead.at_letter() || ahead.peek() == '.'; ahead.advance()) word += ahead.peek();
    const bool may_go_on = parse_integer(word) && bare != Duration{};
    if (bare != Duration{} && ahead.at_break()) refuse_slip_of_unit(command_.arguments[place], word, start);
    if (may_go_on || (!start.at_digit() && start.peek() != '.')) {
        computed(place, bare);
        return;
    }
    const std::optional<std::int64_t> value = duration_literal(word, bare);
    if (!value) refuse(place, start);
    cursor_ = ahead;
    constant(place, *value, start);
}

void ArgumentParser::colour(std::size_t place) {
    const Cursor start = cursor_;
    Cursor ahead = cursor_;
    const bool is_hex = ahead.accept('#');
    if (const std::optional<std::int64_t> value =
            colour_literal(std::string{is_hex ? "#" : ""}.append(ahead.take_name()))) {
        cursor_ = ahead;
        code_.item(Item::of(place, true));
        code_.number(command_.arguments[place].or_colour ? ~*value : *value);
    } else if (is_hex) {
        refuse(place, start);
    } else {
        computed(place);
    }
}

void ArgumentParser::choice(std::size_t place) {
    const CommandArgument& argument = command_.arguments[place];
    const Cursor start = cursor_;
    std::string word;
    for (; !cursor_.at_break() && cursor_.peek() != ','; cursor_.advance()) word += cursor_.peek();
    const auto found = std::ranges::find(argument.choices, word);
    if (found == argument.choices.end()) {
        start.fail(unknown_name(argument.name, Cursor{start}.take_word(), argument.choices));
    }
    constant(place, found - argument.choices.begin(), start);
}

void ArgumentParser::name(std::size_t place) {
    const CommandArgument& argument = command_.arguments[place];
    const Cursor start = cursor_;
    const std::string word = cursor_.take_name();
    if (argument.kind == kind::picture && !argument.defines && (word.empty() || !cursor_.at_break()) &&
        Cursor{start}.take_word().find_first_of("./\\\"") != std::string::npos) {
        start.fail(
            fmt::format("{} is a file; name it first with #picture NAME FILE, and give that name here", start.cited()));
    }
    if (word.empty() || (argument.type == Type::local && start.at_digit())) refuse(place, start);
    if (argument.type == Type::local) {
        if (locals_.size() == limits::nesting)
            start.fail(fmt::format("at most {} variables may stand here", limits::nesting));
        locals_.push_back(word);
        return;
    }
    Names& names = around_.names;
    subject_ = argument.defines ? names.define(argument.kind, word) : names.use(argument.kind, word, start.column());
    constant(place, subject_, start);
}

void ArgumentParser::file(std::size_t place) {
    const CommandArgument& argument = command_.arguments[place];
    const Cursor start = cursor_;
    const std::string name = take_file_name(cursor_);
    if (const auto colour = argument.or_colour ? colour_literal(folded(name)) : std::nullopt) {
        constant(place, ~*colour, start);
        return;
    }
    try {
        const SceneFile& found = around_.files.find(around_.folder, name);
        if (argument.load) argument.load(found);
        subject_ = found.number();
    } catch (const Error& error) {
        start.fail(error.what());
    }
    constant(place, subject_, start);
}

/// A quote begins a stretch with spaces in it anywhere in the word, for the sake of KEY="A B".
void ArgumentParser::text(std::size_t place) {
    const Cursor start = cursor_;
    bool quoted = false;
    spell_out(place, nullptr, [&] {
        while (cursor_.accept('"')) {
            if (quoted && cursor_.peek() == '"') return false;
            quoted = !quoted;
        }
        if (quoted && cursor_.peek() == 0) start.fail("this quote is not closed");
        return !quoted && cursor_.at_break();
    });
}

template <typename AtEnd>
void ArgumentParser::spell_out(std::size_t place, const char* known_end, AtEnd at_end) {
    code_.item(Item::of(place, false));
    std::string stretch;
    stretch.reserve(std::min<std::size_t>(cursor_.rest().size(), 256));
    const int column = cursor_.column();
    Cursor stretch_start = cursor_;
    const auto end_stretch = [&] {
        if (command_.arguments[place].shown) around_.glyphs.require(stretch, stretch_start);
        code_.text(stretch);
        stretch.clear();
    };
    while (!at_end()) {
        const auto is_plain = [](char byte) { return byte != '{' && byte != '}'; };
        if (const std::string_view run = known_end ? cursor_.ascii_run(is_plain) : ""; !run.empty()) {
            const std::string_view taken = run.substr(0, known_end - run.data());
            stretch += taken;
            cursor_.skip_ascii(taken.size());
            continue;
        }
        const std::string_view character = cursor_.raw();
        cursor_.advance();
        const bool doubled = (character == "{" || character == "}") && cursor_.raw() == character;
        if (doubled) cursor_.advance();
        if (doubled || character != "{") {
            stretch += character == "\t" ? " " : character;
            continue;
        }
        end_stretch();
        ExpressionParser parser{cursor_, code_, around_.names};
        try {
            parser.insertion();
        } catch (LineError& error) {
            error.message += "; a brace that is just text is written {{";
            throw;
        }
        varies_ = varies_ || parser.varies();
        stretch_start = cursor_;
    }
    try {
        const auto check = command_.arguments[place].check_text;
        if (check && stretch_start.column() == column) check(stretch);
    } catch (const Error& error) {
        stretch_start.fail(error.what());
    }
    end_stretch();
    code_.op(Op::end);
}

void ArgumentParser::constant(std::size_t place, std::int64_t value, const Cursor& start) {
    const CommandArgument& argument = command_.arguments[place];
    if (!argument.admits(value)) start.fail(argument.refusal(value));
    code_.item(Item::of(place, true));
    code_.number(value);
}

void ArgumentParser::refuse_surplus(bool after_text) const {
    cursor_.fail(fmt::format("{} does not belong here; {}write {}", cursor_.cited(),
                             after_text ? "a text with spaces needs \"quotes\" round it; " : "", command_.usage()));
}

void ArgumentParser::refuse(std::size_t place, const Cursor& start) const {
    const CommandArgument& argument = command_.arguments[place];
    start.fail(fmt::format("{} must be {}, not {}", argument.shown_name(), argument.range(), start.cited()));
}

}  // namespace flip98::language
