flip98_tests(conformance SOURCES conformance_test.cpp LIBRARIES flip98::scene flip98::media_files)
