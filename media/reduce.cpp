#include "flip98/media/reduce.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/media/colours/census.hpp"
#include "flip98/media/colours/few_colours.hpp"
#include "flip98/media/colours/palette_search.hpp"
#include "flip98/media/colours/seating.hpp"

namespace flip98::reducing {
namespace {

/// The colours that the dots have whatever is chosen, and how many more there is room for.
struct Room {
    std::vector<Rgb444> given;
    int free = 0;
};

Room room_in(const ColourRules& rules) {
    if (rules.reserved.all()) throw Error{"all 16 entries are reserved; leave the picture at least one"};
    Room room;
    for (int i = 0; i < palette_size; ++i) {
        if (rules.reserved[i]) continue;
        if (const std::optional<Rgb444> colour = rules.fixed[i]) {
            room.given.push_back(*colour);
        } else {
            ++room.free;
        }
    }
    return room;
}

bool holds(const Room& room, std::span<const Shade> colours) {
    const auto is_new = [&](const Shade& shade) {
        return std::ranges::count(room.given, to_rgb444(shade.colour)) == 0;
    };
    return std::ranges::count_if(colours, is_new) <= room.free;
}

/// Where colours are lost anyway, a little more can be spent on a border and on an index for the holes.
void set_aside(Room& room, const ColourRules& rules, bool for_holes) {
    if (for_holes && room.free > palette_size / 2) --room.free;
    if (rules.keep_black && room.free > 1 && std::ranges::count(room.given, Rgb444{}) == 0) {
        room.given.emplace_back();
        --room.free;
    }
}

/// Whether each colour has another one level away, as in a grey photograph, where the top four bits alone leave bands.
bool is_gradual(std::span<const Shade> colours) {
    return std::ranges::all_of(colours, [&](const Shade& one) {
        return std::ranges::count_if(colours, [&](const Shade& other) {
                   return distance(to_rgb444(one.colour), to_rgb444(other.colour)) <= distance({}, {1, 1, 1});
               }) > 1;
    });
}

/// The stored colours of pictures that have shades between the hardware's. Nothing for art whose colours are exact.
std::optional<ShadeTable> shading_of(std::span<const Census> censuses, std::span<const Shade> colours, Dither dither) {
    constexpr std::size_t most_spellings = 64;  // Real files store one level in up to four ways.
    constexpr float fewest_dots_with_bands = 128 * 128;
    if (colours.size() > most_screenshot_colours) return stored_shades(censuses);
    float dots = 0;
    for (const Shade& shade : colours) dots += shade.dots;
    const bool would_band = dither == Dither::automatic && dots >= fewest_dots_with_bands && is_gradual(colours);
    if (colours.size() <= palette_size && !would_band && dither != Dither::ordered) return std::nullopt;
    ShadeTable table = stored_shades(censuses);
    return table.size() > most_spellings ? std::optional{std::move(table)} : std::nullopt;
}

/// With holes, the first entry that is left over is theirs.
Homes no_homes(const ColourRules& rules, bool has_holes) {
    Homes homes{};
    for (int i = 0; i < palette_size && has_holes; ++i) {
        if (rules.fixed[i] || rules.reserved[i]) continue;
        homes[i].dots = 1;
        break;
    }
    return homes;
}

Homes homes_in(const Census& census, const ColourRules& rules) {
    const std::vector<Rgba>& palette = census.image().palette();
    if (palette.empty()) return no_homes(rules, census.has_holes());
    Homes homes{};
    for (int i = 0; i < std::min<int>(palette_size, static_cast<int>(palette.size())); ++i) {
        homes[i] = {to_rgb444(wanted_colour(palette[i], rules)), census.dots_of_entry(i)};
    }
    return homes;
}

/// A palette, and the tile for every colour that the pictures have.
class Painter {
public:
    Painter(std::span<const Census> censuses, const ColourRules& rules) : rules_{&rules} {
        Room room = room_in(rules);
        const std::vector<Shade> colours = hardware_shades(censuses);
        const bool has_holes = std::ranges::any_of(censuses, &Census::has_holes);
        shading_ = shading_of(censuses, colours, rules.dither);
        if (shading_ || !holds(room, colours)) set_aside(room, rules, has_holes && shading_);
        if (shading_) {
            plan_shades(shading_->shades(), room, no_homes(rules, has_holes));
        } else {
            seating_ = seated(colours_to_keep(colours, room.given, room.free), homes_in(censuses[0], rules), rules);
            plan_exact_colours(colours);
        }
    }

    Reduction paint(const Census& census) const {
        const Image& image = census.image();
        Reduction result{image.indexed() ? paint_entries(census) : paint_colours(census)};
        const std::vector<int>& dots = census.dots_by_colour();
        result.source_colours = colour_codes - static_cast<int>(std::ranges::count(dots, 0));
        for (const Ink ink : seating_.inks)
            result.kept_colours += dots[hardware_number(to_rgba(ink.colour))] > 0 ? 1 : 0;
        result.dithered = dithers_ && (shading_ || result.kept_colours < result.source_colours);
        return result;
    }

private:
    using Entries = std::bitset<palette_size>;

    void plan_shades(const std::vector<Shade>& shades, const Room& room, const Homes& homes) {
        dithers_ = rules_->dither != Dither::none;
        seating_ = seated((dithers_ ? colours_to_mix : colours_near)(shades, room.given, room.free), homes, *rules_);
        tiles_ = dithers_ ? mixed_tiles(shades, seating_.inks) : flat_tiles(shades, seating_.inks);
    }

