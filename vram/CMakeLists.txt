find_package(hwy REQUIRED)

flip98_library(vram egc.cpp egc_bulk.cpp graphics_memory.cpp picture.cpp raster_operation.cpp)
target_link_libraries(flip98_vram PUBLIC flip98::base PRIVATE hwy::hwy)
set_source_files_properties(raster_operation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # It includes itself.
