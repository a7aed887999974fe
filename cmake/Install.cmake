# `cmake --install`, in two components: the program, and the library with its CMake package. CPack makes a .deb of each.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

get_target_property(libraries flip98_all INTERFACE_LINK_LIBRARIES)
list(FILTER libraries INCLUDE REGEX "^flip98_")
install(TARGETS flip98_all ${libraries} EXPORT flip98-targets
    ARCHIVE COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY base vram gdc roms machine effects media scene timing
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/flip98 COMPONENT library
    FILES_MATCHING PATTERN *.hpp REGEX "/roms/[a-z_]+$|/effects/catalogue$" EXCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/flip98)
configure_file(cmake/flip98-config.cmake.in flip98-config.cmake @ONLY)
write_basic_package_version_file(flip98-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT flip98-targets NAMESPACE flip98:: DESTINATION ${package_folder} COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/flip98-config.cmake ${PROJECT_BINARY_DIR}/flip98-config-version.cmake
    DESTINATION ${package_folder} COMPONENT library)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/libflip98-dev RENAME copyright COMPONENT library)

if(NOT FLIP98_PROGRAM)
    return()
endif()

install(TARGETS flip98 COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/flip98.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES README.md CHANGELOG.md TYPE DOC COMPONENT program)
install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT program)
install(DIRECTORY docs examples TYPE DOC COMPONENT program)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The flip98 contributors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME flip98)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Plays, renders, times and inspects period effects and scene scripts.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "ffmpeg, timgm6mb-soundfont")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libflip98-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "Headers, static libraries and a CMake package.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "libfmt-dev, libtomlplusplus-dev, libgif-dev, libjpeg-dev, libspng-dev, libdeflate-dev, pkg-config")
include(CPack)
