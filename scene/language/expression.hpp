#pragma once

#include <optional>

#include "flip98/scene/language/code.hpp"
#include "flip98/scene/language/cursor.hpp"
#include "flip98/scene/language/names.hpp"
#include "flip98/scene/language/operations.hpp"

namespace flip98::language {

/// Turns the expression at the cursor into operations, and leaves the cursor just after it. Spaces end it unless an
/// operator follows; outside brackets, a minus with a space before it and none after begins the next argument.
class ExpressionParser {
public:
    ExpressionParser(Cursor& cursor, CodeWriter& code, Names& names) : cursor_{cursor}, code_{code}, names_{names} {}

    void expression();
    /// VARIABLE = EXPRESSION, or += and the like.
    void assignment();
    /// What stands between braces in a text, with the closing one.
    void insertion();

    /// Whether anything so far depends on how the script runs.
    bool varies() const { return varies_; }

private:
    void bracketed(char closing);
    void binary(int loosest);
    bool compare_variables(const Operator& found, std::size_t left, std::size_t right);
    void logical(const Operator& found);
    void unary();
    void primary();
    void variable(const std::string& name, const Cursor& start);
    void call(const std::string& name, const Cursor& start);
    void expect(char character);
    void descend();
    const Operator* take_operator(int loosest);

    Cursor& cursor_;
    CodeWriter& code_;
    Names& names_;
    int depth_ = 0;
    int brackets_ = 0;
    bool varies_ = false;
};

}  // namespace flip98::language
