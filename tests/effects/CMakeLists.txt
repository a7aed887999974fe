flip98_glob(sources *_test.cpp)
flip98_tests(effects SOURCES ${sources} ${PROJECT_SOURCE_DIR}/effects/catalogue/template.cpp LIBRARIES flip98::scene)
