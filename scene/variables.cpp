#include "flip98/scene/variables.hpp"

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"
#include "flip98/scene/limits.hpp"

namespace flip98 {
namespace {

void require_index(std::int64_t index) {
    if (index < 0 || index >= limits::elements)
        throw Error{"an index must be 0 to {}, not {}", limits::elements - 1, index};
}

}  // namespace

std::int64_t Variables::get(int name, std::int64_t index) const {
    require_index(index);
    const std::vector<std::int64_t>& row = rows_[name];
    return index < std::ssize(row) ? row[index] : 0;
}

void Variables::set(int name, std::int64_t index, std::int64_t value) {
    require_index(index);
    std::vector<std::int64_t>& row = rows_[name];
    if (index >= std::ssize(row)) {
        elements_ += index + 1 - std::ssize(row);
        if (elements_ > limits::all_elements)
            throw Error{"all variables together may have {} elements", limits::all_elements};
        row.resize(index + 1);
    }
    row[index] = value;
    if (index == 0 && !texts_.empty()) texts_.erase(name);
}

void Variables::set_text(int name, std::string text) {
    if (text.size() > limits::string_bytes) throw Error{"a variable may hold {} bytes of text", limits::string_bytes};
    set(name, 0, parse_integer(folded(text)).value_or(0));
    texts_[name] = std::move(text);
}

bool Variables::same(int name, int other) const {
    const auto is_word = [&](int which) { return holds_text(which) && !parse_integer(folded(text(which))); };
    return is_word(name) || is_word(other) ? text(name) == text(other) : get(name) == get(other);
}

std::string Variables::text(int name) const {
    const auto found = texts_.find(name);
    return found == texts_.end() ? std::to_string(get(name)) : found->second;
}

}  // namespace flip98
