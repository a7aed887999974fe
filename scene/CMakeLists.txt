flip98_glob(sources *.cpp */*.cpp)
flip98_library(scene ${sources})
target_link_libraries(flip98_scene PUBLIC flip98::effects $<TARGET_NAME_IF_EXISTS:flip98::media_files>)