    /// Lost colours are dithered if the rules left them no near one, but not those of text, whose strokes are too thin.
    void plan_exact_colours(std::span<const Shade> colours) {
        tiles_.resize(colour_codes);
        if (colours.empty()) return;
        const bool is_confined = room_in(*rules_).free < palette_size;
        const std::vector<Tile> flat = flat_tiles(colours, seating_.inks);
        const std::vector<Tile> mixed = mixed_tiles(colours, seating_.inks);
        for (std::size_t i = 0; i < colours.size(); ++i) {
            const bool by_default =
                rules_->dither == Dither::automatic && is_confined && !is_text_colour(to_rgb444(colours[i].colour));
            const bool mixes =
                (rules_->dither == Dither::ordered || by_default) && mixed[i] != Tile::flat(mixed[i].at(0, 0));
            tiles_[hardware_number(colours[i].colour)] = mixes ? mixed[i] : flat[i];
            dithers_ = dithers_ || mixes;
        }
    }

    Tile tile_of(Rgba stored) const {
        if (needs_no_colour(stored, *rules_)) return {};
        const Rgba colour = wanted_colour(stored, *rules_);
        return tiles_[shading_ ? shading_->number_of(colour) : hardware_number(colour)];
    }

    template <typename TileAt>
    static Bytes paint_dots(const Image& image, TileAt tile_at) {
        Bytes indices(image.dot_count());
        std::uint8_t* const to = indices.data();
        const int width = image.width();
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < width; ++x) to[y * width + x] = tile_at(y * width + x).at(x, y);
        }
        return indices;
    }

    Picture picture_of(const Image& image, std::span<const std::uint8_t> indices) const {
        return {image.width(), image.height(), indices, seating_.palette};
    }

    Picture paint_colours(const Census& census) const {
        const Image& image = census.image();
        Bytes indices = paint_dots(image, [this, from = image.bytes().data()](int dot) {
            return tile_of(std::bit_cast<Rgba>(load<std::uint32_t>(from + 4 * dot)));
        });
        if (census.has_holes()) fill_holes(image, indices);
        return picture_of(image, indices);
    }

    Picture paint_entries(const Census& census) const {
        const Image& image = census.image();
        std::array<Tile, 256> tiles{};
        std::vector<int> holes;
        Entries drawn;
        bool all_stay = true;
        for (int i = 0; i < std::ssize(image.palette()); ++i) {
            if (census.dots_of_entry(i) == 0) continue;
            const Rgba colour = image.palette()[i];
            if (needs_no_colour(colour, *rules_)) {
                holes.push_back(i);
                continue;
            }
            const bool stays = !shading_ && i < palette_size && !rules_->reserved[i] &&
                               seating_.palette[i] == to_rgb444(wanted_colour(colour, *rules_));
            tiles[i] = stays ? Tile::flat(i) : tile_of(colour);
            for (int dot = 0; dot < 16; ++dot) drawn.set(tiles[i].at(dot % 4, dot / 4));
            all_stay = all_stay && stays;
        }
        // A hole keeps its index if it can.
        for (const int hole : holes) {
            const bool stays = hole < palette_size && !drawn[hole] && !rules_->reserved[hole];
            tiles[hole] = Tile::flat(stays ? hole : index_for_holes(drawn));
            all_stay = all_stay && stays;
        }
        if (all_stay) return picture_of(image, image.bytes());
        return picture_of(
            image, paint_dots(image, [&tiles, from = image.bytes().data()](int dot) { return tiles[from[dot]]; }));
    }

    void fill_holes(const Image& image, Bytes& indices) const {
        Entries drawn;
        for (int dot = 0; dot < image.dot_count(); ++dot) {
            if (!is_hole(image.colour(dot))) drawn.set(indices[dot]);
        }
        const std::uint8_t spare = index_for_holes(drawn);
        for (int dot = 0; dot < image.dot_count(); ++dot) {
            if (is_hole(image.colour(dot))) indices[dot] = spare;
        }
    }

    /// One that no drawn dot has, so that a file can mark holes by their entry.
    std::uint8_t index_for_holes(Entries drawn) const {
        const Entries taken = drawn | rules_->reserved;
        std::uint8_t spare = 0;
        while (spare + 1 < palette_size && (taken.all() ? rules_->reserved[spare] : taken[spare])) ++spare;
        return spare;
    }

    const ColourRules* rules_;
    std::optional<ShadeTable> shading_;
    Seating seating_;
    /// By the number in `shading_` or, without that, among the 4096.
    std::vector<Tile> tiles_;
    bool dithers_ = false;
};

}  // namespace
}  // namespace flip98::reducing

namespace flip98 {

std::vector<Reduction> reduce_together(std::span<const Image> images, const ColourRules& rules) {
    std::vector<reducing::Census> censuses;
    censuses.reserve(images.size());
    for (const Image& image : images) {
        Picture::check_size(image.width(), image.height());
        censuses.emplace_back(image, rules);
    }
    if (images.empty()) return {};
    const reducing::Painter painter{censuses, rules};
    std::vector<Reduction> reductions;
    reductions.reserve(images.size());
    for (const auto& census : censuses) reductions.push_back(painter.paint(census));
    return reductions;
}

Reduction reduce_colours(const Image& image, const ColourRules& rules) {
    return std::move(reduce_together({&image, 1}, rules).front());
}

}  // namespace flip98
