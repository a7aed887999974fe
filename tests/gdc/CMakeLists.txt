flip98_tests(gdc SOURCES display_test.cpp drawing_test.cpp LIBRARIES flip98::machine)
