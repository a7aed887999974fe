#include "flip98/roms/content.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "flip98/base/files.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

using namespace std::string_view_literals;

void expect_same_as_folder(std::span<const BuiltInFile> files, const char* folder, const char* extension) {
    std::map<std::string, Bytes> on_disk;
    for (const auto& entry : std::filesystem::directory_iterator{std::filesystem::path{ROMS_FOLDER} / folder}) {
        if (entry.path().extension() == extension) on_disk[entry.path().stem().string()] = read_file(entry, mebibyte);
    }
    std::vector<std::pair<std::string, Bytes>> built_in;
    for (const auto& [name, bytes] : files) built_in.emplace_back(name, Bytes{bytes.begin(), bytes.end()});
    EXPECT_THAT(built_in, testing::ElementsAreArray(on_disk));
}

TEST(Content, IsTheFilesOfItsFolderSortedByName) {
    expect_same_as_folder(built_in_profiles(), "machines", ".toml");
    expect_same_as_folder(built_in_pictures(), "art", ".png");
}

TEST(Content, PicturesFillTheScreenInHardwareColoursOfTheirOwn) {
    ASSERT_THAT(names_of(built_in_pictures()), testing::IsSupersetOf({"dusk", "harbour"}));
    std::set<std::string_view> palettes;
    for (const auto& [name, bytes] : built_in_pictures()) {
        SCOPED_TRACE(name);
        const std::string_view png = as_text(bytes);
        EXPECT_EQ(png.substr(16, 10), "\0\0\x02\x80\0\0\x01\x90\x04\x03"sv);  // 640, 400, 4 bits, indexed

        const std::string_view palette = png.substr(png.find("\0\0\0\x30PLTE"sv)).substr(8, 48);
        EXPECT_EQ(palette.substr(0, 3), "\0\0\0"sv);
        for (const char level : palette) EXPECT_EQ(static_cast<std::uint8_t>(level) % 17, 0);
        EXPECT_TRUE(palettes.insert(palette).second);
    }
}

}  // namespace
}  // namespace flip98
