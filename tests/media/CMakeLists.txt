find_package(GIF REQUIRED)
find_package(JPEG REQUIRED)

flip98_glob(sources *_test.cpp)
flip98_tests(media SOURCES ${sources} LIBRARIES flip98::media_files GIF::GIF JPEG::JPEG PkgConfig::libdeflate)
