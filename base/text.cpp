#include "flip98/base/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

constexpr std::size_t longest_quoted_name = 40;
constexpr std::size_t most_names_listed = 16;

/// Two letters typed in the wrong order count as one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(edits[0].begin(), edits[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        edits[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            edits[i][j] = std::min({replaced, edits[i - 1][j] + 1, edits[i][j - 1] + 1});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits.back().back();
}

}  // namespace

std::string_view without_bom(std::string_view text, std::string_view file_name) {
    if (text.find('\0') != std::string_view::npos) {
        throw Error{"{}: this is UTF-16 or not text at all; save it as UTF-8", file_name};
    }
    return text.substr(text.starts_with("\uFEFF") ? 3 : 0);
}

std::string narrowed(std::string_view text) {
    const auto* const first_wide = std::ranges::find_if(text, [](char byte) { return (byte & 0x80) != 0; });
    std::string result{text.begin(), first_wide};
    text.remove_prefix(result.size());
    while (!text.empty()) {
        std::size_t length = 1;
        char character = text[0];
        if (text.size() >= 3 && (text.starts_with("\xEF\xBC") || text.starts_with("\xEF\xBD"))) {
            const int code = (text[1] & 1) << 6 | (text[2] & 0x3F);  // U+FF01 to U+FF5E mirror ASCII.
            if (code >= 0x01 && code <= 0x5E) {
                character = static_cast<char>(code + 0x20);
                length = 3;
            }
        } else if (text.starts_with("\u3000") || text.starts_with("\u00A0")) {
            character = ' ';
            length = text.starts_with("\u3000") ? 3 : 2;
        }
        result += character;
        text.remove_prefix(length);
    }
    return result;
}

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; };
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    return text;
}

std::string folded(std::string_view text) {
    std::string result{trimmed(narrowed(text))};
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::vector<std::string> split_list(std::string_view list) {
    constexpr std::string_view wide_comma = "\uFF0C";
    std::vector<std::string> items;
    while (!list.empty()) {
        const std::size_t end = std::min({list.find(','), list.find(wide_comma), list.size()});
        if (const std::string_view item = trimmed(list.substr(0, end)); !item.empty()) items.emplace_back(item);
        list.remove_prefix(end);
        if (!list.empty()) list.remove_prefix(list.starts_with(',') ? 1 : wide_comma.size());
    }
    return items;
}

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, first), text.size());
        if (end > first) pieces.push_back(text.substr(first, end - first));
        first = end + 1;
    }
    return pieces;
}

std::string unknown_name(std::string_view kind, std::string_view name, const std::vector<std::string_view>& known) {
    std::string message = fmt::format("unknown {} '{:.{}}'", kind, name, longest_quoted_name);
    if (known.empty()) return message;
    const std::string typed = folded(name.substr(0, longest_quoted_name));
    const auto distance = [&](std::string_view candidate) { return edit_distance(typed, candidate); };
    message += fmt::format("; did you mean '{}'?", *std::ranges::min_element(known, {}, distance));
    if (known.size() > 1 && known.size() <= most_names_listed) {
        message += fmt::format(" (known: {})", fmt::join(known, ", "));
    }
    return message;
}

}  // namespace flip98
