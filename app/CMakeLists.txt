find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 2.24 REQUIRED)
find_package(SDL2_mixer 2.6 REQUIRED)

flip98_glob(sources *.cpp */*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$|/app/inspector/")
flip98_library(app ${sources})
# CLI11 is slow to optimise.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS FLIP98_VERSION="${PROJECT_VERSION}")
target_link_libraries(flip98_app
    PUBLIC flip98::scene flip98::media_files flip98::video flip98::timing SDL2::SDL2 SDL2_mixer::SDL2_mixer
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_subdirectory(inspector)

add_executable(flip98 main.cpp)
flip98_compile_options(flip98)
target_link_libraries(flip98 PRIVATE flip98::app)
set_target_properties(flip98 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/flip98.1
    COMMAND flip98 --man > ${PROJECT_BINARY_DIR}/flip98.1
    DEPENDS flip98
    COMMENT "Writing the man page"
    VERBATIM)
add_custom_target(flip98_program ALL DEPENDS ${PROJECT_BINARY_DIR}/flip98.1)
