flip98_glob(sources *_test.cpp)
find_package(JPEG REQUIRED)

flip98_tests(app THREADED SOURCES ${sources} LIBRARIES flip98::app JPEG::JPEG PkgConfig::libdeflate)
target_compile_definitions(app_tests PRIVATE FLIP98_PROGRAM="$<TARGET_FILE:flip98>")
add_dependencies(app_tests flip98)
