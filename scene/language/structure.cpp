#include "flip98/scene/language/structure.hpp"

#include "flip98/base/error.hpp"
#include "flip98/scene/limits.hpp"

namespace flip98::language {
namespace {

/// The flow enters such a block only by being sent there, and leaves it only by its end.
bool is_sealed(const Block& block) {
    return block.opener->role == Role::subroutine || block.opener->role == Role::background;
}

int number_of(const Command& command) { return static_cast<int>(&command - all_commands().data()); }

}  // namespace

int Structure::prepare(const Command& opener) {
    if (open_.size() >= limits::nesting) throw Error{"blocks may be nested at most {} deep", limits::nesting};
    program_.blocks.push_back({&opener, innermost(), static_cast<int>(names_.locals().size()), 0, code_.address()});
    return static_cast<int>(program_.blocks.size()) - 1;
}

void Structure::enter(Open open, const std::vector<std::string>& locals) {
    Block& block = program_.blocks[open.block];
    block.body = code_.address();
    block.variables = static_cast<int>(locals.size());
    std::vector<std::string>& slots = names_.locals();
    slots.resize(slots.size() + Block::own_slots);
    slots.insert(slots.end(), locals.begin(), locals.end());
    open_.push_back(std::move(open));
}

void Structure::close() {
    if (open_.empty()) throw Error{"there is no block for this #end to close; remove it"};
    for (bool more = true; more;) {
        const Open& open = open_.back();
        more = open.chained;
        if (const Command* const closer = find_command(program_.blocks[open.block].opener->closer)) {
            code_.header({number_of(*closer), open.line, open.column, open.block});
            code_.item(Item::end(false));
        }
        leave();
    }
    note_progress();
}

void Structure::turn_to_alternative(const Command& otherwise, Open open) {
    if (open_.empty() || program_.blocks[innermost()].opener->role != Role::condition) {
        throw Error{"this belongs between an #if that is alone on its line and its #end, before any #else"};
    }
    open.chained = open_.back().chained;
    code_.header({number_of(otherwise), open.line, open.column, static_cast<int>(program_.blocks.size())});
    code_.item(Item::end(false));
    leave();
    open.block = prepare(otherwise);
    enter(std::move(open), {});
}

void Structure::abandon() {
    while (!open_.empty()) leave();
}

void Structure::leave() {
    Block& block = program_.blocks[innermost()];
    block.after = code_.address();
    names_.locals().resize(block.first_slot);
    open_.pop_back();
}

int Structure::enclosing(Role role) const {
    for (int number = innermost(); number != 0; number = program_.blocks[number].parent) {
        if (program_.blocks[number].opener->role == role) return number;
        if (is_sealed(program_.blocks[number])) break;
    }
    return 0;
}

void Structure::require_reach(int from, const Symbol& label) const {
    for (int number = from; number != label.block; number = program_.blocks[number].parent) {
        if (number == 0) {
            throw Error{"the label '{}' is inside the block of a {}, which a jump cannot enter; move it out",
                        label.name, program_.blocks[label.block].opener->name};
        }
        if (const Block& block = program_.blocks[number]; is_sealed(block)) {
            throw Error{"the label '{}' is outside this {}, which a jump cannot leave; jump to a label before its #end",
                        label.name, block.opener->name};
        }
    }
}

void Structure::require_progress(std::size_t since, std::string_view loop) const {
    if (last_progress_ <= since)
        throw Error{"{} takes no time and never ends; put a wait such as #vsync into it", loop};
}

}  // namespace flip98::language
