#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace flip98 {

/// A script's variables, by the numbers of their names. Each is a row of elements that begin as 0, and may hold a text.
class Variables {
public:
    explicit Variables(std::size_t names) : rows_(names) {}

    /// These throw an Error past a limit.
    std::int64_t get(int name, std::int64_t index = 0) const;
    void set(int name, std::int64_t index, std::int64_t value);
    void set_text(int name, std::string text);

    /// What it was last set to: the text, or the first element in decimal.
    std::string text(int name) const;
    bool holds_text(int name) const { return texts_.contains(name); }
    /// Texts that are no numbers are compared letter by letter.
    bool same(int name, int other) const;

private:
    std::vector<std::vector<std::int64_t>> rows_;
    std::map<int, std::string> texts_;
    std::int64_t elements_ = 0;
};

}  // namespace flip98
