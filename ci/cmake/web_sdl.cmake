# SDL2 for the web: its renderer alone, over src/hosts/wasm/sdl_platform.c.
if(NOT EXISTS "${SDL_SOURCE}/.complete")
    message(FATAL_ERROR "SDL2 is not in ${sources}: run `ci/build web` once.")
endif()

set(sdl_files
    render/SDL_render.c render/opengles2/SDL_shaders_gles2.c
    SDL_error.c thread/SDL_thread.c video/SDL_rect.c)
list(TRANSFORM sdl_files PREPEND "${SDL_SOURCE}/src/")
# The renderer draws RGBA32, a browser's order, but its list of formats has ABGR32 by mistake.
set(gles2 "${SDL_SOURCE}/src/render/opengles2")
file(READ "${gles2}/SDL_render_gles2.c" renderer)
string(REPLACE SDL_PIXELFORMAT_ABGR32 SDL_PIXELFORMAT_RGBA32 renderer "${renderer}")
file(GENERATE OUTPUT SDL_render_gles2.c CONTENT "${renderer}")
add_library(sdl STATIC ${sdl_files} "${PROJECT_BINARY_DIR}/SDL_render_gles2.c")
target_include_directories(sdl PRIVATE "${gles2}")
target_include_directories(sdl SYSTEM PUBLIC "${SDL_SOURCE}/include")
# The second has it call WebGL's functions directly, rather than link all of them by name.
target_compile_definitions(sdl PRIVATE SDL_LEAN_AND_MEAN=1 __SDL_NOGETPROCADDR__)

# In place of SDL's wrappers, it calls the C library and the trigonometry that are there anyway.
foreach(name malloc calloc realloc free memcpy memset memcmp strcmp strcasecmp vsnprintf atoi abs
        fabs floor roundf truncf)
    target_compile_definitions(sdl PRIVATE SDL_${name}=${name})
endforeach()
target_compile_definitions(sdl PRIVATE SDL_sinf=scalar_sin SDL_cosf=scalar_cos SDL_atan2f=scalar_atan2)
