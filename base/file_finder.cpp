#include "flip98/base/file_finder.hpp"

#include <algorithm>
#include <array>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

bool is_there(const std::filesystem::path& path) {
    std::error_code error;
    const bool found = exists(path, error);
    if (error == std::errc::permission_denied) throw Error{"{}: cannot read it: {}", path.string(), error.message()};
    return found;
}

}  // namespace

std::string with_slashes(std::string_view name) {
    static constexpr std::array<std::string_view, 5> separators{"\\", "\u00A5", "\uFFE5", "\uFF3C", "\uFF0F"};
    std::string plain;
    while (!name.empty()) {
        const auto* const found = std::ranges::find_if(separators, [&](auto it) { return name.starts_with(it); });
        plain += found == separators.end() ? name[0] : '/';
        name.remove_prefix(found == separators.end() ? 1 : found->size());
    }
    return plain;
}

std::filesystem::path FileFinder::find(const std::filesystem::path& folder, const std::string& name) {
    if (is_there(folder / name)) return folder / name;
    std::filesystem::path path = folder;
    for (const std::filesystem::path& part : std::filesystem::path{with_slashes(name)}) {
        std::vector<std::string> alike;
        if (!is_there(path / part)) {
            for (auto [at, end] = listing_of(path).equal_range(folded(part.string())); at != end; ++at)
                alike.push_back(at->second);
        }
        std::ranges::sort(alike);
        if (alike.size() > 1) {
            throw Error{"'{}' could be '{}' or '{}'; spell it as the one that you mean", part.string(), alike[0],
                        alike[1]};
        }
        path /= alike.empty() ? part : std::filesystem::path{alike[0]};
    }
    return path;
}

std::vector<std::string_view> FileFinder::names_in(const std::filesystem::path& folder) {
    std::vector<std::string_view> names;
    for (const auto& [key, name] : listing_of(folder)) names.emplace_back(name);
    return names;
}

const FileFinder::Listing& FileFinder::listing_of(const std::filesystem::path& folder) {
    const auto [listing, is_new] = listings_.try_emplace(folder);
    if (!is_new) return listing->second;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator{folder.empty() ? "." : folder, unreadable}) {
        const std::string name = entry.path().filename().string();
        listing->second.emplace(folded(name), name);
    }
    return listing->second;
}

}  // namespace flip98
