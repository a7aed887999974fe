flip98_library(vram picture.cpp)
target_link_libraries(flip98_vram PUBLIC flip98::base)
