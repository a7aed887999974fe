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

    /// Passes so many bytes at once, which must be printable ASCII.
    void skip_ascii(std::size_t bytes) {
        rest_.remove_prefix(bytes);
        column_ += static_cast<int>(bytes);
        look();
    }
    /// The next bytes, as far as they are printable ASCII and `wanted`. Most lines need no closer look than this.
    template <typename Predicate>
    std::string_view ascii_run(Predicate wanted) const {
        std::size_t length = 0;
        while (length < rest_.size() && is_printable(rest_[length]) && wanted(rest_[length])) ++length;
        return rest_.substr(0, length);
    }
    /// The name or number that comes next, if it is all in lower-case ASCII. Otherwise it is empty.
    std::string_view plain_name() const {
        const std::string_view name = ascii_run(
            [](char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_'; });
        const char next = name.size() < rest_.size() ? rest_[name.size()] : ' ';
        return is_printable(next) && (next < 'A' || next > 'Z') ? name : std::string_view{};
    }

    /// Letters, digits and underscores, as `peek` sees them. There may be none.
    std::string take_name();
    /// Up to a space or the end, as `peek` sees it.
    std::string take_word();

    /// What comes next, for a message: "'0x1g'", or "the end of the line".
    std::string cited() const;
    [[noreturn]] void fail(std::string message) const { throw LineError{column_, std::move(message)}; }

private:
    static bool is_printable(char byte) { return static_cast<unsigned char>(byte - ' ') < '\x7F' - ' '; }

    void look() {
        character_ = rest_.empty() ? '\0' : rest_[0];
        length_ = rest_.empty() ? 0 : 1;
        if (!is_printable(character_) && !rest_.empty()) look_closely();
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
