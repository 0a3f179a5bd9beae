# shellcheck shell=bash
# The libraries' sources: checked against a SHA-256, and unpacked in $CACHE/sources.

# Sets folder, address, debian_name and sums. Debian repacks SDL, hence its second sum.
describe_library() {
    case $1 in
    box2d)
        folder=box2d-2.4.1 debian_name=box2d
        address=https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
        sums=d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
        ;;
    cjson)
        folder=cjson-1.7.18 debian_name=cjson
        address=https://github.com/DaveGamble/cJSON/archive/refs/tags/v1.7.18.tar.gz
        sums=3aa806844a03442c00769b83e99970be70fbef03735ff898f4811dd03b9f5ee5
        ;;
    sdl)
        folder=sdl-2.32.4 debian_name=libsdl2
        address=https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz
        sums="f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934
              d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277"
        ;;
    esac
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format '$(ORIGIN) $(CODENAME) $(REPO_URI)' |
        awk '$1 == "Debian" && $2 !~ /-/ && !found { print $3; found = 1 }'
}

# Uses the machine's own mirror through a private list, which leaves the system's apt as it was.
download_from_debian() {
    local scratch=$1 apt=$CACHE/apt mirror
    local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    have apt-get && [[ -e $keyring ]] || return 1
    if [[ -z $(debian_mirror) ]] && is_apt_root; then quietly apt-get update; fi
    mirror=$(debian_mirror)
    [[ -n $mirror ]] || return 1
    mkdir -p "$apt"/{parts,lists/partial,cache}
    echo "deb-src [signed-by=$keyring] $mirror trixie main" >"$apt/sources.list"
    local options=(-o "Dir::Etc::sourcelist=$apt/sources.list" -o "Dir::Etc::sourceparts=$apt/parts"
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache")
    quietly apt-get "${options[@]}" update &&
        (cd "$scratch" && quietly apt-get "${options[@]}" source --tar-only --download-only \
            "$debian_name/trixie") &&
        mv "$scratch"/*.orig.tar.*z "$scratch/archive"
}

download_from_makers() { curl -fsSL --connect-timeout 20 -o "$1/archive" "$address"; }

is_expected_archive() {
    local sum
    sum=$(sha256 <"$1")
    [[ $sums == *"$sum"* ]] && return
    say "That archive's SHA-256 is $sum, which is not that of $folder"
    return 1
}

fetch_library() {
    local target=$1 route
    for route in ${STICKSTAGE_SOURCES:-debian makers}; do
        [[ $route == debian || $route == makers ]] ||
            die "STICKSTAGE_SOURCES holds \"$route\"; it takes \"debian\", \"makers\" or both"
        say "Fetching $folder from $route"
        rm -rf "$target"
        mkdir -p "$target/.download"
        if "download_from_$route" "$target/.download" &&
            is_expected_archive "$target/.download/archive"; then
            tar -xf "$target/.download/archive" -C "$target" --strip-components=1 --no-same-owner
            rm -rf "$target/.download"
            return
        fi
    done
    die "could not fetch $folder; check the network connection"
}

need_sources() {
    local library folder address debian_name sums
    for library; do
        describe_library "$library"
        once "$CACHE/sources/$folder" fetch_library "$CACHE/sources/$folder"
    done
}
