flip98_tests(traffic SOURCES traffic_test.cpp traffic.cpp LIBRARIES flip98::machine)

# `./dev fuzz` builds this with Clang.
if(FLIP98_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(flip98_fuzz traffic.cpp)
    flip98_compile_options(flip98_fuzz)
    target_include_directories(flip98_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(flip98_fuzz PRIVATE flip98::machine)
    target_link_options(flip98_fuzz PRIVATE -fsanitize=fuzzer)
endif()
