#!/usr/bin/env bash
# Holds the rule between the rooms of src/. Each check first has to catch a planted fault.
set -euo pipefail
cd "$(dirname "$0")/.."

# A room may include itself and those before it.
ROOMS=(
    base physics physics/step
    figure/{body,clips,pose,gait,puppet,fall} figure figure/moves figure/moves/set figure/stance navigation
    world/{state,things,attachments,hits} world sound film
    director/{run,planning,actions,actions/props,actions/pair,actions/fight,minds,rules,commands} director catalogue
    format/{json,values,script,read,write}
    view/{draw,scene,set,figure,speech,film,debug} view stage stage/review
    hosts/{sdl,wasm,console,rpc,cairo,ffmpeg,picture,movie,cli}
)
MOST_MODULES=12
SIMULATION=(base physics figure navigation world sound film director catalogue format stage)
# All that other rooms may know of a figure.
FIGURE_HEADERS='figure|figure_types|(clips|moves|moves/set)/\w+|pose/(posture|pose_request)'
FIGURE_HEADERS+='|stance/(stance|strike|stagger|instinct)|body/(bones|skeleton|terrain|ground_walk|headroom|standing_room|pace|leap_path)'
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

sources() { find src -name '*.[ch]' -o -name '*.cpp'; }

# Each include of one module by another, as the two paths within src/, without their endings.
links() {
    search "$INCLUDE\"(?!box2d/)[^\"]*/" src | sed -E 's|^src/([^.]*)[^"]*"(.*)\.h".*|\1 \2|; s| [.][.]/base/| base/|' |
        awk '$1 != $2'
}

unknown_rooms() {
    sources | except "^src/($(IFS='|' && echo "${ROOMS[*]}"))/[^/]*$"
}

crowded_rooms() {
    sources | except '[.]h$' | xargs dirname | sort | uniq -c |
        awk -v most="$MOST_MODULES" '$1 > most'
}

includes_from_below() {
    links | awk -v rooms="${ROOMS[*]}" '
        function place(module) { sub("/[^/]*$", "", module); return places[module] }
        BEGIN { for (i = split(rooms, all); i; i--) places[all[i]] = i }
        !place($2) || place($2) > place($1)'
}

# The readers of records call each other, as the things that they read contain each other.
circles() { { links | except '^format/read/' | tsort >/dev/null; } 2>&1 || true; }

past_the_figures_header() {
    links | except '^figure/' | awk '$2 ~ "^figure/"' | except " figure/($FIGURE_HEADERS)$"
    search "$INCLUDE\"figure/(?!($FIGURE_HEADERS)\.h)" src/figure |
        awk -F: -v public="^src/figure/(${FIGURE_HEADERS//\\w/[a-z_]})[.]h$" '$1 ~ public'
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

# check RULE FILE FAULT...: RULE must object to each FAULT in its FILE, taken together, and to
# nothing in the real tree.
check() {
    local rule=$1 faults i
    rm -rf "$scratch/src"
    for ((i = 2; i < $#; i += 2)); do
        mkdir -p "$scratch/$(dirname "${!i}")"
        echo "${@:i+1:1}" >"$scratch/${!i}"
    done
    faults=$("$rule")
    if [[ -z $(cd "$scratch" && "$rule") ]]; then faults="it misses $3 in $2"; fi
    if [[ -n $faults ]]; then
        printf 'not ok - %s\n%s\n' "$rule" "$faults"
        failures=$((failures + 1))
    else
        echo "ok - $rule"
    fi
}

crowd=()
for i in $(seq 0 "$MOST_MODULES"); do crowd+=("src/base/box$i.c" 'int box;'); done

check unknown_rooms src/figure/attic/box.c 'int box;'
check crowded_rooms "${crowd[@]}"
check includes_from_below src/figure/gait/gait.c '#include "world/state/world.h"'
check includes_from_below src/world/things/prop.c '#include "world/hits/hit.h"'
check includes_from_below src/world/things/prop.c '#include "../tick.h"'
check circles src/world/tick.c '#include "world/input.h"' src/world/input.c '#include "world/tick.h"'
check past_the_figures_header src/world/tick.c '#include "figure/puppet/puppet.h"'
check past_the_figures_header src/figure/moves/sit.h '#include "figure/figure_internal.h"'
check box2d_outside_physics src/world/things/prop.c '#include <box2d/box2d.h>'
check cjson_outside_format src/stage/take.c '#include <cJSON.h>'
check sdl_outside_hosts src/view/view.c '#include <SDL.h>'
check unrepeatable_calls src/figure/gait/gait.c 'float lift = 2 * sinf(phase);'
((failures == 0))
