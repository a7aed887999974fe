flip98_glob(sources *.cpp colours/*.cpp)
list(FILTER sources EXCLUDE REGEX picture_file.cpp)
flip98_library(media ${sources})
target_link_libraries(flip98_media PUBLIC flip98::vram)
# Fused multiply-adds would give other palettes on other processors.
target_compile_options(flip98_media PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

if(FLIP98_PROGRAM)
    find_package(GIF 5.2 REQUIRED)
    find_package(JPEG REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng>=0.7)
    pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)

    flip98_glob(formats formats/*.cpp)
    flip98_library(media_files picture_file.cpp ${formats})
    target_link_libraries(flip98_media_files
        PUBLIC flip98::media
        PRIVATE GIF::GIF JPEG::JPEG PkgConfig::libdeflate PkgConfig::spng)
endif()
