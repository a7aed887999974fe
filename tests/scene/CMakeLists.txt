flip98_tests(scene SOURCES script_test.cpp trace_test.cpp LIBRARIES flip98::scene)
