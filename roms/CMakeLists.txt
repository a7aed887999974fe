include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

flip98_library(roms built_in_rom.cpp font_file.cpp)
target_link_libraries(flip98_roms PRIVATE flip98::base)
flip98_embed(flip98_roms built_in_profiles machines/*.toml)
flip98_embed(flip98_roms built_in_measurement_files measurements/*.csv)
flip98_embed(flip98_roms built_in_pictures art/*.png)
flip98_embed(flip98_roms built_in_preset_files presets/*.toml)
flip98_embed(flip98_roms built_in_scenes scenes/*.scn)
flip98_embed(flip98_roms built_in_scene_art scene_art/*.* WHOLE_NAMES)

if(NOT FLIP98_FONT)
    target_sources(flip98_roms PRIVATE blank_glyphs.cpp)
    return()
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Shinonome.cmake)

add_executable(flip98_make_rom font/main.cpp font/pcf.cpp font/shapes.cpp font/text_art.cpp)
flip98_compile_options(flip98_make_rom)
target_include_directories(flip98_make_rom PRIVATE $<TARGET_PROPERTY:flip98_roms,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(flip98_make_rom PRIVATE flip98::base Freetype::Freetype)

set(drawings half_width.txt row_13.txt small_ank.txt)
list(TRANSFORM drawings PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/font/)
set(glyphs ${CMAKE_CURRENT_BINARY_DIR}/built_in_glyphs.cpp)
add_custom_command(OUTPUT ${glyphs}
    COMMAND flip98_make_rom ${glyphs} ${shinonome_fonts} ${drawings}
    DEPENDS flip98_make_rom ${shinonome_fonts} ${drawings}
    COMMENT "Making the character ROM"
    VERBATIM)
target_sources(flip98_roms PRIVATE ${glyphs})
set_source_files_properties(${glyphs} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
