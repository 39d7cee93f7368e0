#!/usr/bin/env bash
# Runs a command with the tools it needs on PATH, installing the missing ones first.
# Usage: with-tools.sh build|test COMMAND...
# Tools already present win; then conda-forge, where micromamba exists; then rustup and cargo.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
tools=${FOURFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/fourfold}
conda_rust=1.96.0
export PATH="$tools/cargo/bin:$tools/rust/bin:$tools/trunk/bin:$tools/binaryen/bin:$tools/nodejs/bin:$tools/shellcheck/bin:$tools/actionlint/bin:$PATH"

have() { command -v "$1" >/dev/null; }

give_up() {
  echo "fourfold: please install $1, then run this again." >&2
  exit 1
}

# One environment for each tool, so that installing one never shadows another that the user has.
from_conda() {
  local name=$1
  shift
  have micromamba && micromamba create --quiet --yes --prefix "$tools/$name" --channel conda-forge "${@:-$name}" >&2
}

from_cargo() { cargo install --locked --debug --force --root "$tools/cargo" "$@"; }

from_apt() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

ensure_rust() {
  if have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then return; fi
  from_conda rust "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust" ||
    { have rustup && rustup target add wasm32-unknown-unknown; } ||
    give_up "rustup (https://rustup.rs) or micromamba"
  hash -r
}

ensure_build_tools() {
  ensure_rust
  have trunk || from_conda trunk || from_cargo trunk
  # Without Binaryen on PATH, Trunk downloads its own.
  have wasm-opt || from_conda binaryen || true
  local locked
  locked=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' "$root/Cargo.lock")
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $locked" ] ||
    from_cargo wasm-bindgen-cli --version "$locked" --bin wasm-bindgen
}

ensure_test_tools() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
    rustup component add clippy rustfmt || give_up "clippy and rustfmt"
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null ||
    from_conda nodejs || give_up "Node.js 20 or later"
  have shellcheck || from_conda shellcheck || from_apt shellcheck || give_up ShellCheck
  have actionlint || from_conda actionlint || true
  hash -r
  [ -n "${CHROMIUM:-}" ] || have chromium || from_apt chromium fonts-noto-cjk ||
    give_up "Chromium (or set CHROMIUM to the path of Chrome)"
  export CHROMIUM=${CHROMIUM:-$(command -v chromium)}
  [ "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ] ||
    (cd "$root" && npm ci --no-audit --no-fund)
}

set_rust_flags() {
  local flags IFS=$' \t'
  read -ra flags <<<"${RUSTFLAGS:-}"
  # Panic messages name source files. This keeps the builder's home folder out of the published Wasm.
  flags+=("--remap-path-prefix=$HOME=~" "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
  # These names say which type a generic function is for, which scripts/split-app.sh goes by.
  flags+=("-Csymbol-mangling-version=v0")
  IFS=$'\x1f'
  export CARGO_ENCODED_RUSTFLAGS="${flags[*]}"
}

need=$1
shift
ensure_build_tools
if [ "$need" = test ]; then ensure_test_tools; fi
if [ "$1" = trunk ]; then set_rust_flags; fi
exec "$@"
