# One cmocka program a tests/native/ROOM/*_test.c, the scenes' expectations, the rooms, and tests/cli.
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_path(CMOCKA_INCLUDE cmocka.h REQUIRED)

add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE tests/native "${CMOCKA_INCLUDE}")
target_compile_definitions(test_settings INTERFACE "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(test_settings INTERFACE warnings stickstage_core cjson "${CMOCKA_LIBRARY}")

file(GLOB support_sources CONFIGURE_DEPENDS tests/native/support/*.c)
if(support_sources)
    add_library(test_support STATIC ${support_sources})
    target_link_libraries(test_support PRIVATE test_settings)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/native/*_test.c)
if(NOT TARGET sdl)
    list(FILTER test_sources EXCLUDE REGEX "/picture[^/]*$")
endif()
foreach(source IN LISTS test_sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:test_support> test_settings)
    if(name MATCHES "^picture")
        target_link_libraries(${name} PRIVATE stickstage_picture)
    endif()
    add_test(NAME ${name} COMMAND ${name})
endforeach()

add_test(NAME scenes COMMAND stickstage test assets/scenes tests/scenes tests/frozen/v1/examples
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

add_test(NAME rooms COMMAND "${PROJECT_SOURCE_DIR}/tests/rooms_test.sh")

file(GLOB cli_tests CONFIGURE_DEPENDS tests/cli/*_test.sh)
foreach(script IN LISTS cli_tests)
    get_filename_component(name "${script}" NAME_WE)
    add_test(NAME cli_${name} COMMAND "${script}" $<TARGET_FILE:stickstage>
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()

# A locale that writes 0,5. It has no other categories, of which localedef complains.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/locales")
execute_process(COMMAND localedef -c -i "${PROJECT_SOURCE_DIR}/tests/native/support/comma.locale"
    "${PROJECT_BINARY_DIR}/locales/comma" OUTPUT_QUIET ERROR_QUIET)
target_compile_definitions(counting_test PRIVATE "LOCALES=\"${PROJECT_BINARY_DIR}/locales\"")
