// How a subcommand declares its options. It keeps CLI11, which is slow to compile, in one file.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "flip98/app/manual.hpp"
#include "flip98/base/error.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name.
class App;
class Option;
}  // namespace CLI

namespace flip98 {

/// A fault in how the command line is put together. The program exits with 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// One that has been declared. Others are named as they were declared: "--effect", "SCRIPT".
class Option {
public:
    explicit Option(CLI::Option* option) : option_{option} {}

    Option required() const;
    Option needs(const std::string& other) const;
    Option excludes(const std::string& other) const;
    Option shows_default() const;

private:
    CLI::Option* option_;
};

/// A name is "-o,--output", or in capitals for a positional argument. `type` stands for the value in the help.
// NOLINTBEGIN(readability-make-member-function-const): declaring changes the command.
class Options {
public:
    explicit Options(CLI::App& command) : command_{&command} {}

    void summary(const std::string& text);
    void notes(const std::string& text) { manual_.notes = text; }
    /// `line` is what follows "flip98". A test runs it.
    void example(const std::string& line, const std::string& purpose) {
        manual_.examples.push_back({"flip98 " + line, purpose});
    }
    /// Ends the declaration.
    CommandManual document();

    Option flag(const std::string& name, bool& target, const std::string& help);
    Option text(const std::string& name, std::string& target, const std::string& type, const std::string& help);
    /// It may be given again and again. A positional one takes all the words that are left.
    Option texts(const std::string& name, std::vector<std::string>& target, const std::string& type,
                 const std::string& help);

    /// `target` is an int, or an optional one.
    template <typename Target>
    Option number(const std::string& name, Target& target, int lowest, int highest, const std::string& help) {
        return whole_number(name, [&target](int value) { target = value; }, lowest, highest, help);
    }

private:
    Option whole_number(const std::string& name, const std::function<void(int)>& set, int lowest, int highest,
                        const std::string& help);

    CLI::App* command_;
    CommandManual manual_;
};
// NOLINTEND(readability-make-member-function-const)

}  // namespace flip98
