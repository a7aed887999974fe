# A user's project that fetches flip98. ../check builds it, with FLIP98_REPOSITORY set.
cmake_minimum_required(VERSION 3.22)
project(fetching LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(flip98 GIT_REPOSITORY ${FLIP98_REPOSITORY} GIT_TAG main)
FetchContent_MakeAvailable(flip98)

add_executable(no_window ${flip98_SOURCE_DIR}/examples/no_window.cpp)
target_link_libraries(no_window PRIVATE flip98::flip98)
