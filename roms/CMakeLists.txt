include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

flip98_library(roms built_in_rom.cpp blank_glyphs.cpp)
target_link_libraries(flip98_roms PRIVATE flip98::base)
flip98_embed(flip98_roms built_in_profiles machines/*.toml)
flip98_embed(flip98_roms built_in_pictures art/*.png)
