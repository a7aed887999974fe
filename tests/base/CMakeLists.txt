flip98_tests(base THREADED SOURCES base_test.cpp LIBRARIES flip98::base)
