# shellcheck shell=bash
# SDL2 for the web, built once with only what drawing needs. Call use_emscripten first.

SDL_LEFT_OUT=(AUDIO JOYSTICK HAPTIC HIDAPI SENSOR POWER FILESYSTEM LOCALE MISC THREADS OPENGL VULKAN
    DUMMYVIDEO OFFSCREEN TEST SHARED)
SDL_FLAGS="-DSDL_LEAN_AND_MEAN=1 -Wno-version-check"

build_web_sdl() {
    local target=$1 part options=()
    for part in "${SDL_LEFT_OUT[@]}"; do options+=("-DSDL_$part=OFF"); done
    say "Building SDL2 for the web (once; about four minutes)"
    quietly emcmake cmake -S "$CACHE/sources/sdl-2.32.4" -B "$target/build" -G Ninja \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_C_FLAGS="$SDL_FLAGS" \
        -DCMAKE_INSTALL_PREFIX="$target" -DCMAKE_INSTALL_LIBDIR=lib "${options[@]}"
    say "SDL2 is configured; compiling it"
    quietly cmake --build "$target/build" --target install
    rm -rf "$target/build"
}

# Sets WEB_SDL to the folder that it is installed in.
need_web_sdl() {
    local recipe
    recipe=$({ emcc -dumpversion && echo "${SDL_LEFT_OUT[*]} $SDL_FLAGS"; } | sha256)
    WEB_SDL=$CACHE/web-sdl-2.32.4-${recipe:0:8}
    once "$WEB_SDL" build_web_sdl "$WEB_SDL"
}
