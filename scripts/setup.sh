# shellcheck shell=sh
# Installs packages and builds, for the scripts beside it, which set $root first. Nothing here changes folder,
# reads standard input or writes to standard output.
: "${root:?}"

BUILD_PACKAGES="gcc pkg-config meson ninja-build libyaml-dev liblua5.4-dev libjansson-dev libedit-dev libmicrohttpd-dev"
BUILD_PACKAGES="$BUILD_PACKAGES libqrencode-dev zlib1g-dev"
TEST_PACKAGES="libcmocka-dev python3 python3-yaml python3-jsonschema tmux parallel locales"
TEST_PACKAGES="$TEST_PACKAGES python3-selenium python3-websocket zsh fish man-db openssl"

say() {
    printf 'parlor: %s\n' "$*" >&2
}

fail() {
    say "error: $*"
    exit 1
}

has_command() {
    command -v "$1" >/dev/null
}

# The Python that is asked for modules, and that runs the tests. Those from apt reach only the system's, whichever
# is first on the path.
if has_command apt-get; then python=${PYTHON:-/usr/bin/python3}; else python=${PYTHON:-python3}; fi

# Asks for what the package provides, so that a copy from anywhere else counts too.
has_package() {
    case $1 in
    gcc) has_command "${CC:-cc}" || has_command cc ;;
    ninja-build) has_command ninja ;;
    man-db) has_command mandb ;;
    locales) [ -f /usr/share/i18n/locales/tr_TR ] ;;
    xz-utils) has_command xz ;;
    lua-check) has_command luacheck ;;
    fairy-stockfish) PATH=$PATH:/usr/games has_command fairy-stockfish ;;
    libyaml-dev) pkg-config yaml-0.1 ;;
    liblua5.4-dev) pkg-config lua5.4 || pkg-config lua-5.4 || pkg-config lua54 || pkg-config 'lua >= 5.4' ;;
    libjansson-dev) pkg-config jansson ;;
    libedit-dev) pkg-config libedit ;;
    libmicrohttpd-dev) pkg-config libmicrohttpd ;;
    libqrencode-dev) pkg-config libqrencode ;;
    zlib1g-dev) pkg-config zlib ;;
    emscripten) has_command emcc ;;
    dpkg-dev) has_command dpkg-source ;;
    chromium) has_command "${CHROMIUM:-chromium}" || has_command chromium-browser ;;
    chromium-driver) has_command chromedriver ;;
    firefox-esr) has_command "${FIREFOX:-firefox-esr}" || has_command firefox ;;
    libclang-rt-dev) ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*.a ;;
    llvm) has_command llvm-symbolizer ;;
    libcmocka-dev) pkg-config cmocka ;;
    python3) has_command "$python" ;;
    python3-*) "$python" -c "import ${1#python3-}" ;;
    *) has_command "$1" ;;
    esac
} >/dev/null 2>&1

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@"
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
} </dev/null >&2

# Sets $missing.
find_missing() {
    missing=
    for package in $1; do
        has_package "$package" || missing="$missing $package"
    done
}

# Takes one list of Debian package names.
install_packages() {
    find_missing "$1"
    [ -n "$missing" ] || return 0
    has_command apt-get || fail "install what Debian calls these packages, and try again:$missing"
    [ "$(id -u)" = 0 ] || has_command sudo || fail "there is no sudo; as root, run: apt-get install$missing"
    with_apt_lock install_missing
}

# Two scripts may run at once, and apt waits only for some of its own locks.
with_apt_lock() {
    mkdir -p "$root/.build"
    (lock --exclusive && "$@" 9>&-) 9>>"$root/.build/apt.lock" || exit
}

install_missing() {
    say "installing$missing"
    apt_get update || say "could not refresh the package lists; trying the ones at hand"
    # shellcheck disable=SC2086 # one word a package
    apt_get install -y --no-install-recommends $missing ||
        fail "could not install the packages; as root, run: apt-get install$missing"
    find_missing "$missing"
    case $missing in *python3*) fail "$python still lacks$missing; add that to it, or set PYTHON to another" ;; esac
}

