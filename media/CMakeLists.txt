flip98_library(media fit.cpp image.cpp palette_choice.cpp reduce.cpp resample.cpp sprite.cpp)
target_link_libraries(flip98_media PUBLIC flip98::vram)

if(FLIP98_PROGRAM)
    find_package(GIF 5.2 REQUIRED)
    find_package(SDL2 REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
    pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)

    flip98_library(media_files bmp_decoder.cpp gif_decoder.cpp picture_file.cpp png_decoder.cpp png_encoder.cpp)
    target_link_libraries(flip98_media_files
        PUBLIC flip98::media
        PRIVATE GIF::GIF PkgConfig::libdeflate PkgConfig::spng SDL2::SDL2)
endif()
