# shellcheck shell=sh
# Shared by the other scripts, which source it from the project's root. Each `need_*` finds a tool,
# installs it in the user's cache, or stops and says what to install.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/wallkick
PATH=$cache/conda/bin:$cache/cargo/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin:$cache/lint/bin
export PATH

has() { command -v "$1" >/dev/null 2>&1; }

step() { printf '\n== %s\n' "$*" >&2; }

stop() {
  printf '%s\n' "$@" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  has micromamba || return 1
  prefix=$cache/$1
  shift
  step "Installing $* in $prefix"
  if [ -d "$prefix/conda-meta" ]; then verb=install; else verb=create; fi
  micromamba "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" && hash -r
}

oldest_rust=$(sed -n 's/^rust-version = "1\.\([0-9]*\).*/\1/p' Cargo.toml)

rust_is_recent() {
  minor=$(rustc --version 2>/dev/null | cut -d . -f 2)
  [ "${minor:-0}" -ge "$oldest_rust" ]
}

rust_has_wasm() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; }

need_rust() {
  if rust_is_recent; then
    rust_has_wasm && return
    has rustup && rustup target add wasm32-unknown-unknown && rust_has_wasm && return
  fi
  from_conda conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    stop "Wallkick needs Rust 1.$oldest_rust or newer with the WebAssembly target. Install https://rustup.rs, then run:" \
      '  rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown'
}

# from_crates CRATE OPTION...
from_crates() {
  step "Compiling $1 into $cache/cargo, once"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --force --root "$cache/cargo" "$@" ||
    stop "That failed. With a C compiler installed (Debian: build-essential; macOS: xcode-select --install), run:" \
      "  cargo install $*"
  hash -r
}

# trunk_can_get TOOL VERSION REPOSITORY: whether Trunk has downloaded a tool, or can reach its release.
trunk_can_get() {
  [ -d "${cache%/*}/trunk/$1-$2" ] || [ -d "$HOME/Library/Caches/dev.trunkrs.trunk/$1-$2" ] ||
    curl --silent --fail --head --location --max-time 10 --output /dev/null "https://github.com/$3/releases/tag/$2"
}

trunk_version=0.21.14

need_build_tools() {
  need_rust
  case $(trunk --version 2>/dev/null) in
    'trunk 0.2'[1-9].*) ;;
    *) from_conda conda "trunk=$trunk_version" || from_crates trunk --version "$trunk_version" --locked ;;
  esac
  bindgen=$(sed -n '/^name = "wasm-bindgen"/{n;s/^version = "\(.*\)".*/\1/p;}' Cargo.lock)
  # Two of its crates do nearly all the work of each rebuild, so only those are worth optimising.
  [ "$(wasm-bindgen --version 2>/dev/null | cut -d ' ' -f 2)" = "$bindgen" ] ||
    trunk_can_get wasm-bindgen "$bindgen" wasm-bindgen/wasm-bindgen ||
    from_crates wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --no-default-features \
      --config profile.dev.package.walrus.opt-level=1 --config profile.dev.package.wasm-bindgen-cli-support.opt-level=1
}

# 108 builds a page that cannot start, and 112 and 115 cannot read the module.
oldest_wasm_opt=117

# Tells Trunk to use the wasm-opt on PATH, if that is recent enough.
use_installed_wasm_opt() {
  installed=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9][0-9]*\).*/\1/p')
  [ "${installed:-0}" -ge "$oldest_wasm_opt" ] && export TRUNK_TOOLS_WASM_OPT="version_$installed"
}

# Only a release build needs it.
need_wasm_opt() {
  pinned=$(sed -n 's/^wasm_opt = "\(.*\)"/\1/p' Trunk.toml)
  use_installed_wasm_opt || trunk_can_get wasm-opt "$pinned" WebAssembly/binaryen ||
    { from_conda conda "binaryen>=$oldest_wasm_opt" && use_installed_wasm_opt; } ||
    stop "A release build needs wasm-opt $oldest_wasm_opt or newer on PATH${installed:+, and this one is $installed}." \
      'Get it from https://github.com/WebAssembly/binaryen/releases or Homebrew.'
}

node_is_recent() { node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; }

has_node() { { node_is_recent && has npm; } || from_conda conda 'nodejs>=20'; }

need_node_packages() {
  has_node ||
    stop 'The browser tests and linters need Node.js 20 or newer, with npm: https://nodejs.org'
  cmp -s package-lock.json node_modules/.installed-lock.json && return
  step 'Installing npm packages'
  npm ci --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock.json
}

# from_debian PACKAGE... Only where that takes no password.
from_debian() {
  has apt-get || return 1
  if [ "$(id -u)" = 0 ]; then sudo=; else sudo='sudo -n'; fi
  step "Installing $*"
  $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

has_browsers() {
  node --input-type=module -e '
    import { findBrowser } from "./tools/browsers.mjs";
    try { process.argv.slice(1).forEach(findBrowser); } catch (error) { console.error(error.message); process.exit(1); }
  ' "$@"
}

# need_browsers NAME...
need_browsers() {
  need_node_packages
  has_browsers "$@" 2>/dev/null || from_debian chromium firefox-esr fonts-dejavu-core fonts-noto-cjk || true
  has_browsers "$@"
}

# WebKitGTK and a screen for it. Elsewhere than on Linux its test is skipped.
need_webkit() {
  [ "$(uname)" = Linux ] || return 0
  { has_browsers webkit 2>/dev/null && has xvfb-run; } || from_debian webkit2gtk-driver xvfb xauth || true
  has_browsers webkit
}

# conda-forge's has no WebSockets.
need_mosquitto() {
  PATH=$PATH:/usr/sbin
  has mosquitto || from_debian mosquitto || stop 'The tests of rooms need Mosquitto, from Debian or Homebrew.'
}

need_linters() {
  need_rust
  need_node_packages
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt ||
    stop 'Install clippy and rustfmt for this Rust toolchain.'
  for linter in actionlint shellcheck; do
    has "$linter" || from_conda lint "$linter" || stop "Install $linter, from conda-forge or Homebrew."
  done
}
