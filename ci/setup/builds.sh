# shellcheck shell=bash
# The builds, each with the set-up that it needs. The commands under ci/ start from this file.

# shellcheck source=ci/setup/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
source ci/setup/packages.sh
source ci/setup/sources.sh
source ci/setup/emscripten.sh
source ci/setup/node.sh

BUILD_PACKAGES=(build-essential cmake ninja-build patch curl xz-utils)
PICTURE_PACKAGES=(libsdl2-dev pkgconf libpango1.0-dev libgdk-pixbuf-2.0-dev librsvg2-common
    ffmpeg fonts-inter fonts-dejavu-core fonts-noto-color-emoji)

set_up_native() {
    need_packages "${BUILD_PACKAGES[@]}"
    want_packages "pictures and films (stickstage render)" "${PICTURE_PACKAGES[@]}"
    need_sources box2d cjson
}

set_up_web() {
    need_packages "${BUILD_PACKAGES[@]}"
    need_node_modules
    need_sources box2d cjson sdl
}

# build_preset NAME [OPTION...]: makes build/NAME.
build_preset() (
    lock "build/$1"
    say "Building build/$1"
    quietly cmake --preset "$1"
    cmake --build "build/$1" "${@:2}"
)

build_wasm() (
    use_emscripten
    lock build/web
    say "Building build/web (the first link also builds Emscripten's own libraries)"
    quietly emcmake cmake --preset web
    cmake --build build/web
)

bundle_dist() {
    say "Bundling dist/"
    rm -rf dist
    node_modules/.bin/tsc -p web/player
    node ci/web/bundle.mjs
}
