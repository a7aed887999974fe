flip98_glob(sources *.cpp)
flip98_library(vram ${sources})
target_link_libraries(flip98_vram PUBLIC flip98::base)
