# Strict warnings and the chosen sanitizers, for every target of the project.
function(flip98_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
            -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
            $<$<BOOL:${FLIP98_WERROR}>:-Werror>
            # g++ mistakes a coroutine's frame for a type of a header when files are compiled as one.
            $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    elseif(MSVC)
        target_compile_options(${target} PRIVATE /utf-8)
    endif()
    if(FLIP98_SANITIZE)
        target_compile_options(${target} PRIVATE -fsanitize=${FLIP98_SANITIZE} -fno-sanitize-recover=all)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_link_options(${target} PUBLIC -fsanitize=${FLIP98_SANITIZE})
    endif()
endfunction()

# The library flip98::<name>, from sources in the current folder. Its headers are "flip98/<folder>/...", through
# one-line headers that only its users see: including a header against the direction of dependency fails to compile.
function(flip98_library name)
    set(include_root ${CMAKE_CURRENT_BINARY_DIR}/headers)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.hpp)
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT ${include_root}/flip98/${header} CONTENT "#include \"@PROJECT_SOURCE_DIR@/@header@\"\n")
    endforeach()

    add_library(flip98_${name} STATIC ${ARGN})
    add_library(flip98::${name} ALIAS flip98_${name})
    set_target_properties(flip98_${name} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(flip98_${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
    flip98_compile_options(flip98_${name})
    if(NOT name STREQUAL "app")
        target_link_libraries(flip98_all INTERFACE flip98_${name})
    endif()
endfunction()

# Sets `variable` to the files that match the patterns, which follow it.
macro(flip98_glob variable)
    file(GLOB ${variable} CONFIGURE_DEPENDS ${ARGN})
endmacro()

# Adds each of the current folder's subfolders that has a CMakeLists.txt.
function(flip98_add_subfolders)
    flip98_glob(lists */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
