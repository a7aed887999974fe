flip98_library(gdc figure.cpp gdc.cpp gdc_commands.cpp)
target_link_libraries(flip98_gdc PUBLIC flip98::base)
