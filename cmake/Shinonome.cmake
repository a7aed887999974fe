# Finds FreeType, and sets shinonome_fonts to the paths of the 8x16 font and the 16x16 one.
set(without_font "or set FLIP98_FONT=OFF to build with blank glyphs")

find_package(Freetype)
if(NOT FREETYPE_FOUND)
    message(FATAL_ERROR "The character ROM needs FreeType. Install it (Debian: libfreetype-dev), ${without_font}.")
endif()

set(FLIP98_FONT_DIR /usr/share/fonts/X11/misc CACHE PATH "The folder of the Shinonome fonts")
set(shinonome_fonts ${FLIP98_FONT_DIR}/shnm8x16r.pcf.gz ${FLIP98_FONT_DIR}/shnmk16.pcf.gz)
foreach(font IN LISTS shinonome_fonts)
    if(NOT EXISTS ${font})
        message(FATAL_ERROR "The character ROM needs ${font}. Install the Shinonome fonts (Debian: xfonts-shinonome), "
                            "set FLIP98_FONT_DIR to their folder, ${without_font}.")
    endif()
endforeach()
