# shellcheck shell=bash
# System packages, by their Debian names.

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
    xvfb) have Xvfb ;;
    libcmocka-dev) has_header cmocka.h ;;
    libsdl2-dev) have sdl2-config ;;
    libstb-dev) has_header stb/stb_truetype.h ;;
    fonts-dejavu-core) [[ -d /usr/share/fonts/truetype/dejavu ]] || ! have apt-get ;;
    *) have "$1" ;;
    esac
}

missing_packages() {
    local package
    for package; do is_present "$package" || printf '%s ' "$package"; done
}

can_install() { ((EUID == 0)) && have apt-get; }

install_packages() {
    say "Installing $*"
    quietly apt-get update
    quietly env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

need_packages() {
    local missing
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0
    can_install || die "some packages are missing. Install them, then run this again. On Debian:
    sudo apt-get install ${missing[*]}"
    install_packages "${missing[@]}"
}

# want_packages PURPOSE PACKAGE...: for what a build can do without.
want_packages() {
    local purpose=$1 missing
    shift
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0
    if can_install; then
        install_packages "${missing[@]}"
    else
        say "For $purpose, install (on Debian): sudo apt-get install ${missing[*]}"
    fi
}
