flip98_glob(sources *_test.cpp)
flip98_tests(video THREADED SOURCES ${sources} LIBRARIES flip98::video flip98::media_files)
