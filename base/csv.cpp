#include "flip98/base/csv.hpp"

#include <algorithm>
#include <array>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

class CsvReader {
public:
    CsvReader(std::string_view text, char separator, std::string_view file_name)
        : text_{text}, separator_{separator}, file_name_{file_name} {}

    bool at_end() const { return text_.empty(); }

    CsvRow row() {
        CsvRow row{line_, {cell()}};
        while (take(separator_)) {
            std::string next = cell();
            if (row.cells.size() < most_csv_columns) {
                row.cells.push_back(std::move(next));
            } else if (!next.empty()) {  // A spreadsheet may write any number of empty ones.
                throw Error{"{}:{}: more than {} columns; leave some out", file_name_, row.line, most_csv_columns};
            }
        }
        take('\r');
        take('\n');
        ++line_;
        return row;
    }

private:
    bool take(char letter) {
        if (!text_.starts_with(letter)) return false;
        text_.remove_prefix(1);
        return true;
    }

    std::string_view take_until(std::string_view stops) {
        const std::string_view taken = text_.substr(0, text_.find_first_of(stops));
        text_.remove_prefix(taken.size());
        return taken;
    }

    std::string cell() {
        while (take(' ')) {
        }
        std::string cell;
        for (bool first = true; take('"'); first = false) {
            if (!first) cell += '"';
            cell += take_until("\"");
            if (!take('"')) throw Error{"{}:{}: a quotation mark is not closed", file_name_, line_};
        }
        line_ += static_cast<int>(std::ranges::count(cell, '\n'));
        const std::array stops{separator_, '\r', '\n'};
        return cell += trimmed(take_until({stops.data(), stops.size()}));
    }

    std::string_view text_;
    char separator_;
    std::string_view file_name_;
    int line_ = 1;
};

bool looks_like_a_formula(std::string_view cell) {
    const std::string plain = folded(cell);
    const bool is_number = plain.find_first_not_of("0123456789.", 1) == std::string::npos;
    return plain.find_first_of("=@") == 0 || (plain.find_first_of("+-") == 0 && !is_number);
}

}  // namespace

std::vector<CsvRow> parse_csv(std::string_view text, char separator, std::string_view file_name) {
    std::vector<CsvRow> rows;
    for (CsvReader reader{text, separator, file_name}; !reader.at_end();) {
        CsvRow row = reader.row();
        const auto blank = [](const std::string& cell) { return folded(cell).empty(); };
        if (!std::ranges::all_of(row.cells, blank)) rows.push_back(std::move(row));
        if (rows.size() > most_csv_rows) throw Error{"{}: more than {} rows; split the file", file_name, most_csv_rows};
    }
    return rows;
}

std::string csv_line(std::span<const std::string> cells) {
    std::string line;
    for (const std::string& cell : cells) {
        const std::string_view quote = cell.find_first_of(",;\t\"\r\n") == std::string::npos ? "" : "\"";
        if (&cell != cells.data()) line += ',';
        line += quote;
        if (looks_like_a_formula(cell)) line += '\'';
        for (const char letter : cell) line.append(letter == '"' ? 2 : 1, letter);
        line += quote;
    }
    return line + '\n';
}

}  // namespace flip98
