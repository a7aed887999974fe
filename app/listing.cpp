#include "flip98/app/listing.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "flip98/base/text.hpp"

namespace flip98 {

bool ListQuery::matches(const Row& row) const {
    const std::string text = folded(fmt::format("{}", fmt::join(row, "\n")));
    return std::ranges::all_of(words,
                               [&](const std::string& word) { return text.find(folded(word)) != std::string::npos; });
}

}  // namespace flip98
