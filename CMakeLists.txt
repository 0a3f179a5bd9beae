cmake_minimum_required(VERSION 3.21)
file(STRINGS src/stage/stickstage.h version REGEX "define STICKSTAGE_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(stickstage VERSION ${version} LANGUAGES C CXX)

option(STICKSTAGE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(STICKSTAGE_TESTS "Build the native tests, which need cmocka" OFF)
option(STICKSTAGE_FUZZ "Build the fuzz targets with libFuzzer, which needs Clang" OFF)
option(STICKSTAGE_WERROR "Treat warnings in our own code as errors" ON)

include(ci/cmake/flags.cmake)
include(ci/cmake/libraries.cmake)
include(ci/cmake/embed.cmake)

# Lists the sources in folders of src/, so that a new file needs no edit here.
function(room_sources result)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/src/" OUTPUT_VARIABLE rooms)
    list(TRANSFORM rooms APPEND "/*.c" OUTPUT_VARIABLE c_files)
    list(TRANSFORM rooms APPEND "/*.cpp" OUTPUT_VARIABLE cpp_files)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${c_files} ${cpp_files})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

room_sources(core_sources base physics figure navigation world film director catalogue format view
    stage)
add_library(stickstage_core STATIC ${core_sources})
target_include_directories(stickstage_core PUBLIC src)
target_link_libraries(stickstage_core PRIVATE warnings box2d cjson PUBLIC m)
embed_text(stickstage_core LIBRARY_KINDS_JSON assets/kinds.json)
embed_text(stickstage_core LIBRARY_POSES_JSON assets/poses.json)
embed_text(stickstage_core LIBRARY_CLIPS_JSON assets/clips.json)
embed_text(stickstage_core LIBRARY_FIGURES_JSON assets/figures.json)

if(TARGET sdl)
    room_sources(sdl_sources hosts/sdl)
    add_library(stickstage_sdl STATIC ${sdl_sources})
    target_link_libraries(stickstage_sdl PRIVATE warnings PUBLIC stickstage_core sdl)
endif()

if(EMSCRIPTEN)
    include(ci/cmake/wasm.cmake)
else()
    include(ci/cmake/cli.cmake)
    include(ci/cmake/install.cmake)
endif()

if(STICKSTAGE_TESTS)
    enable_testing()
    include(ci/cmake/tests.cmake)
endif()

if(STICKSTAGE_TESTS OR STICKSTAGE_FUZZ)
    include(ci/cmake/abuse.cmake)
endif()
