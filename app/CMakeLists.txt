find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)

flip98_library(app command_line.cpp controls.cpp listing.cpp pacer.cpp player.cpp render.cpp source.cpp viewport.cpp window.cpp)
target_compile_definitions(flip98_app PRIVATE FLIP98_VERSION="${PROJECT_VERSION}")
target_link_libraries(flip98_app
    PUBLIC flip98::scene flip98::media_files SDL2::SDL2
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(flip98 main.cpp)
flip98_compile_options(flip98)
target_link_libraries(flip98 PRIVATE flip98::app)
set_target_properties(flip98 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS flip98)
