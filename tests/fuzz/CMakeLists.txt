flip98_tests(traffic SOURCES traffic_test.cpp traffic_fuzzer.cpp LIBRARIES flip98::machine)

# `./dev fuzz` builds these with Clang. Otherwise they are only there for clang-tidy.
add_custom_target(flip98_fuzz)
flip98_glob(fuzzers *_fuzzer.cpp)
foreach(file IN LISTS fuzzers)
    cmake_path(GET file STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${file})
    flip98_compile_options(${name})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE flip98::flip98)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(flip98_fuzz ${name})
endforeach()
