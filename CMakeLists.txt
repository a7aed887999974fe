cmake_minimum_required(VERSION 3.22)
project(flip98 VERSION 0.1.0 DESCRIPTION "The NEC PC-98's display" LANGUAGES CXX)

option(FLIP98_PROGRAM "Build the flip98 program and the picture file readers" ${PROJECT_IS_TOP_LEVEL})
option(FLIP98_FONT "Make the character ROM from the Shinonome fonts" ${FLIP98_PROGRAM})
option(FLIP98_TESTS "Build the tests, benchmarks and examples" ${FLIP98_PROGRAM})
option(FLIP98_WERROR "Treat warnings as errors" OFF)
set(FLIP98_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Targets.cmake)
find_package(fmt REQUIRED)

foreach(folder base vram gdc roms machine effects media scene)
    add_subdirectory(${folder})
endforeach()
if(FLIP98_PROGRAM)
    add_subdirectory(app)
endif()

if(FLIP98_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
