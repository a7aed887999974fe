#include <ft2build.h>
#include FT_FREETYPE_H

#include <memory>

#include "flip98/base/error.hpp"
#include "flip98/roms/font/drawing.hpp"

namespace flip98::font {
namespace {

Drawing drawing_of(int code, const FT_Bitmap& bitmap) {
    Drawing drawing{code};
    for (int y = 0; y < 16; ++y) {
        for (unsigned half = 0; half < bitmap.width / 8; ++half) {
            drawing.halves[half][y] = bitmap.buffer[y * bitmap.pitch + half];
        }
    }
    return drawing;
}

}  // namespace

Drawings read_pcf(const std::filesystem::path& path) {
    const auto check = [&](FT_Error error) {
        if (error != 0) throw Error{"{}: FreeType cannot read it (error {})", path.string(), error};
    };
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library));
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner{library, FT_Done_FreeType};
    FT_Face face = nullptr;
    check(FT_New_Face(library, path.string().c_str(), 0, &face));
    // FreeType selects only a Unicode map by itself, and these fonts have JIS codes.
    check(FT_Set_Charmap(face, face->num_charmaps > 0 ? face->charmaps[0] : nullptr));

    Drawings drawings;
    FT_UInt index = 0;
    for (auto code = FT_Get_First_Char(face, &index); index != 0; code = FT_Get_Next_Char(face, code, &index)) {
        check(FT_Load_Glyph(face, index, FT_LOAD_DEFAULT));
        const FT_Bitmap& bitmap = face->glyph->bitmap;
        if (bitmap.rows != 16 || (bitmap.width != 8 && bitmap.width != 16)) {
            throw Error{"{}: character {:X} is not of 8x16 or 16x16 dots", path.string(), code};
        }
        drawings.push_back(drawing_of(static_cast<int>(code), bitmap));
    }
    return drawings;
}

}  // namespace flip98::font
