find_package(tomlplusplus REQUIRED)

flip98_glob(sources *.cpp)
flip98_library(machine ${sources})
target_link_libraries(flip98_machine
    PUBLIC flip98::vram flip98::gdc flip98::roms
    PRIVATE tomlplusplus::tomlplusplus)
