find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_mixer REQUIRED)

# In the order of the help. NAME is commands/NAME.cpp or listings/NAME.cpp.
set(commands play render time inspect trace convert gallery calibrate check new list)
set(listings effects presets machines scenes commands)

flip98_glob(sources *.cpp */*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$|/app/inspector/")
foreach(name IN LISTS commands)
    string(APPEND declarations "std::unique_ptr<Subcommand> ${name}_command();\n")
    string(APPEND command_entries "{\"${name}\", ${name}_command}, ")
endforeach()
foreach(name IN LISTS listings)
    string(APPEND declarations "Listing list_${name}(const ListQuery& query);\n")
    string(APPEND listing_entries "{\"${name}\", list_${name}}, ")
endforeach()
configure_file(registry.cpp.in registry.cpp @ONLY)

flip98_library(app ${sources} ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp)
# CLI11 is slow to optimise, and does nothing that is slow to run.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/registry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS FLIP98_VERSION="${PROJECT_VERSION}")
target_link_libraries(flip98_app
    PUBLIC flip98::scene flip98::media_files flip98::video flip98::timing SDL2::SDL2 SDL2_mixer::SDL2_mixer
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_subdirectory(inspector)

add_executable(flip98 main.cpp)
flip98_compile_options(flip98)
target_link_libraries(flip98 PRIVATE flip98::app)
set_target_properties(flip98 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS flip98)
