# shellcheck shell=bash
# Node.js and the packages in package-lock.json.

NODE_VERSION=22
# Under `npm pack --dry-run` or `npm install --global`, those options reach an inner npm too.
PLAIN_NPM=(--no-audit --no-fund --no-dry-run --no-global)

# Node.js 20.16, or 22.3 or later. Debian 12 has 18.
has_recent_node() {
    have node && have npm && node -e 'process.exit(process.getBuiltinModule ? 0 : 1)'
}

# Leaves it in TARGET/bin.
install_node() {
    local target=$1 conda
    if conda=$(find_conda); then
        say "Installing Node.js $NODE_VERSION from conda-forge in $target"
        conda_install "$conda" "$target/conda" "nodejs=$NODE_VERSION"
        mkdir "$target/bin"
        ln -s ../conda/bin/{node,npm,npx} "$target/bin"
    else
        need_packages nodejs npm
        say "Installing Node.js $NODE_VERSION with npm in $target"
        mkdir -p "$target"
        quietly npm install --prefix "$target" "${PLAIN_NPM[@]}" "node@$NODE_VERSION"
        ln -s node_modules/.bin "$target/bin"
    fi
    "$target/bin/node" --version >/dev/null
}

# Puts a Node.js that is new enough on the PATH.
use_node() {
    has_recent_node && return
    local home=$CACHE/node-$NODE_VERSION
    once "$home" install_node "$home"
    PATH=$home/bin:$PATH
}

need_node_modules() {
    use_node
    local wanted stamp=node_modules/.lock-sha256
    wanted=$(sha256 <package-lock.json)
    [[ -e $stamp && $(<"$stamp") == "$wanted" ]] && return
    say "Installing npm packages"
    quietly npm ci --include=dev "${PLAIN_NPM[@]}"
    echo "$wanted" >"$stamp"
}
