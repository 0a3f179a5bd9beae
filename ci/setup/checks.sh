# shellcheck shell=bash
# The formatters and linters, and the files that each one covers.

WEB_FILES=(web mcp/src tests/web tests/browser tests/package tests/abuse/*.mjs ci/web ci/benchmark
    src/hosts/wasm/imports.js eslint.config.js docs/examples .github)

c_files() { find src tests docs/examples/c ci/benchmark/*.c -name '*.[ch]' -o -name '*.cpp'; }

shell_files() {
    find .ci ci tests -name node_modules -prune -o -type f \( -name '*.sh' -o ! -name '*.*' \) -print
}

python_files() { find ci docs tests -name node_modules -prune -o -name '*.py' -print; }

format_python() { python_files | xargs -r black --quiet --line-length 100 "$@"; }

lint_formatting() {
    say "clang-format and prettier (ci/format mends what they find)"
    c_files | xargs clang-format --dry-run --Werror
    node_modules/.bin/prettier --log-level warn --check "${WEB_FILES[@]}"
}

lint_shell() {
    say "shellcheck"
    shell_files | xargs shellcheck --external-sources
}

lint_python() {
    say "black, flake8 and mypy"
    format_python --check --diff
    # E203 is a space that black puts in slices.
    python_files | xargs -r flake8 --max-line-length 100 --extend-ignore E203
    python_files | grep -v ^tests/ | xargs -r mypy --strict --no-error-summary --cache-dir build/mypy
}

lint_typescript() {
    say "tsc and eslint"
    node_modules/.bin/tsc -p .
    node_modules/.bin/tsc -p mcp
    node_modules/.bin/eslint --max-warnings 0 .
}

# src/hosts/wasm and the example are no part of the native build, but are plain C that a neighbour's flags suit.
lint_c() {
    say "clang-tidy"
    quietly cmake --preset sanitize
    local flags
    read -ra flags <<<"$(sdl2-config --cflags)"
    flags+=("-idirafter$PWD/src/stage")
    c_files | grep -v '\.h$' | xargs -P "$(cores)" -n 4 \
        clang-tidy --quiet -p build/sanitize "${flags[@]/#/--extra-arg=}" 2>&1 |
        sed '/ generated\.$/d'
}
