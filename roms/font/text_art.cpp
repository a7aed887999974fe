#include <iterator>
#include <sstream>
#include <string>

#include "flip98/base/error.hpp"
#include "flip98/base/files.hpp"
#include "flip98/roms/font/drawing.hpp"

namespace flip98::font {
namespace {

using Words = std::vector<std::string>;

/// The words of each line up to the next empty one.
std::vector<Words> read_band(std::istream& text) {
    std::vector<Words> band;
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with(';')) continue;
        std::istringstream stream{line};
        Words words{std::istream_iterator<std::string>{stream}, {}};
        if (words.empty()) break;
        band.push_back(std::move(words));
    }
    return band;
}

Drawing drawing_of(const std::vector<Words>& band, std::size_t column, const std::filesystem::path& path) {
    const std::string& name = band[0][column];
    const auto require = [&](bool met, std::string_view need) {
        if (!met) throw Error{"{}: character {} needs {}", path.string(), name, need};
    };
    const int height = static_cast<int>(band.size()) - 1;
    require(name.size() <= 4 && name.find_first_not_of("0123456789ABCDEF") == std::string::npos, "a hexadecimal code");
    require(height == 8 || height == 16, "8 or 16 lines");

    Drawing drawing{.code = std::stoi(name, nullptr, 16), .small = height == 8};
    for (int y = 0; y < height; ++y) {
        const std::string dots = column < band[y + 1].size() ? band[y + 1][column] : "";
        require(dots.size() == 8 || dots.size() == 16, "8 or 16 dots in each line");
        for (int x = 0; x < std::ssize(dots); ++x) {
            if (dots[x] == '#') drawing.set_dot(x, y);
        }
    }
    return drawing;
}

}  // namespace

Drawings read_text_art(const std::filesystem::path& path) {
    std::istringstream text{std::string{as_text(read_file(path, mebibyte))}};
    Drawings drawings;
    while (text) {
        const std::vector<Words> band = read_band(text);
        if (band.empty()) continue;
        for (std::size_t column = 0; column < band[0].size(); ++column) {
            drawings.push_back(drawing_of(band, column, path));
        }
    }
    return drawings;
}

}  // namespace flip98::font
