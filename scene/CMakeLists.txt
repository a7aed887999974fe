flip98_library(scene commands.cpp runner.cpp script.cpp tokens.cpp trace.cpp)
target_link_libraries(flip98_scene PUBLIC flip98::effects)
