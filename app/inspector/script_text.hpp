#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/app/inspector/layout.hpp"
#include "flip98/scene/script.hpp"

namespace flip98::inspector {

/// The lines of a script's files, for showing.
class ScriptText {
public:
    /// An effect has no script, and so no lines.
    explicit ScriptText(const Script* script);

    /// What places in the first file call it. Empty if there is no script.
    const std::string& first_file() const { return first_file_; }
    /// Each file is read when it is first asked for. One that cannot be has no lines.
    const std::vector<std::string>& lines_of(const std::string& file) const;
    /// From 1. Empty if there is no such line.
    std::string_view line(const std::string& file, int number) const;

    /// Those in a comment such as "## inspect: planes palette". Throws an Error with its place for an unknown one.
    std::vector<Panel> panels_asked_for() const;

private:
    std::string first_file_;
    std::string encoding_;
    bool built_in_ = false;
    mutable std::map<std::string, std::vector<std::string>> files_;
};

}  // namespace flip98::inspector
