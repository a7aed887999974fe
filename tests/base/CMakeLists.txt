flip98_tests(base SOURCES base_test.cpp LIBRARIES flip98::base)
