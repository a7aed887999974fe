# The catalogue, in the order of `flip98 list effects`. NAME is catalogue/NAME.cpp, which defines NAME_effect().
set(effects
    swap
    blocks
    trail
    tv
    scroll
    dot_fade
    crossfade
    soft_wipe
    veil
    shake
    fade
    morph
    hsb
    white_point
    flash
    glow
    cycle
    reveal
    mask_dissolve
    mesh
    paint
    planes
    slide
    glide
    shear
    ripple
    split
    quake
    jolt
    zoom
    mosaic
    spin
    curtain
    text_roll
    beam_wipe
    gradient
)

list(TRANSFORM effects REPLACE ".+" "catalogue/\\0.cpp" OUTPUT_VARIABLE effect_sources)
list(TRANSFORM effects APPEND "_effect()" OUTPUT_VARIABLE effect_calls)
list(JOIN effect_calls ", " effect_calls)
configure_file(catalogue.cpp.in catalogue.cpp @ONLY)

find_package(Iconv REQUIRED)
find_package(tomlplusplus REQUIRED)
flip98_glob(sources *.cpp order/*.cpp routines/*.cpp graphics/*.cpp)
flip98_library(effects ${sources} ${effect_sources} ${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp)
# Without this, each square root is a call that might set errno.
set_source_files_properties(order/motifs.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)
target_link_libraries(flip98_effects PUBLIC flip98::machine PRIVATE Iconv::Iconv tomlplusplus::tomlplusplus)
