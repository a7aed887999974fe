flip98_tests(app SOURCES command_line_test.cpp window_test.cpp LIBRARIES flip98::app)
target_compile_definitions(app_tests PRIVATE FLIP98_PROGRAM="$<TARGET_FILE:flip98>")
add_dependencies(app_tests flip98)
