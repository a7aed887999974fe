find_package(hwy REQUIRED)
find_package(tomlplusplus REQUIRED)

flip98_library(machine
    bus.cpp bus_bulk.cpp character_generator.cpp chips.cpp costs.cpp frame.cpp frame_pixels.cpp machine.cpp
    operation.cpp ports.cpp profile.cpp profile_file.cpp scan_out.cpp text_row.cpp)
target_link_libraries(flip98_machine
    PUBLIC flip98::vram flip98::gdc flip98::roms
    PRIVATE hwy::hwy tomlplusplus::tomlplusplus)
set_source_files_properties(frame_pixels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # It includes itself.
