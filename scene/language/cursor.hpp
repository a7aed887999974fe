#pragma once

#include <string>
#include <string_view>

namespace flip98::language {

/// What is wrong at a column of the line being read.
struct LineError {
    int column;
    std::string message;
};

/// Walks a line a character at a time. A copy is a bookmark. It throws a LineError on coming to a control character
/// or to bytes that are not UTF-8, so those may stand in a comment.
class Cursor {
public:
    /// What `peek` gives for a character that has no ASCII form.
    static constexpr char foreign = '\x7F';

    explicit Cursor(std::string_view line) : rest_{line} { look(); }

    /// The character in lower case, with full-width forms as ASCII and all spaces as one kind. 0 at the end.
    char peek() const { return character_; }
    char peek_next() const {
        Cursor next = *this;
        next.advance();
        return next.peek();
    }
    /// The character as it stands in the line.
    std::string_view raw() const { return rest_.substr(0, length_); }
    std::string_view rest() const { return rest_; }
    int column() const { return column_; }

    /// Also at a comment.
    bool at_end() const { return character_ == 0 || (character_ == '#' && peek_next() == '#'); }
    bool at_break() const { return character_ == ' ' || at_end(); }
    bool at_digit() const { return character_ >= '0' && character_ <= '9'; }
    bool at_letter() const {
        return (character_ >= 'a' && character_ <= 'z') || character_ == '_' || character_ == foreign;
    }

    void advance() {
        rest_.remove_prefix(length_);
        ++column_;
        look();
    }
    void skip_spaces() {
        while (character_ == ' ') advance();
    }
    /// Passes these characters, if they come next.
    bool accept(char character) {
        if (character_ != character) return false;
        advance();
        return true;
    }
    bool accept(std::string_view characters);

    /// Letters, digits and underscores, as `peek` sees them. There may be none.
    std::string take_name();
    /// Up to a space or the end, as `peek` sees it.
    std::string take_word();

    /// What comes next, for a message: "'0x1g'", or "the end of the line".
    std::string cited() const;
    [[noreturn]] void fail(std::string message) const { throw LineError{column_, std::move(message)}; }

private:
    void look() {
        character_ = rest_.empty() ? '\0' : rest_[0];
        length_ = rest_.empty() ? 0 : 1;
        const bool printable = static_cast<unsigned char>(character_ - ' ') < '\x7F' - ' ';
        if (!printable && !rest_.empty()) look_closely();
        if (character_ >= 'A' && character_ <= 'Z') character_ = static_cast<char>(character_ - 'A' + 'a');
    }
    void look_closely();
    void take_character(std::string& word);

    std::string_view rest_;
    std::size_t length_ = 0;
    char character_ = 0;
    int column_ = 1;
};

}  // namespace flip98::language
