# The command-line program. Its pictures need Cairo and SDL2; the rest builds without them.
room_sources(cli_sources hosts/cli)
room_sources(picture_sources hosts/cairo hosts/ffmpeg hosts/picture hosts/movie)

# The RPC server is a library, so that a fuzzer can drive it.
room_sources(server_sources hosts/console hosts/rpc)
add_library(stickstage_server STATIC ${server_sources})
target_link_libraries(stickstage_server PRIVATE warnings cjson PUBLIC stickstage_core)

add_executable(stickstage ${cli_sources})
target_link_libraries(stickstage PRIVATE warnings stickstage_server cjson)

if(TARGET sdl)
    add_library(stickstage_picture STATIC ${picture_sources})
    target_compile_definitions(stickstage_picture PUBLIC STICKSTAGE_CAN_DRAW)
    target_link_libraries(stickstage_picture PRIVATE warnings cjson
        PUBLIC stickstage_sdl stickstage_server PkgConfig::CAIRO)
    target_link_libraries(stickstage PRIVATE stickstage_picture)
endif()

# For ci/bench.
add_executable(joint_gap EXCLUDE_FROM_ALL ci/benchmark/joint_gap.c)
target_link_libraries(joint_gap PRIVATE warnings stickstage_core cjson)
