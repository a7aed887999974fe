flip98_tests(openings SOURCES openings_test.cpp LIBRARIES flip98::scene)
