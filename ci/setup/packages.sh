# shellcheck shell=bash
# System packages, by their Debian names, and those of conda-forge.

has_header() { printf '#include <%s>\n' "$1" | cc -E - >/dev/null 2>&1; }

# Looks for what a package provides, so that a copy from anywhere else counts too.
is_present() {
    case $1 in
    build-essential) have cc && have c++ && have make ;;
    ninja-build) have ninja ;;
    nodejs) have node ;;
    xz-utils) have xz ;;
    chromium) [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser ||
        have google-chrome ;;
    libclang-rt-dev) have clang && compgen -G "$(clang -print-runtime-dir)/*fuzzer*" >/dev/null ;;
    firefox-esr) [[ -n ${FIREFOX:-} ]] || have firefox-esr || have firefox ;;
    webkit2gtk-driver) [[ -n ${WEBKIT_DRIVER:-} ]] || have WebKitWebDriver ;;
    xvfb) have Xvfb ;;
    libcmocka-dev) has_header cmocka.h ;;
    libsdl2-dev) have sdl2-config ;;
    pkgconf) have pkg-config ;;
    libpango1.0-dev) pkg-config --exists pangocairo 2>/dev/null ;;
    libgdk-pixbuf-2.0-dev) pkg-config --exists gdk-pixbuf-2.0 2>/dev/null ;;
    fonts-* | librsvg2-common) ! have apt-get || dpkg -s "$1" &>/dev/null ;;
    *) have "$1" ;;
    esac
}

missing_packages() {
    local package
    for package; do is_present "$package" || printf '%s ' "$package"; done
}

is_apt_root() { ((EUID == 0)) && have apt-get; }

# may_install PACKAGE...: as root, or if the person at the terminal agrees to sudo.
may_install() {
    is_apt_root && return
    have apt-get && have sudo && [[ -t 0 && -t 2 ]] || return 1
    local answer
    read -rp "Some packages are missing. Run \"sudo apt-get install $*\"? [Y/n] " answer &&
        [[ ${answer:-y} == [Yy]* ]]
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    say "Installing $*"
    quietly "${apt[@]}" update
    quietly "${apt[@]}" install -y --no-install-recommends "$@"
}

need_packages() {
    local missing
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0
    may_install "${missing[@]}" ||
        die "some packages are missing. Install them, then run this again. On Debian:
    sudo apt-get install ${missing[*]}"
    install_packages "${missing[@]}"
}

# want_packages PURPOSE PACKAGE...: for what a build can do without.
want_packages() {
    local purpose=$1 missing
    shift
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0
    if may_install "${missing[@]}"; then
        install_packages "${missing[@]}"
    else
        say "For $purpose, install (on Debian): sudo apt-get install ${missing[*]}"
    fi
}

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# conda_install CONDA FOLDER PACKAGE
conda_install() { quietly "$1" create -y --override-channels -c conda-forge -p "$2" "$3"; }
