#!/usr/bin/env bash
# Runs every benchmark, one at a time. Set PYTHON to an interpreter with NumPy and scikit-learn to time them too.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo bench --locked --bench library --bench coverage
for bench in benches/*.js; do
  [ "$bench" = benches/timing.js ] && continue
  printf '\n%s\n' "$bench"
  node "$bench"
done
