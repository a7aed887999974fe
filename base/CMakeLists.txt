flip98_library(base files.cpp text.cpp)
target_link_libraries(flip98_base PUBLIC fmt::fmt)
