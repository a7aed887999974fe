#pragma once

#include <deque>
#include <unordered_set>

#include "flip98/scene/language/arguments.hpp"
#include "flip98/scene/language/lines.hpp"
#include "flip98/scene/language/problems.hpp"
#include "flip98/scene/language/structure.hpp"
#include "flip98/scene/script.hpp"

namespace flip98::language {

/// Reads a script, and every file that it changes to, into a Program. It goes on after an error.
class Compiler {
public:
    Compiler(const Script& script, Program& program, Problems& problems);

    void compile(SourceLines& lines);

private:
    /// A name on some line, to be judged when all have been defined.
    struct Reference {
        int symbol;
        int source;
        Place place;
        int block;
        int arguments;
        std::size_t kept_line;
    };

    void compile_file(SourceLines& lines, const std::filesystem::path& folder);
    void compile_next_file(const SceneFile& file);
    void compile_line();
    void prose(Cursor& cursor);
    void statement(Cursor& cursor);
    void alternative(const Command& command, Cursor& cursor);
    void open_block(const Command& command, Cursor& cursor, bool chained = false);
    void close_block();
    void write(const Command& command, ArgumentParser& arguments, int block = 0);
    void check(const Command& command, const ArgumentParser& arguments, std::size_t address);
    void note(const Command& command, const ArgumentParser& arguments, std::size_t address);
    void place_symbol(int symbol, std::size_t address, int block);
    void add_waiting(std::size_t address);
    void heading(const Command& command, int block = 0);

    void keep_references(int arguments);
    void judge(const Reference& reference, std::string_view line);
    void report(int column, std::string_view message);

    const Script& script_;
    Program& program_;
    Problems& problems_;
    CodeWriter code_;
    Names names_;
    Structure structure_;
    GlyphCheck glyphs_;
    Surroundings around_;
    CommandValues values_;

    int source_ = 0;
    Place place_;
    std::string_view line_;
    std::deque<const SceneFile*> files_to_read_;
    std::vector<Reference> references_;
    std::vector<std::string> kept_lines_;
    /// The waits so far, for as long as the script runs straight through.
    std::optional<Frames> waited_ = Frames{};
    std::unordered_set<std::string> passed_;
    std::vector<int> endless_loops_;
};

}  // namespace flip98::language
