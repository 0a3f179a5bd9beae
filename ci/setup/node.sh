# shellcheck shell=bash
# Node.js and the packages in package-lock.json.

need_node_modules() {
    need_packages nodejs npm
    local wanted stamp=node_modules/.lock-sha256
    node -e 'process.exit(process.getBuiltinModule ? 0 : 1)' ||
        die "Node.js 20.16, or 22.3 or later, is needed; the one on the PATH is $(node --version)"
    wanted=$(sha256 <package-lock.json)
    [[ -e $stamp && $(<"$stamp") == "$wanted" ]] && return
    say "Installing npm packages"
    # Under `npm pack --dry-run` or `npm install --global`, those options reach this npm too.
    quietly npm ci --include=dev --no-audit --no-fund --no-dry-run --no-global
    echo "$wanted" >"$stamp"
}
