# shellcheck shell=bash
# Shared by the scripts: finds each tool, or installs it and says so. Source it from the project's
# root. Tools go into a cache outside the checkout, so that a second clone does not pay again.

TRUNK_VERSION=0.21.14
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/reckoner
# Ours come first: one is here only because the system's was missing or the wrong version.
export PATH=$CACHE/cargo/bin:$CACHE/conda/bin:$CACHE/go/bin:$PATH
export TRUNK_SKIP_VERSION_CHECK=true

say() { printf '\n==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Each installer fails if its source is not on this machine, so they chain with ||.

from_conda() {
  have micromamba || return 1
  say "Installing $* from conda-forge into $CACHE/conda"
  local verb=create
  [ -d "$CACHE/conda/conda-meta" ] && verb=install
  micromamba "$verb" --quiet --yes --prefix "$CACHE/conda" --override-channels --channel conda-forge "$@"
}

from_cargo() {
  say "Compiling $1 into $CACHE/cargo, which takes several minutes, once"
  cargo install --force --root "$CACHE/cargo" "$@"
}

from_apt() {
  have apt-get || return 1
  local root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    root=(sudo "${root[@]}")
  fi
  say "Installing $* with apt"
  "${root[@]}" apt-get update -qq && "${root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

from_go() {
  have go || return 1
  say "Compiling $1 into $CACHE/go"
  GOBIN=$CACHE/go/bin go install "$1"
}

need_rust() {
  have cargo || die "Reckoner needs Rust: see https://rustup.rs."
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  have rustup || die "Your Rust has no wasm32-unknown-unknown target, and no rustup to add it."
  say "Installing Rust's wasm32 target"
  rustup target add wasm32-unknown-unknown
}

need_node_packages() {
  have npm || die "Reckoner needs Node.js 20.19 or later, with npm: see https://nodejs.org."
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the npm packages into node_modules"
  npm ci --no-audit --no-fund --loglevel=error
  cp package-lock.json node_modules/.installed-lock
}

need_trunk() {
  [[ $(trunk --version 2>/dev/null) == "trunk ${TRUNK_VERSION%.*}."* ]] ||
    from_conda "trunk=$TRUNK_VERSION" ||
    from_cargo trunk --version "$TRUNK_VERSION" --locked
}

# The tool must be the very version of the crate.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ "$(wasm-bindgen --version 2>/dev/null) " == "wasm-bindgen $version "* ]] ||
    from_cargo wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

# Older versions, Debian 12's among them, cannot read what Rust now writes.
need_wasm_opt() {
  [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) && ${BASH_REMATCH[1]} -ge 116 ]] ||
    from_conda 'binaryen>=116' ||
    from_cargo wasm-opt --locked
}

need_build_tools() {
  need_rust
  need_node_packages
  need_trunk
  need_wasm_bindgen
}
