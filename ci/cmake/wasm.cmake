# stickstage.wasm and its glue, stickstage.mjs, which ci/web/bundle.mjs folds into the player.
room_sources(wasm_sources hosts/wasm)
add_executable(stickstage ${wasm_sources})
target_link_libraries(stickstage PRIVATE warnings stickstage_sdl)

set(stage_exports destroy load save duration command run_script add_rule step tick seek snapshot
    restore events outcomes state rules firings preview_throw preview_walk pick describe check_expectations draw
    resolve tokenize uses decode_text screen_time screen_tick aspect sounds set_recording mix rehearse check)
set(bridge_exports create error_code error_path error_message error_line error_column error_cause
    error_subject error_script_line error_script_column viewport framing asset_name asset_src asset_duration
    synthesise)
list(TRANSFORM stage_exports PREPEND stickstage_)
list(TRANSFORM bridge_exports PREPEND bridge_)
set(exports ${stage_exports} ${bridge_exports} screen_open screen_close screen_draw canvas2d_play
    SDL_GetError malloc free)
list(TRANSFORM exports PREPEND _)
list(JOIN exports "," exports)

set(imports "${PROJECT_SOURCE_DIR}/src/hosts/wasm/imports.js")
set_target_properties(stickstage PROPERTIES SUFFIX .mjs LINK_DEPENDS "${imports}")
target_link_options(stickstage PRIVATE
    --no-entry "--js-library=${imports}"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sSTACK_SIZE=1MB
    -sINCOMING_MODULE_JS_API=instantiateWasm
    # Otherwise a missing SDL function would quietly link Emscripten's imitation of SDL 1.
    -sAUTO_JS_LIBRARIES=0 -lGL
    -sEXPORTED_FUNCTIONS=${exports}
    -sEXPORTED_RUNTIME_METHODS=UTF8ToString,HEAPU8)

# The bundler quotes these, so that dist/ carries the notices of the very code that it holds.
configure_file("${BOX2D_SOURCE}/LICENSE" notices/Box2D COPYONLY)
configure_file("${CJSON_SOURCE}/LICENSE" notices/cJSON COPYONLY)
configure_file("${SDL_SOURCE}/LICENSE.txt" notices/SDL2 COPYONLY)
# Homebrew moves the licence up from the folder of emcc.
find_file(emscripten_license LICENSE PATHS "${EMSCRIPTEN_ROOT_PATH}" "${EMSCRIPTEN_ROOT_PATH}/.."
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
configure_file("${emscripten_license}" notices/Emscripten COPYONLY)
configure_file("${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT" notices/musl COPYONLY)
include(ci/cmake/size.cmake)
