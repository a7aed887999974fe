find_package(GTest REQUIRED)

# One test program for a folder: flip98_tests(<folder> [THREADED] SOURCES ... LIBRARIES ...). Its files are compiled
# as one, because most of their compile time goes on GoogleTest's headers.
function(flip98_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "THREADED" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${arg_SOURCES})
    flip98_compile_options(${name}_tests)
    set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON)
    target_compile_options(${name}_tests PRIVATE -O0)
    target_compile_definitions(${name}_tests PRIVATE FLIP98_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}_tests PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
    set(label plain)
    if(arg_THREADED)
        set(label threaded)
        add_dependencies(flip98_threaded_tests ${name}_tests)
    endif()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES LABELS ${label})
endfunction()

add_custom_target(flip98_threaded_tests)  # For `./dev threads`.
include(GoogleTest)
flip98_add_subfolders()
