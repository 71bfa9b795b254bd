# shellcheck shell=bash
# Sourced by the other scripts. Each function installs something only if it is missing.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

cache="${XDG_CACHE_HOME:-$HOME/.cache}/quarters"
rust_version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

fail() {
    echo "error: $*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Elsewhere than Debian and Ubuntu this does nothing; the README lists what is needed there.
need_packages() {
    has apt-get || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

has_recent_rust() {
    local found
    found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || return 1
    printf '%s\n' "$rust_version" "$found" | sort -C -t. -k1,1n -k2,2n
}

need_rust() {
    need_packages build-essential pkg-config libasound2-dev libudev-dev
    has_recent_rust && return
    export PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    if ! has rustup; then
        need_packages ca-certificates curl
        curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
    fi
    has_recent_rust && return
    rustup toolchain install "$rust_version"
    export RUSTUP_TOOLCHAIN="$rust_version"
}

need_window_libraries() {
    need_packages libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxrandr2 libxkbcommon-x11-0
}

# Runs a cargo command for another target, with a toolchain that has it.
cargo_for() {
    local target=$1 command=$2 conda="$cache/rust-$1"
    shift 2
    if [[ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]] ||
        { [[ ! -x "$conda/bin/cargo" ]] && rustup target add "$target"; }; then
        cargo "$command" --target "$target" "$@"
        return
    fi
    if [[ ! -x "$conda/bin/cargo" ]]; then
        has micromamba || fail "cannot add the $target target: install rustup or micromamba"
        micromamba create -y -q -p "$conda" -c conda-forge rust=1.96 "rust-std-$target=1.96"
    fi
    PATH="$conda/bin:$PATH" cargo "$command" --target "$target" "$@"
}

# The same, for a target whose standard library conda-forge does not have built.
cargo_with_std_from_source() {
    local target=$1 command=$2 conda="$cache/rust-src"
    shift 2
    if [[ ! -x "$conda/bin/cargo" ]] && rustup target add "$target"; then
        cargo "$command" --target "$target" "$@"
        return
    fi
    if [[ ! -x "$conda/bin/cargo" ]]; then
        has micromamba || fail "cannot add the $target target: install rustup or micromamba"
        micromamba create -y -q -p "$conda" -c conda-forge rust=1.96 rust-src=1.96
    fi
    PATH="$conda/bin:$PATH" RUSTC_BOOTSTRAP=1 cargo "$command" -Zbuild-std --target "$target" "$@"
}

# The command must be the same version as the library.
need_wasm_bindgen() {
    local version
    version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
    export PATH="$cache/wasm-bindgen-$version/bin:$PATH"
    [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $version" ]] && return
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$cache/wasm-bindgen-$version"
}

need_node_packages() {
    has npm || need_packages nodejs npm
    [[ web/node_modules -nt web/package-lock.json ]] || npm ci --prefix web --no-audit --no-fund
}

need_browser() {
    need_node_packages
    [[ -n "${CHROMIUM:-}" ]] || has chromium || need_packages chromium
}

need_firefox() {
    [[ -n "${FIREFOX:-}" ]] || has firefox-esr || need_packages firefox-esr
}

# llvm-cov and llvm-profdata, which must be of the same LLVM as rustc.
need_llvm_tools() {
    local major rustup_tools
    major=$(rustc -vV | sed -n 's/^LLVM version: \([0-9]*\).*/\1/p')
    rustup_tools="$(rustc --print target-libdir)/../bin"
    export PATH="$rustup_tools:$cache/llvm-$major/bin:$PATH"
    [[ -x "$rustup_tools/llvm-cov" || -d "$cache/llvm-$major" ]] && return
    rustup component add llvm-tools && return
    has micromamba || fail "cannot add LLVM's tools: install rustup or micromamba"
    micromamba create -y -q -p "$cache/llvm-$major" -c conda-forge "llvm-tools=$major"
}
