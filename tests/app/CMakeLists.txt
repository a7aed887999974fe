# A program for each file, so that a change to one compiles no other.
flip98_glob(files *_test.cpp)
foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    string(REGEX REPLACE "_test$" "" name app_${name})
    flip98_tests(${name} SOURCES ${file} LIBRARIES flip98::app)
    target_compile_definitions(${name}_tests PRIVATE FLIP98_PROGRAM="$<TARGET_FILE:flip98>")
    add_dependencies(${name}_tests flip98)
endforeach()
