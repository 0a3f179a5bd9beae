# shellcheck shell=bash
# Node.js and the packages in package-lock.json.

OLDEST_NODE=20

need_node_modules() {
    need_packages nodejs npm
    local version wanted stamp=node_modules/.lock-sha256
    version=$(node -p process.versions.node)
    ((${version%%.*} >= OLDEST_NODE)) ||
        die "Node.js $OLDEST_NODE or later is needed, and the one on the PATH is $version"
    wanted=$(sha256 <package-lock.json)
    [[ -e $stamp && $(<"$stamp") == "$wanted" ]] && return
    say "Installing npm packages"
    quietly npm ci --include=dev --no-audit --no-fund
    echo "$wanted" >"$stamp"
}
