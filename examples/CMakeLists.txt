add_executable(game_loop game_loop.cpp)
flip98_compile_options(game_loop)
target_link_libraries(game_loop PRIVATE flip98::effects)

add_test(NAME Examples.GameLoop COMMAND game_loop)
set_tests_properties(Examples.GameLoop PROPERTIES PASS_REGULAR_EXPRESSION "^11[678] frames")
