#pragma once

#include <string>
#include <vector>

#include "flip98/scene/commands.hpp"
#include "flip98/scene/language/code.hpp"
#include "flip98/scene/language/names.hpp"

namespace flip98::language {

/// The blocks that are open while a script is read. It throws an Error for a command that does not fit into them.
class Structure {
public:
    struct Open {
        int block;
        int line;
        int column;
        std::string text;
        /// An #else_if, whose #end also closes the block around it.
        bool chained = false;
    };

    Structure(Program& program, Names& names) : program_{program}, names_{names}, code_{program.code} {}

    int innermost() const { return open_.empty() ? 0 : open_.back().block; }
    const std::vector<Open>& open_blocks() const { return open_; }

    /// Gives a number to the block of a command that is about to be written.
    int prepare(const Command& opener);
    /// Once that command has been written.
    void enter(Open open, const std::vector<std::string>& locals);
    /// Writes the command that ends the innermost block, if it needs one.
    void close();
    /// Ends the innermost block, an #if, with a command that passes over the new one.
    void turn_to_alternative(const Command& otherwise, Open open);
    void abandon();

    /// The innermost block of this role that the flow can leave from here, or 0.
    int enclosing(Role role) const;
    /// Throws an Error unless a jump may go from within a block to a label.
    void require_reach(int from, const Symbol& label) const;

    /// Notes a command that may take time or leave a loop.
    void note_progress() { last_progress_ = code_.address(); }
    /// Throws an Error if there has been none since this address, and an unconditional jump goes back there.
    void require_progress(std::size_t since, std::string_view loop) const;

private:
    void leave();

    Program& program_;
    Names& names_;
    CodeWriter code_;
    std::vector<Open> open_;
    std::size_t last_progress_ = 0;
};

}  // namespace flip98::language
