#include "flip98/scene/language/compiler.hpp"

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/scene/commands/groups.hpp"

namespace flip98::language {
namespace {

const Command& take_command(Cursor& cursor) {
    const Cursor start = cursor;
    cursor.advance();
    const std::string_view plain = start.rest().substr(0, 1 + cursor.plain_name().size());
    if (const Command* const usual = find_command(plain);
        usual != nullptr && start.rest().substr(plain.size()).starts_with(' ')) {
        cursor.skip_ascii(plain.size() - 1);
        return *usual;
    }
    const std::string name = std::string{"#"}.append(cursor.take_name());
    if (name.size() == 1) {
        start.fail("a command's name follows the # at once, and a comment comes after ##; to type a # use #text");
    }
    const Command* const command = find_command(name);
    if (!command) start.fail(unknown_name("command", name, names_of(script_commands())));
    if (!cursor.at_break() && cursor.peek() != '#') cursor.fail(fmt::format("put a space after {}", name));
    return *command;
}

/// Whether the rest of a line of text is nothing but #w, #page and spaces.
bool is_tail_of_text(Cursor cursor) {
    constexpr int most_commands = 4;
    for (int count = 0; count < most_commands && cursor.accept('#'); ++count) {
        if (!cursor.accept("wait") && !cursor.accept("page") && !cursor.accept('w')) return false;
        cursor.skip_spaces();
        if (cursor.at_end()) return true;
    }
    return false;
}

/// Elsewhere in a line of text they would be typed.
void refuse_wait_within_text(const Cursor& start) {
    Cursor cursor = start;
    if (!cursor.accept("#wait") && !cursor.accept("#page") && !cursor.accept("#w")) return;
    if (cursor.at_digit() || (cursor.at_letter() && cursor.peek() != Cursor::foreign)) return;
    start.fail("#w and #page end a line of text; put the rest on the next line, or to type this use #text");
}

/// For a line that is wrong: whether another command seems to follow on it.
bool has_second_command(std::string_view rest) {
    const std::string narrow = narrowed(rest);
    return narrow.find('#') < narrow.find("##");
}

}  // namespace

Compiler::Compiler(const Script& script, Program& program, Problems& problems)
    : script_{script},
      program_{program},
      problems_{problems},
      code_{program.code},
      names_{program},
      structure_{program, names_},
      glyphs_{*script.settings().font},
      around_{names_, script.named_files(), glyphs_, {}},
      values_{script} {}

void Compiler::compile(SourceLines& lines) {
    // Room that is never written to takes no memory, and growing by copies would take twice as much.
    program_.code.reserve(lines.bytes() + lines.bytes() / 4);
    compile_file(lines, script_.path().parent_path());
    for (; !files_to_read_.empty() && !problems_.full(); files_to_read_.pop_front()) {
        compile_next_file(*files_to_read_.front());
    }
    for (const Reference& reference : references_) {
        if (problems_.full()) break;
        judge(reference, kept_lines_[reference.kept_line]);
    }
}

void Compiler::compile_file(SourceLines& lines, const std::filesystem::path& folder) {
    source_ = static_cast<int>(program_.sources.size());
    place_ = {program_.sources.emplace_back(SourceFile{lines.name(), folder, code_.address()}).name};
    names_.begin_file(source_);
    around_.folder = folder;
    for (std::optional<std::string_view> line; !problems_.full() && (line = lines.next());) {
        ++place_.line;
        line_ = *line;
        try {
            compile_line();
        } catch (const LineError& error) {
            report(error.column, error.message);
        } catch (const Error& error) {
            report(place_.column, error.what());
        }
    }
    for (const Structure::Open& open : structure_.open_blocks()) {
        if (open.chained) continue;
        problems_.add(source_, {place_.file, open.line, open.column}, open.text,
                      "this block is not closed; add an #end");
    }
    structure_.abandon();
    heading(*find_command(unlisted::end_of_task));
    code_.item(Item::end(false));
}

void Compiler::compile_next_file(const SceneFile& file) {
    const Script::Settings& settings = script_.settings();
    program_.source_of_file[file.number()] = static_cast<int>(program_.sources.size());
    try {
        SourceLines lines{file.path().string(), as_text(file.bytes()), settings.encoding};
        compile_file(lines, file.path().parent_path());
    } catch (const Error& error) {
        problems_.add(source_, {program_.sources[0].name, 1, 1}, "", error.what());
    }
}

void Compiler::compile_line() {
    place_.column = 1;
    names_.open_uses().clear();
    if (line_.size() > limits::line_bytes) throw Error{"a line may have at most {} bytes", limits::line_bytes};
    Cursor cursor{line_};
    while (cursor.raw() == " " || cursor.raw() == "\t") cursor.advance();
    Cursor first = cursor;
    first.skip_spaces();
    if (first.at_end()) return;
    program_.fingerprint.add(first.rest());
    if (first.peek() == '#') {
        statement(first);
    } else {
        prose(cursor);
    }
}

void Compiler::prose(Cursor& cursor) {
    place_.column = cursor.column();
    const char* end = cursor.rest().data();
    for (Cursor ahead = cursor; !ahead.at_end() && !is_tail_of_text(ahead);) {
        if (ahead.peek() == '#') refuse_wait_within_text(ahead);
        const bool is_space = ahead.peek() == ' ';
        const std::string_view run = is_space ? "" : ahead.ascii_run([](char byte) { return byte != '#'; });
        const std::size_t words = run.find_last_not_of(' ') + 1;
        words > 0 ? ahead.skip_ascii(words) : ahead.advance();
        if (!is_space) end = ahead.rest().data();
    }
    const Command& text = *find_command("#text");
    heading(text);
    ArgumentParser{text, cursor, code_, around_}.parse_prose(end);
    keep_references(0);
    structure_.note_progress();
    for (cursor.skip_spaces(); !cursor.at_end(); cursor.skip_spaces()) {
        place_.column = cursor.column();
        if (cursor.peek() != '#') cursor.fail("a brace is not closed before the end of the text");
        heading(take_command(cursor));
        code_.item(Item::end(false));
    }
}

// NOLINTBEGIN(misc-no-recursion): Structure limits how deep blocks go.
void Compiler::statement(Cursor& cursor) {
    place_.column = cursor.column();
    const Command& command = take_command(cursor);
    if (command.role >= Role::jump && command.role != Role::start) waited_.reset();
    if (command.opens_block()) {
        open_block(command, cursor);
    } else if (command.role == Role::alternative) {
        alternative(command, cursor);
    } else if (command.role == Role::end) {
        close_block();
    } else {
        const int block = command.role == Role::leave_loop ? structure_.enclosing(Role::loop) : 0;
        if (command.role == Role::leave_loop && block == 0) throw Error{"there is no loop here to leave"};
        ArgumentParser arguments{command, cursor, code_, around_};
        write(command, arguments, block);
    }
    cursor.skip_spaces();
    if (!cursor.at_end())
        cursor.fail(fmt::format("{} does not belong here; give it a line of its own", cursor.cited()));
}

void Compiler::alternative(const Command& command, Cursor& cursor) {
    structure_.turn_to_alternative(*find_command("#else"), {0, place_.line, place_.column, std::string{line_}});
    structure_.note_progress();
    if (!command.arguments.empty()) open_block(*find_command("#if"), cursor, true);
}

void Compiler::open_block(const Command& command, Cursor& cursor, bool chained) {
    const bool nested = structure_.innermost() != 0;
    const int block = structure_.prepare(command);
    const std::string_view rest = cursor.rest();
    ArgumentParser arguments{command, cursor, code_, around_};
    const auto enter = [&] {
        // The text is only for saying that the block is not closed.
        std::string text{line_.substr(0, limits::string_bytes)};
        structure_.enter({block, place_.line, place_.column, std::move(text), chained}, arguments.locals());
    };
    try {
        write(command, arguments, block);
        if (nested && command.role == Role::subroutine) throw Error{"a #sub cannot stand inside a block; move it out"};
    } catch (...) {
        // So that its #end is not reported as well.
        if (chained || !has_second_command(rest)) enter();
        throw;
    }
    enter();
    if (command.name == "#repeat" && arguments.count() == 0) endless_loops_.push_back(block);
    if (chained || cursor.at_end()) return;

    const Cursor start = cursor;
    try {
        if (Cursor ahead = cursor; take_command(ahead).role >= Role::alternative) {
            start.fail("this needs a line of its own");
        }
        statement(cursor);
        if (structure_.innermost() != block) start.fail("a block that has an #end begins on a line of its own");
    } catch (...) {
        while (structure_.innermost() >= block) structure_.close();
        throw;
    }
    close_block();
}
// NOLINTEND(misc-no-recursion)

void Compiler::close_block() {
    const int block = structure_.innermost();
    if (!endless_loops_.empty() && endless_loops_.back() == block) {
        endless_loops_.pop_back();
        try {
            structure_.require_progress(program_.blocks[block].body, "this #repeat");
        } catch (const Error& error) {
            const Structure::Open& open = structure_.open_blocks().back();
            problems_.add(source_, {place_.file, open.line, open.column}, open.text, error.what());
        }
    }
    structure_.close();
}

void Compiler::write(const Command& command, ArgumentParser& arguments, int block) {
    const std::size_t address = code_.address();
    heading(command, block);
    arguments.parse(place_.column);
    keep_references(arguments.count() - 1);
    if (command.check && !arguments.varies()) check(command, arguments, address);
    if (command.name == "#vsync" && !arguments.varies()) add_waiting(address);
    note(command, arguments, address);
    if (command.role != Role::timeless && command.role != Role::label) structure_.note_progress();
}

void Compiler::check(const Command& command, const ArgumentParser& arguments, std::size_t address) {
    // A story names the same few effects again and again, and each is slow to check.
    std::string key;
    if (command.uses_screen) {
        CodeReader reader{program_.code, address};
        reader.header();
        key = fmt::format("{} {} {}", command.name, source_, as_text(program_.code).substr(reader.address()));
        if (passed_.contains(key)) return;
    }
    values_.load(address, nullptr);
    try {
        command.check(values_);
    } catch (const ValueError& error) {
        throw LineError{std::max(arguments.column_of(error.value), place_.column), error.what()};
    }
    constexpr std::size_t most_remembered = 1000;
    if (command.uses_screen && passed_.size() < most_remembered) passed_.insert(std::move(key));
}

/// What the command means for the rest of the script.
void Compiler::note(const Command& command, const ArgumentParser& arguments, std::size_t address) {
    switch (command.role) {
        case Role::label: place_symbol(arguments.subject(), address, structure_.innermost()); break;
        case Role::subroutine:
            place_symbol(arguments.subject(), address, static_cast<int>(program_.blocks.size()) - 1);
            break;
        case Role::jump:
            if (const Symbol& label = program_.symbols[arguments.subject()]; label.defined) {
                structure_.require_progress(label.address, fmt::format("the loop back to '{}'", label.name));
            }
            break;
        case Role::leave_call:
            if (structure_.enclosing(Role::subroutine) == 0) throw Error{"there is no #sub here to return from"};
            break;
        case Role::file_change: {
            const SceneFile& file = around_.files[arguments.subject()];
            std::error_code not_on_disk;
            const bool is_first = file.path() == script_.path() || equivalent(file.path(), script_.path(), not_on_disk);
            if (program_.source_of_file.emplace(file.number(), 0).second && !is_first) files_to_read_.push_back(&file);
            break;
        }
        case Role::start:
            if (std::exchange(program_.has_start, true)) throw Error{"#start stands only once in a script; remove one"};
            break;
        default: break;
    }
}

void Compiler::place_symbol(int symbol, std::size_t address, int block) {
    Symbol& placed = program_.symbols[symbol];
    if (placed.line != 0)
        throw Error{"line {} already has the {} '{}'; rename one", placed.line, placed.kind, placed.name};
    placed.line = place_.line;
    placed.address = address;
    placed.block = block;
}

void Compiler::add_waiting(std::size_t address) {
    if (!waited_) return;
    values_.load(address, nullptr);
    *waited_ += Frames{values_.number(0)};
    if (*waited_ <= limits::running_time) return;
    waited_ = Frames{};
    throw Error{"{}", Script::too_long};
}

void Compiler::heading(const Command& command, int block) {
    code_.header({static_cast<int>(&command - all_commands().data()), place_.line, place_.column, block});
}

void Compiler::keep_references(int arguments) {
    bool line_is_kept = false;
    for (const auto [symbol, column] : names_.open_uses()) {
        const Place place{place_.file, place_.line, column};
        const Reference reference{symbol, source_, place, structure_.innermost(), arguments, kept_lines_.size()};
        if (program_.symbols[symbol].defined) {
            judge(reference, line_);
        } else {
            references_.push_back(reference);
            line_is_kept = true;
        }
    }
    if (line_is_kept) kept_lines_.emplace_back(line_);
    names_.open_uses().clear();
}

void Compiler::judge(const Reference& reference, std::string_view line) {
    const Symbol& symbol = program_.symbols[reference.symbol];
    try {
        if (!symbol.defined) throw Error{"{}", names_.unknown(reference.symbol)};
        if (symbol.line == 0) return;
        if (symbol.kind == kind::label) structure_.require_reach(reference.block, symbol);
        const int wanted = program_.blocks[symbol.block].variables;
        if (symbol.kind == kind::subroutine && reference.arguments != wanted) {
            throw Error{"the #sub '{}' on line {} takes {} {}, not {}",
                        symbol.name,
                        symbol.line,
                        wanted,
                        wanted == 1 ? "value" : "values",
                        reference.arguments};
        }
    } catch (const Error& error) {
        problems_.add(reference.source, reference.place, line, error.what());
    }
}

void Compiler::report(int column, std::string_view message) {
    problems_.add(source_, {place_.file, place_.line, column}, line_, message);
    structure_.note_progress();
}

}  // namespace flip98::language
