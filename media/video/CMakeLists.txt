flip98_glob(sources *.cpp)
flip98_library(video ${sources})
target_link_libraries(flip98_video PUBLIC flip98::machine flip98::media_files)
