flip98_glob(sources *_test.cpp)
flip98_tests(sound THREADED SOURCES ${sources} LIBRARIES flip98::app)
