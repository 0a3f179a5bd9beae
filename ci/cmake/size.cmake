# Keeps the player small. At -O2, `figure` would add 8 KB with brotli and save under a tenth of a
# walking crowd's tick.
room_sources(hot_sources base)
room_sources(warm_sources physics figure world view hosts/sdl)
room_sources(cold_sources figure/clips figure/moves figure/stance navigation world/attachments
    view/scene sound film view/film view/set view/speech view/debug director catalogue format stage hosts/wasm)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(${warm_sources} PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
room_sources(step_sources physics/step)
set_source_files_properties(${step_sources} PROPERTIES COMPILE_OPTIONS -O2)
# Each walker samples its gait on each tick.
set_source_files_properties(src/figure/clips/clip.c PROPERTIES COMPILE_OPTIONS -O2)
# These two go over whatever each figure can see.
set_source_files_properties(src/director/minds/attention.c src/director/minds/sightings.c
    PROPERTIES COMPILE_OPTIONS -Os)
target_compile_options(stickstage_core PRIVATE -fno-unroll-loops)
target_compile_options(box2d PRIVATE -O2 -fno-unroll-loops)
target_compile_options(cjson PRIVATE -Oz)
target_compile_options(sdl PRIVATE -Oz)
# See src/hosts/wasm/numbers.c.
target_compile_definitions(cjson PRIVATE sscanf=numbers_scan_nothing)

# Otherwise most of a tick is inlined into one function, which browsers compile less well.
target_link_options(stickstage PRIVATE
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=150)
target_link_options(stickstage PRIVATE -Oz -sMALLOC=emmalloc -sTEXTDECODER=2 -sPOLYFILL=0
    -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
    -sGL_EXTENSIONS_IN_PREFIXED_FORMAT=0)
