# Also a project by itself, where flip98 is installed: cmake -S examples -B build-examples
cmake_minimum_required(VERSION 3.22)
project(flip98_examples LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    find_package(flip98 0.2 REQUIRED)
endif()

add_executable(no_window no_window.cpp)
target_link_libraries(no_window PRIVATE flip98::flip98)

add_executable(own_effect own_effect.cpp)
target_link_libraries(own_effect PRIVATE flip98::flip98)

find_package(SDL2 QUIET)
if(SDL2_FOUND AND TARGET flip98::media_files)
    add_executable(game_loop game_loop.cpp)
    target_link_libraries(game_loop PRIVATE flip98::flip98 SDL2::SDL2)
endif()
