#!/usr/bin/env bash
# Installs a build outside the checkout, and builds the C example against that alone.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
build=$(cd "${1:?usage: tests/install_test.sh BUILD_FOLDER}" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "not ok: $*" >&2
    exit 1
}

# Moving it shows that no path was written in.
cmake --install "$build" --prefix first >/dev/null
mv first prefix
cp -r "$checkout/docs/examples/c" example

echo '{"stickmen": [{"id": "ann", "position": [0, 0]}], "script": "ann: walk_to 3"}' |
    prefix/bin/stickstage run - --seconds 5 >run.jsonl
arrival=$(grep '"arrived"' run.jsonl) || fail "the installed program saw no arrival"

cmake -S example -B example/build -G Ninja "-DCMAKE_PREFIX_PATH=$scratch/prefix" >/dev/null
cmake --build example/build
[[ $(example/build/walk) == *"$arrival"* ]] || fail "the example differs from the program"

library=$(find "$scratch/prefix" -name libstickstage.so)
read -ra flags <<<"$(PKG_CONFIG_PATH=${library%/*}/pkgconfig pkg-config --cflags --libs stickstage)"
cc -std=c99 -Wall -Wextra -Wpedantic -Werror example/walk.c "${flags[@]}" -o walk
[[ $(LD_LIBRARY_PATH=${library%/*} ./walk) == *"$arrival"* ]] || fail "pkg-config's build differs"

declared=$(grep -v '^//' prefix/include/stickstage.h | grep -oP 'stickstage_\w+(?=\()' | sort -u)
exported=$(nm -D --defined-only "$library" | awk '{ print $3 }' | sort)
diff <(echo "$declared") <(echo "$exported") || fail "the library's exports are not the header's"
echo "ok: the program, the library, the CMake package and pkg-config"
