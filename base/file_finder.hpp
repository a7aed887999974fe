#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace flip98 {

/// Finds files by the names that people write into scripts on any system: with / or \, and in any letter case.
class FileFinder {
public:
    /// A file that is spelt just so comes first. If there is none at all, the path that it would have. Throws an Error
    /// if the name fits two files, or a folder on the way is closed.
    std::filesystem::path find(const std::filesystem::path& folder, const std::string& name);

    /// In order. Each folder is listed once.
    std::vector<std::string_view> names_in(const std::filesystem::path& folder);

private:
    using Listing = std::multimap<std::string, std::string>;  ///< By folded name.

    const Listing& listing_of(const std::filesystem::path& folder);

    std::map<std::filesystem::path, Listing> listings_;
};

/// A Japanese PC shows the backslash as a yen sign, and people type what they see.
std::string with_slashes(std::string_view name);

}  // namespace flip98