# Each by itself, since apt installs nothing if it lacks one name, and Ubuntu has these only as snaps.
install_browsers() {
    for browser in "chromium chromium-driver" firefox-esr; do
        (install_packages "$browser") || say "going on without $browser"
    done
}

# Unpacks it without installing it, which would start a web server on the machine.
unpack_nginx() (
    folder=$root/.build/nginx
    PATH=$PATH:/usr/sbin:$folder/usr/sbin
    has_command nginx && return
    has_command apt-get && mkdir -p "$folder" && cd "$folder" || return
    # The program is in the first of these packages, or in older releases the second.
    set -- -qq -o APT::Sandbox::User="$(id -un)" download nginx nginx-light
    { apt-get "$@" || { apt_get update && apt-get "$@"; }; } </dev/null >&2 || return
    for package in ./*.deb; do dpkg-deb --extract "$package" .; done
)

# Sets $build and $options. `lint` is `release` with warnings as errors, and under PARLOR_STRICT it serves as both.
choose_build() {
    [ "$1" != release ] || [ -z "${PARLOR_STRICT:-}" ] || set -- lint
    build=$root/.build/$1
    case $1 in
    release) options="-Dbuildtype=release -Db_ndebug=true" ;;
    lint) options="-Dbuildtype=release -Db_ndebug=true -Dwerror=true" ;;
    sanitize)
        options="-Dbuildtype=debug -Doptimization=1 -Db_sanitize=address,undefined"
        options="$options -Dc_args=-fno-sanitize-recover=all"
        ;;
    threads) options="-Dbuildtype=debug -Doptimization=1 -Db_sanitize=thread" ;;
    fuzz)
        options="-Dbuildtype=debug -Doptimization=1 -Db_sanitize=address,undefined -Db_lundef=false"
        options="$options -Dc_args=['-fsanitize=fuzzer-no-link','-fno-sanitize-recover=all']"
        ;;
    esac
}

# The stamp is written last, and tells a finished set-up from one that was cut short or made elsewhere.
is_configured() {
    [ -f "$build/stamp" ] && [ -f "$build/meson-private/coredata.dat" ] &&
        read -r stamp <"$build/stamp" && [ "$stamp" = "$root $options" ]
}

is_current() {
    is_configured || return 1
    case $(ninja -C "$build" -n "$1" 2>&1) in
    *"no work to do"*) return 0 ;;
    *) return 1 ;;
    esac
}

# Shows what meson said only if it fails.
run_meson_setup() {
    # shellcheck disable=SC2086 # one word an option
    said=$(meson setup "$@" $options "$build" "$root" 2>&1) && return
    printf '%s\n' "$said"
    fail "could not set up $build"
}

configure() {
    is_configured && ninja -C "$build" build.ninja >/dev/null 2>&1 && return
    rm -rf "$build"
    run_meson_setup
    printf '%s\n' "$root $options" >"$build/stamp"
}

# Works on descriptor 9. Where there is no flock, builds are not kept apart.
lock() {
    if has_command flock; then flock "$1" 9; fi
}

# Runs a command with the chosen build's lock file open. Fails if it does.
with_lock_file() {
    [ -d "$root/.build" ] || mkdir -p "$root/.build"
    ("$@") 9>>"$build.lock" </dev/null >&2
}

run_ninja() {
    say "building in $build"
    configure
    ninja -C "$build" -k 0 "$1" 9>&-
}

update_target() {
    lock --shared
    is_current "$1" && return
    lock --exclusive
    is_current "$1" && return
    install_packages "$BUILD_PACKAGES"
    run_ninja "$1"
}

# A build that was set up before the test packages came has no tests, so meson must look again.
update_everything() {
    lock --exclusive
    install_packages "$BUILD_PACKAGES $TEST_PACKAGES"
    configure
    if [ ! -f "$build/has-tests" ]; then
        run_meson_setup --reconfigure
        : >"$build/has-tests"
    fi
    is_current all || run_ninja all
}

build_target() {
    with_lock_file update_target "$1"
}

build_everything() {
    with_lock_file update_everything
}
