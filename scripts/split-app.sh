#!/usr/bin/env bash
# Splits the app's Wasm into the parts of parts.txt, so that a screen does not wait for code that it does not use.
# Run by finish-site.sh in the folder of a release, with the project's root as its argument. Without Binaryen's
# wasm-split it does nothing. Which part a function is in affects only speed: see assets/start.js.
set -euo pipefail

root=$1
command -v wasm-split >/dev/null || exit 0

# Trunk has stripped the names from its copy, so this starts from the one that wasm-bindgen wrote.
target=$(cargo metadata --no-deps --format-version 1 --manifest-path "$root/Cargo.toml" | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
read -ra features <<<"$(grep -o -m 1 -e '--enable-[a-z -]* --reorder' "$root/index.html" | sed 's/ --reorder//')"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Inlining would move later code into its callers, and ordering by name helps gzip.
wasm-opt "${features[@]}" -g -Oz --skip-pass=inlining-optimizing --reorder-functions-by-name --nm --print-call-graph \
  "$target/wasm-bindgen/release/app_bg.wasm" -o "$work/first" |
  awk -f "$root/scripts/assign-parts.awk" "$root/scripts/parts.txt" - | sort >"$work/parts"

# One part comes off at a time. Only in text does wasm-split keep the functions' names and yet shorten the exports'.
parts=$(cut -d ' ' -f 1 "$work/parts" | uniq)
for part in $parts; do
  sed -n "s/^$part //p" "$work/parts" >"$work/names"
  wasm-split "${features[@]}" --quiet --emit-text "$work/first" --split-funcs="@$work/names" \
    --placeholder-namespace "$part" -o1 "$work/first" -o2 "$work/part"
  wasm-opt "${features[@]}" --quiet "$work/part" -o "$work/$part.wasm"
done
wasm-opt "${features[@]}" --quiet "$work/first" -o "$work/bg.wasm"

trimmed() { sed -e 's/^ *//' -e '/^\/\*.*\*\/$/d' -e '/^\/\/ /d' -e '/^$/d'; }
sed 's/= __wbg_get_imports();/= { ...__wbg_get_imports(), ...globalThis.placeholders };/' app-*.js | trimmed >"$work/glue.js"

# The parts of two different splits must never meet, so all share a hash of all.
app=app-$(cat "$work"/*.wasm "$work/glue.js" | openssl dgst -sha256 -r | cut -c1-16)
rm app-*
mv "$work/glue.js" "$app.js"
for part in bg $parts; do mv "$work/$part.wasm" "${app}_$part.wasm"; done

page=$(
  sed '/<script type="module">/,$d' index.html
  echo '<script type="module">'
  echo "import init, { initSync } from \"./$app.js\";"
  echo "const APP = \"./$app\", PARTS = \"$(xargs <<<"$parts")\".split(\" \");"
  cat "$root/assets/start.js"
  echo '</script>'
  echo "<link rel=\"modulepreload\" href=\"./$app.js\" /><link rel=\"preload\" href=\"./${app}_bg.wasm\" as=\"fetch\" crossorigin /></head>"
  sed -n '/<body/,$p' index.html
)
trimmed <<<"$page" >index.html
