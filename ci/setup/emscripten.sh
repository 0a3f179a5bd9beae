# shellcheck shell=bash
# Emscripten: the one on the PATH if it is new enough, else conda-forge's, else emsdk's.

EMSCRIPTEN_VERSION=4.0.9

has_recent_emcc() { have emcc && (($(emcc -dumpversion | cut -d. -f1) >= 4)); }

install_with_conda() {
    local conda=$1 target=$2
    say "Installing Emscripten $EMSCRIPTEN_VERSION from conda-forge (2 GB) in $target"
    conda_install "$conda" "$target/emscripten" "emscripten=$EMSCRIPTEN_VERSION"
    # The binaryen that comes with it is too old for an optimised link.
    conda_install "$conda" "$target/binaryen" binaryen=121
}

install_with_emsdk() {
    local target=$1
    need_packages git python3 xz-utils
    say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk (2 GB) in $target"
    git clone --quiet --depth 1 --branch "$EMSCRIPTEN_VERSION" \
        https://github.com/emscripten-core/emsdk.git "$target/emsdk"
    "$target/emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
    quietly "$target/emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
}

install_emscripten() {
    local conda
    if conda=$(find_conda); then install_with_conda "$conda" "$1"; else install_with_emsdk "$1"; fi
}

# Changes the PATH, on which the toolchain's own clang and node would hide the system's: call it
# in a subshell.
use_emscripten() {
    has_recent_emcc && return
    local home=$CACHE/emscripten-$EMSCRIPTEN_VERSION
    once "$home" install_emscripten "$home"
    if [[ -d $home/emsdk ]]; then
        PATH=$home/emsdk/upstream/emscripten:$PATH
    else
        PATH=$home/emscripten/bin:$PATH
        export EM_BINARYEN_ROOT=$home/binaryen
    fi
}
