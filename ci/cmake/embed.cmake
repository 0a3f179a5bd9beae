# embed_text(TARGET NAME FILE) compiles the JSON FILE into TARGET as `const char NAME[]`, NUL-terminated.
# At build time this same file runs as a script, to write the C source.
if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${INPUT}" bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    # The layout of JSON would be a fifth of its weight: line ends with their indents, and the spaces
    # that follow a comma, a colon or a brace or come before a brace. Only notes have those in text.
    string(REGEX REPLACE "'.x0a',('.x20',)*" "" bytes "${bytes}")
    string(REGEX REPLACE "('.x(2c|3a|7b)',)'.x20'," "\\1" bytes "${bytes}")
    string(REPLACE "'\\x20','\\x7d'" "'\\x7d'" bytes "${bytes}")
    file(WRITE "${OUTPUT}" "const char ${NAME}[] = {${bytes}0};\n")
    return()
endif()

function(embed_text target name file)
    set(input "${PROJECT_SOURCE_DIR}/${file}")
    set(output "${PROJECT_BINARY_DIR}/embedded/${name}.c")
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}" "-DNAME=${name}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS "${input}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${file}" VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
