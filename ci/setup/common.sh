# shellcheck shell=bash
# What every script under ci/ shares. Sourcing it moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# ci/cmake/libraries.cmake looks in the same place.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/stickstage
mkdir -p "$CACHE"

say() { printf '[%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*" >&2; }

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

cores() { getconf _NPROCESSORS_ONLN; }

sha256() { if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1; }

# Runs a command, and shows the end of its output only if it fails.
quietly() {
    local log status=0
    log=$(mktemp)
    "$@" >"$log" 2>&1 || status=$?
    if ((status != 0)); then tail -n 40 "$log" >&2; fi
    rm -f "$log"
    return "$status"
}

# lock FOLDER: waits for other runs to finish with FOLDER, and holds it until this subshell ends.
lock() {
    mkdir -p "$(dirname "$1")"
    exec 9>"$1.lock"
    if have flock && ! flock --nonblock 9; then
        say "Waiting for $1"
        flock 9
    fi
}

# once FOLDER COMMAND...: has COMMAND fill a folder of the cache, unless that is done. A run that
# was cut short starts afresh.
once() {
    local entry=$1
    shift
    [[ -e $entry/.complete ]] && return
    (
        lock "$entry"
        [[ -e $entry/.complete ]] && exit
        rm -rf "$entry"
        "$@"
        touch "$entry/.complete"
    )
}
