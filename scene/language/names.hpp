#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "flip98/scene/language/program.hpp"

namespace flip98::language {

/// The names of a script while it is read. One may be used before the line that defines it.
class Names {
public:
    struct Use {
        int symbol;
        int column;
    };

    explicit Names(Program& program) : symbols_{program.symbols} {}

    void begin_file(int source) { source_ = source; }

    /// Each gives the symbol's number.
    int define(std::string_view kind, const std::string& name);
    int use(std::string_view kind, const std::string& name, int column);
    /// The uses on the line being read that cannot be judged until the whole script has been.
    std::vector<Use>& open_uses() { return open_uses_; }
    /// What to say of one that was never defined.
    std::string unknown(int symbol) const;

    /// The variables of the open blocks, by slot. Those without a name are the blocks' own.
    std::vector<std::string>& locals() { return locals_; }
    std::optional<int> find_local(const std::string& name) const;

private:
    int find(std::string_view kind, const std::string& name);

    std::deque<Symbol>& symbols_;
    int source_ = 0;
    std::unordered_map<std::string, int> numbers_;
    std::vector<Use> open_uses_;
    std::vector<std::string> locals_;
};

}  // namespace flip98::language
