flip98_glob(sources *.cpp)
flip98_tests(graphics SOURCES ${sources} LIBRARIES flip98::scene)
