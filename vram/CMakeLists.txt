find_package(hwy REQUIRED)

flip98_glob(sources *.cpp)
flip98_library(vram ${sources})
target_link_libraries(flip98_vram PUBLIC flip98::base PRIVATE hwy::hwy)
flip98_vector_source(raster_operation.cpp)
