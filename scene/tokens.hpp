#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace flip98 {

/// A word of a script line, as typed but without its quotes.
struct Token {
    std::string_view text;
    int column;  ///< In characters, from 1.
};

/// What is wrong at a column of the line being read.
struct LineError {
    int column;
    std::string message;
};

/// Takes the first line off `text`. It may end in LF, CR LF or CR.
std::string_view take_line(std::string_view& text);

/// Replaces `tokens` with the words of a line, up to any comment. Throws a LineError for an open quote.
void split_line(std::string_view line, std::vector<Token>& tokens);

}  // namespace flip98
