#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "flip98/base/files.hpp"
#include "flip98/machine/profile.hpp"
#include "flip98/scene/commands.hpp"
#include "flip98/scene/tokens.hpp"

namespace flip98 {

/// A .scn script and its data files, checked against one machine. It keeps the text, which is far smaller than the
/// statements would be, and reads each line again as it runs.
class Script {
public:
    /// For the text, and for all its data files together.
    static constexpr std::size_t most_bytes = 256 * mebibyte;
    static constexpr std::size_t longest_line = mebibyte;
    static constexpr std::chrono::hours longest{1};
    static constexpr std::string_view too_long = "the script would last longer than the limit of one hour";
    static constexpr std::size_t most_errors = 100;

    /// Throws an Error only if the file cannot be read as text. See `errors`.
    Script(const std::filesystem::path& path, const Profile& machine);
    /// From memory. `path` is for messages, and for finding data files.
    Script(Bytes text, std::filesystem::path path, const Profile& machine);

    /// Each as "file:line:column: what is wrong".
    const std::vector<std::string>& errors() const { return errors_; }
    const std::filesystem::path& path() const { return path_; }
    /// The script itself, and its data files.
    std::vector<std::filesystem::path> files() const;
    bool has_start() const { return has_start_; }

    /// Goes through a script a line at a time.
    class Reader {
    public:
        explicit Reader(const Script& script);

        /// False at the end. Throws a LineError for a line that is wrong.
        bool next_line();
        std::span<const Statement> statements() const { return statements_; }
        /// A message with this line's place before it. The default column is the command's.
        std::string located(std::string_view message, int column = 0) const;

    private:
        void read_named(const Command& command, const Token& token, const std::string& word);
        void read_value(const CommandArgument& argument, std::size_t place, const Token& token, std::string_view word);
        void read_arguments(const Command& command);

        const Script& script_;
        std::string_view rest_;
        int line_ = 0;
        std::vector<Token> tokens_;
        CommandValues values_;
        std::vector<Statement> statements_;
    };

private:
    void check(const Profile& machine);
    void check(const Statement& statement, const Profile& machine, Frames& waited);
    std::filesystem::path path_of(std::string name) const;
    std::span<const std::uint8_t> data_file(std::string_view name) const;

    std::filesystem::path path_;
    Bytes text_;
    std::vector<std::string> errors_;
    bool has_start_ = false;
    // Filled while the constructor checks the lines, and only looked up afterwards.
    mutable std::map<std::string, Bytes, std::less<>> data_files_;
    mutable std::size_t data_bytes_ = 0;
};

}  // namespace flip98
