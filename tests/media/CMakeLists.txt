find_package(GIF REQUIRED)

flip98_tests(media
    SOURCES conversion_test.cpp picture_file_test.cpp
    LIBRARIES flip98::media_files GIF::GIF PkgConfig::libdeflate)
