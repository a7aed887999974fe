flip98_glob(sources *.cpp)
flip98_library(base ${sources})
target_link_libraries(flip98_base PUBLIC fmt::fmt Threads::Threads)
