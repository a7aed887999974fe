find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_mixer REQUIRED)

# In the order of the help. NAME is commands/NAME.cpp or listings/NAME.cpp.
set(commands play render time inspect trace convert gallery calibrate check new list)
set(listings effects presets machines scenes commands)

flip98_glob(sources *.cpp */*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$|/inspector/")
foreach(name IN LISTS commands)
    if(${CMAKE_CURRENT_SOURCE_DIR}/commands/${name}.cpp IN_LIST sources)
        string(APPEND declarations "std::unique_ptr<Subcommand> ${name}_command();\n")
        string(APPEND command_entries "{\"${name}\", ${name}_command}, ")
    endif()
endforeach()
foreach(name IN LISTS listings)
    if(${CMAKE_CURRENT_SOURCE_DIR}/listings/${name}.cpp IN_LIST sources)
        string(APPEND declarations "Listing list_${name}(const ListQuery& query);\n")
        string(APPEND listing_entries "{\"${name}\", list_${name}}, ")
    endif()
endforeach()
configure_file(registry.cpp.in registry.cpp @ONLY)

flip98_library(app ${sources} ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS FLIP98_VERSION="${PROJECT_VERSION}")
# These are slow to compile, and do nothing that is slow to run.
flip98_glob(plumbing command_line.cpp listing.cpp listings/*.cpp commands/list.cpp)
set_property(SOURCE ${plumbing} ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp APPEND PROPERTY COMPILE_OPTIONS -O0)
target_link_libraries(flip98_app
    PUBLIC flip98::scene flip98::media_files $<TARGET_NAME_IF_EXISTS:flip98::video> $<TARGET_NAME_IF_EXISTS:flip98::sound>
        $<TARGET_NAME_IF_EXISTS:flip98::timing> SDL2::SDL2 SDL2_mixer::SDL2_mixer
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

flip98_add_subfolders()

add_executable(flip98 main.cpp)
flip98_compile_options(flip98)
target_link_libraries(flip98 PRIVATE flip98::app)
set_target_properties(flip98 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS flip98)
