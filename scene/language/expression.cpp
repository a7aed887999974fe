#include "flip98/scene/language/expression.hpp"

#include <fmt/core.h>

#include "flip98/base/text.hpp"
#include "flip98/scene/argument.hpp"
#include "flip98/scene/language/literals.hpp"
#include "flip98/scene/limits.hpp"

namespace flip98::language {
namespace {

const Operator* accept_operator(Cursor& cursor) {
    if (cursor.at_digit() || cursor.at_letter() || cursor.at_end()) return nullptr;
    for (const Operator& candidate : operators()) {
        if (candidate.sign[0] == cursor.peek() && cursor.accept(candidate.sign)) return &candidate;
    }
    return nullptr;
}

/// The variable, if the code between these addresses does nothing but read one.
std::optional<int> lone_global(const Bytes& code, std::size_t first, std::size_t end) {
    CodeReader reader{code, first};
    if (reader.op() != Op::global) return std::nullopt;
    const int symbol = reader.small_number();
    return reader.address() == end ? std::optional{symbol} : std::nullopt;
}

}  // namespace

// NOLINTBEGIN(misc-no-recursion): `descend` bounds it.
void ExpressionParser::expression() {
    descend();
    binary(1);
    Cursor ahead = cursor_;
    ahead.skip_spaces();
    if (ahead.accept('?')) {
        cursor_ = ahead;
        const std::size_t otherwise = code_.skip(Op::skip_if_zero);
        bracketed(':');
        const std::size_t done = code_.skip(Op::skip);
        code_.land(otherwise);
        expression();
        code_.land(done);
    }
    --depth_;
}

void ExpressionParser::assignment() {
    const Cursor start = cursor_;
    if (!cursor_.at_letter()) cursor_.fail(fmt::format("expected a variable's name, not {}", cursor_.cited()));
    const std::string name = cursor_.take_name();
    const std::optional<int> slot = names_.find_local(name);
    const int number = slot ? *slot : names_.define(kind::variable, name);
    const bool indexed = cursor_.accept('[');
    if (indexed && slot) start.fail(fmt::format("'{}' belongs to a block, and so has no elements", name));
    if (indexed) bracketed(']');
    const auto for_target = [&](Op local, Op element, Op global) {
        if (slot) return local;
        return indexed ? element : global;
    };

    cursor_.skip_spaces();
    const Cursor sign = cursor_;
    const Operator* const update = accept_operator(cursor_);
    if ((update && !update->apply) || !cursor_.accept('=')) {
        sign.fail(fmt::format("expected = or the like of +=, not {}; write #set {} = 1", sign.cited(), name));
    }
    if (update && indexed) code_.op(Op::duplicate);
    if (update) code_.op(for_target(Op::local, Op::element, Op::global), number);
    expression();
    if (update) code_.op(Op::binary, update - operators().data());
    code_.op(for_target(Op::store_local, Op::store_element, Op::store_global), number);
    varies_ = true;
}

void ExpressionParser::insertion() {
    Cursor ahead = cursor_;
    ahead.skip_spaces();
    const int column = ahead.column();
    const std::string name = ahead.at_letter() ? ahead.take_name() : "";
    ahead.skip_spaces();
    if (name.empty() || names_.find_local(name) || !ahead.accept('}')) {
        bracketed('}');
        code_.op(Op::append_number);
        return;
    }
    cursor_ = ahead;
    code_.op(Op::append_global, names_.use(kind::variable, name, column));
    varies_ = true;
}

void ExpressionParser::bracketed(char closing) {
    ++brackets_;
    expression();
    --brackets_;
    expect(closing);
}

void ExpressionParser::binary(int loosest) {
    const std::size_t left = code_.address();
    unary();
    while (const Operator* const found = take_operator(loosest)) {
        descend();
        if (found->apply) {
            const std::size_t right = code_.address();
            binary(found->binding + 1);
            if (!compare_variables(*found, left, right)) code_.op(Op::binary, found - operators().data());
        } else {
            logical(*found);
        }
        --depth_;
    }
}

/// == and != between two variables are an operation of their own, as those may hold texts.
bool ExpressionParser::compare_variables(const Operator& found, std::size_t left, std::size_t right) {
    if (found.sign != "==" && found.sign != "!=") return false;
    const std::optional<int> first = lone_global(code_.code(), left, right);
    const std::optional<int> second = lone_global(code_.code(), right, code_.address());
    if (!first || !second) return false;
    code_.drop_from(left);
    code_.op(Op::same_globals, *first);
    code_.number(*second);
    if (found.sign == "!=") code_.op(Op::is_zero);
    return true;
}

void ExpressionParser::logical(const Operator& found) {
    const bool is_or = found.sign == "||";
    if (is_or) code_.op(Op::is_zero);
    const std::size_t settled = code_.skip(Op::skip_if_zero);
    binary(found.binding + 1);
    code_.op(Op::is_zero);
    code_.op(Op::is_zero);
    const std::size_t done = code_.skip(Op::skip);
    code_.land(settled);
    code_.op(Op::constant, is_or ? 1 : 0);
    code_.land(done);
}

void ExpressionParser::unary() {
    cursor_.skip_spaces();
    const char sign = cursor_.peek();
    if (sign != '-' && sign != '~' && sign != '!') {
        primary();
        return;
    }
    descend();
    cursor_.advance();
    unary();
    if (sign == '-') code_.op(Op::negate);
    if (sign == '~') code_.op(Op::invert);
    if (sign == '!') code_.op(Op::is_zero);
    --depth_;
}

void ExpressionParser::primary() {
    if (cursor_.accept('(')) {
        bracketed(')');
        return;
    }
    const Cursor start = cursor_;
    const std::string word = cursor_.take_name();
    if (word.empty()) start.fail(fmt::format("expected a number or a variable, not {}", start.cited()));
    if (start.at_digit()) {
        const std::optional<std::int64_t> number = parse_integer(word);
        if (!number || cursor_.peek() == '.') {
            start.fail(fmt::format("{} is no whole number; write one as 168, 0xa8 or 0a8h", start.cited()));
        }
        code_.op(Op::constant, *number);
    } else if (cursor_.accept('(')) {
        call(word, start);
    } else {
        variable(word, start);
    }
}

void ExpressionParser::variable(const std::string& name, const Cursor& start) {
    varies_ = true;
    const bool indexed = cursor_.accept('[');
    if (const std::optional<int> slot = names_.find_local(name)) {
        if (indexed) start.fail(fmt::format("'{}' belongs to a block, and so has no elements", name));
        code_.op(Op::local, *slot);
        return;
    }
    const int symbol = names_.use(kind::variable, name, start.column());
    if (indexed) bracketed(']');
    code_.op(indexed ? Op::element : Op::global, symbol);
}

void ExpressionParser::call(const std::string& name, const Cursor& start) {
    const auto found = std::ranges::find(functions(), name, &Function::name);
    if (found == functions().end()) start.fail(unknown_name("function", name, names_of(functions())));
    int given = 0;
    ++brackets_;
    cursor_.skip_spaces();
    for (bool more = cursor_.peek() != ')'; more; more = cursor_.accept(',')) {
        expression();
        ++given;
        cursor_.skip_spaces();
    }
    --brackets_;
    expect(')');
    if (given != found->arity()) start.fail(fmt::format("write {}({})", name, found->parameters));
    code_.op(Op::function, found - functions().begin());
    varies_ = varies_ || !found->pure;
}
// NOLINTEND(misc-no-recursion)

void ExpressionParser::expect(char character) {
    cursor_.skip_spaces();
    if (!cursor_.accept(character)) cursor_.fail(fmt::format("expected '{}', not {}", character, cursor_.cited()));
}

void ExpressionParser::descend() {
    if (++depth_ <= limits::nesting) return;
    cursor_.fail(
        fmt::format("an expression may be nested at most {} deep; use a variable for a part", limits::nesting));
}

const Operator* ExpressionParser::take_operator(int loosest) {
    Cursor ahead = cursor_;
    ahead.skip_spaces();
    const Operator* const found = accept_operator(ahead);
    if (!found || found->binding < loosest) return nullptr;
    const bool is_sign = found->sign == "-" && brackets_ == 0 && cursor_.peek() == ' ' && ahead.peek() != ' ';
    if (is_sign) return nullptr;
    cursor_ = ahead;
    return found;
}

}  // namespace flip98::language
