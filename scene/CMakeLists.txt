find_package(Iconv REQUIRED)

flip98_glob(sources *.cpp */*.cpp)
flip98_library(scene ${sources})
target_link_libraries(flip98_scene PUBLIC flip98::effects flip98::media PRIVATE Iconv::Iconv)
if(TARGET flip98::media_files)
    target_link_libraries(flip98_scene PUBLIC flip98::media_files)
    target_compile_definitions(flip98_scene PRIVATE FLIP98_READS_PICTURES)
endif()
