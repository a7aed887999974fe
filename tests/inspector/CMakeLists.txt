flip98_tests(inspector SOURCES session_test.cpp timeline_test.cpp words_test.cpp LIBRARIES flip98::app)
