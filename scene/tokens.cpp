#include "flip98/scene/tokens.hpp"

#include <algorithm>

#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

/// Walks a line a character at a time, seeing full-width forms as ASCII.
class Reader {
public:
    explicit Reader(std::string_view line) : rest_{line} { look(); }

    char character() const { return character_; }
    int column() const { return column_; }
    const char* place() const { return rest_.data(); }

    bool at_end() const { return rest_.empty(); }
    /// DOS editors leave a Ctrl-Z at the end of a file.
    bool at_space() const { return character_ == ' ' || character_ == '\t' || character_ == '\x1A'; }
    bool at_comment() const { return character_ == '#' && Reader{rest_.substr(length_)}.character() == '#'; }

    void advance() {
        rest_.remove_prefix(length_);
        ++column_;
        look();
    }

private:
    void look() {
        length_ = 1;
        character_ = at_end() ? '\0' : rest_[0];
        if ((character_ & 0x80) == 0) return;
        while (length_ < rest_.size() && (rest_[length_] & 0xC0) == 0x80) ++length_;
        character_ = narrowed(rest_.substr(0, length_))[0];
    }

    std::string_view rest_;
    std::size_t length_ = 0;
    char character_ = 0;
    int column_ = 1;
};

Token quoted_token(Reader& reader) {
    const int column = reader.column();
    reader.advance();
    const char* const first = reader.place();
    for (; reader.character() != '"'; reader.advance()) {
        if (reader.at_end()) throw LineError{column, "this quote is not closed"};
    }
    const Token token{{first, reader.place()}, column};
    reader.advance();
    return token;
}

Token plain_token(Reader& reader) {
    const int column = reader.column();
    const char* const first = reader.place();
    while (!reader.at_end() && !reader.at_space() && !reader.at_comment()) reader.advance();
    return {{first, reader.place()}, column};
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const auto* const end = std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
    const std::string_view line{text.begin(), end};
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

void split_line(std::string_view line, std::vector<Token>& tokens) {
    tokens.clear();
    for (Reader reader{line}; !reader.at_end() && !reader.at_comment();) {
        if (reader.at_space()) {
            reader.advance();
        } else {
            tokens.push_back(reader.character() == '"' ? quoted_token(reader) : plain_token(reader));
        }
    }
}

}  // namespace flip98
