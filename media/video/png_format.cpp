#include "flip98/media/video/png_format.hpp"

#include <utility>

#include "flip98/media/image.hpp"
#include "flip98/media/video/clip.hpp"

namespace flip98 {
namespace {

/// In RGB, `see_through` is the colour 1, 1, 1, which the PC-98 cannot show.
constexpr auto rgb_of_code = [] {
    std::array<std::uint32_t, colour_codes + 1> table{};
    for (ColourCode code = 0; code < colour_codes; ++code) table[code] = pixel_of(colour_of(code));
    table[see_through] = 0x01'01'01;
    return table;
}();

}  // namespace

PngFormat::PngFormat(const ColourSet& colours) : has_see_through_{colours.has(see_through)} {
    if (colours.size() <= most_table_entries) table_.emplace(colours);
}

Bytes PngFormat::header(Size size) const {
    Bytes png = begin_png(size.width, size.height, 8, table_ ? PngColours::indexed : PngColours::rgb);
    if (table_) append_chunk(png, "PLTE", table_->rgb());
    if (has_see_through_) append_chunk(png, "tRNS", table_ ? Bytes{0} : Bytes{0, 1, 0, 1, 0, 1});
    return png;
}

/// RGB has no head start on other encoders, so it takes the harder search.
Bytes PngFormat::packed(const Canvas& canvas) const { return zlib_stream(rows_of(canvas), table_ ? 5 : 7); }

/// Each row starts with filter 0: art in few colours packs best as it is.
Bytes PngFormat::rows_of(const Canvas& canvas) const {
    const std::size_t pitch = 1 + (table_ ? 1 : 3) * canvas.width();
    Bytes rows(pitch * canvas.height() + 1);  // The last store of four bytes needs one to spare.
    for (int y = 0; y < canvas.height(); ++y) {
        std::uint8_t* to = &rows[y * pitch];
        *to++ = 0;
        if (table_) {
            table_->write_indices(canvas.row(y), to);
        } else {
            for (const ColourCode code : canvas.row(y)) store(std::exchange(to, to + 3), rgb_of_code[code]);
        }
    }
    rows.pop_back();
    return rows;
}

Bytes encode_still(const Canvas& picture) {
    check_image_size(picture.width(), picture.height());
    const PngFormat format{ColourSet{picture}};
    Bytes png = format.header(picture.size());
    append_chunk(png, "IDAT", format.packed(picture));
    append_chunk(png, "IEND", {});
    return png;
}

}  // namespace flip98
