flip98_glob(sources *.cpp)
flip98_tests(scene SOURCES ${sources} LIBRARIES flip98::scene)
