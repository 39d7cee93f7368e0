#!/usr/bin/env bash
# Uses the crate as another project would: once as packaged, and once from the last commit by its git URL.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$scratch/target

cargo package --quiet --locked --allow-dirty --manifest-path "$root/Cargo.toml"
mkdir "$scratch/packaged"
tar -xzf "$CARGO_TARGET_DIR"/package/fourfold-*.crate -C "$scratch/packaged" --strip-components 1

# $1 names the project, and $2 says where its one dependency comes from.
use_crate() {
  mkdir -p "$scratch/$1/src"
  cd "$scratch/$1"
  printf '[package]\nname = "%s"\nedition = "2024"\n\n[dependencies]\nfourfold = { %s }\n' "$1" "$2" >Cargo.toml
  cp "$root/examples/sensitivity.rs" src/main.rs
  cargo run --quiet | tee output
  # Wilson's interval for 19 of 20, and 65 of 79.
  grep -q '^counts: sensitivity 0.9500, 95% interval 0.7639 to 0.9911' output
  grep -q '^yes: sensitivity 0.8228' output
  if grep -E '^name = "(yew|gloo|web-sys|js-sys|wasm-bindgen)' Cargo.lock; then
    echo "fourfold: the library pulls in a browser crate." >&2
    exit 1
  fi
}

use_crate from-package 'path = "../packaged"'
use_crate from-git "git = \"file://${root// /%20}\", rev = \"$(git -C "$root" rev-parse HEAD)\""
