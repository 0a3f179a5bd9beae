#!/usr/bin/env bash
# Holds the rule between the rooms of src/. Each check first has to catch a planted fault.
set -euo pipefail
cd "$(dirname "$0")/.."

# A room may include itself and those before it. The two hosts share the last place.
ROOMS=(base physics figure navigation world director catalogue format view stage hosts)
SIMULATION=(base physics figure world director format stage)
INCLUDE='^\s*#\s*include\s*'
# Their last bits differ from one C library to the next.
INEXACT='a?(sin|cos|tan)h?|atan2|sincos|exp|exp2|expm1|log|log2|log10|log1p|pow|cbrt|hypot|erfc?|[lt]gamma|fma'
UNREPEATABLE='rand|srand|random|time|clock|clock_gettime|gettimeofday'

# search PATTERN FOLDER...: the lines of C that match, outside comments, as FILE:LINE:TEXT.
search() {
    local pattern=$1 folder
    shift
    for folder; do
        [[ -d $folder ]] || continue
        grep -rnP --include='*.[ch]' --include='*.cpp' "$pattern" "$folder" || (($? == 1))
    done
}

except() { grep -vE "$1" || (($? == 1)); }

unknown_rooms() {
    local known
    known=$(IFS='|' && echo "${ROOMS[*]}")
    find src -mindepth 1 -maxdepth 1 | except "^src/($known)$"
}

includes_from_below() {
    local above="" place room
    for place in "${ROOMS[@]}"; do
        for room in ${place//|/ }; do
            search "$INCLUDE\"(?!(\.\./)?($above$room|box2d)/(?!\.\.))[^\"]*/" "src/$room"
        done
        above+="$place|"
    done
}

box2d_outside_physics() {
    search "${INCLUDE}[<\"](box2d/|b2_)" src | except '^src/physics/'
    find src -name '*.cpp' | except '^src/physics/'
}

cjson_outside_format() { search "${INCLUDE}[<\"].*cJSON" src | except '^src/(format/|hosts/picture)'; }

sdl_outside_hosts() { search "${INCLUDE}[<\"]SDL" src | except '^src/hosts/'; }

# b2_user_settings.h names libm's functions in order to replace them.
unrepeatable_calls() {
    search "^((?!//).)*(?<![\w.>])(($INEXACT)[fl]?|$UNREPEATABLE)\(" "${SIMULATION[@]/#/src/}" |
        except ':#define (sinf|cosf|atan2f)\('
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failures=0

# check RULE FILE FAULT: RULE must object to FAULT in FILE, and to nothing in the real tree.
check() {
    local rule=$1 faults
    rm -rf "$scratch/src"
    mkdir -p "$scratch/$(dirname "$2")"
    echo "$3" >"$scratch/$2"
    faults=$("$rule")
    if [[ -z $(cd "$scratch" && "$rule") ]]; then faults="it misses $3 in $2"; fi
    if [[ -n $faults ]]; then
        printf 'not ok - %s\n%s\n' "$rule" "$faults"
        failures=$((failures + 1))
    else
        echo "ok - $rule"
    fi
}

check unknown_rooms src/attic/box.c 'int box;'
check includes_from_below src/figure/pose/gait.c '#include "world/state/world.h"'
check includes_from_below src/stage/take.c '#include "hosts/wasm/screen.h"'
check box2d_outside_physics src/world/things/prop.c '#include <box2d/box2d.h>'
check cjson_outside_format src/stage/take.c '#include <cJSON.h>'
check sdl_outside_hosts src/view/view.c '#include <SDL.h>'
check unrepeatable_calls src/figure/pose/gait.c 'float lift = 2 * sinf(phase);'
((failures == 0))
