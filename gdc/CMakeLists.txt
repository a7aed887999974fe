flip98_glob(sources *.cpp)
flip98_library(gdc ${sources})
target_link_libraries(flip98_gdc PUBLIC flip98::base)
