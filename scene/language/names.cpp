#include "flip98/scene/language/names.hpp"

#include <fmt/core.h>

#include "flip98/base/text.hpp"
#include "flip98/scene/argument.hpp"

namespace flip98::language {
namespace {

bool belongs_to_file(std::string_view of) { return of == kind::label || of == kind::subroutine; }

}  // namespace

int Names::find(std::string_view kind, const std::string& name) {
    const int source = belongs_to_file(kind) ? source_ : 0;
    std::string key = name + ' ' + std::to_string(source);
    const auto [entry, is_new] = numbers_.try_emplace(std::move(key += kind), static_cast<int>(symbols_.size()));
    if (is_new) symbols_.push_back({name, kind, source});
    return entry->second;
}

int Names::define(std::string_view kind, const std::string& name) {
    const int symbol = find(kind, name);
    symbols_[symbol].defined = true;
    return symbol;
}

int Names::use(std::string_view kind, const std::string& name, int column) {
    const int symbol = find(kind, name);
    if (!symbols_[symbol].defined || belongs_to_file(kind)) open_uses_.push_back({symbol, column});
    return symbol;
}

std::string Names::unknown(int symbol) const {
    constexpr std::size_t most_compared = 2000;
    const Symbol& wanted = symbols_[symbol];
    std::vector<std::string_view> known;
    for (const Symbol& other : symbols_) {
        if (other.defined && other.kind == wanted.kind && other.source == wanted.source) known.emplace_back(other.name);
        if (known.size() == most_compared) break;
    }
    std::string message = unknown_name(wanted.kind, wanted.name, known);
    if (!known.empty()) return message;
    if (wanted.kind == kind::picture) return message + "; name one with #picture NAME FILE";
    return message +
           (wanted.kind == kind::variable ? "; give it a value with #set or #flag_on" : "; the script defines none");
}

std::optional<int> Names::find_local(const std::string& name) const {
    for (int slot = static_cast<int>(locals_.size()) - 1; slot >= 0; --slot) {
        if (locals_[slot] == name) return slot;
    }
    return std::nullopt;
}

}  // namespace flip98::language
