# Builds the files that match `pattern` into `target`, as the function `name` of roms/content.hpp. They are named
# without their extensions, unless WHOLE_NAMES follows.
function(flip98_embed target name pattern)
    file(GLOB files CONFIGURE_DEPENDS ${pattern})
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dmode=${ARGN} "-Dfiles=${files}" -Dsource=${source} -P ${script}
        DEPENDS ${files} ${script}
        COMMENT "Embedding ${pattern}"
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
