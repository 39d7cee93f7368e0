#!/usr/bin/env bash
# Splits the app's Wasm in two, so that the first result does not wait for code that it does not use.
# Run by finish-site.sh in the folder of a release, with the project's root as its argument. Without Binaryen's
# wasm-split it does nothing. Which part a function is in affects only speed: see assets/start.js.
set -euo pipefail

root=$1
command -v wasm-split >/dev/null || exit 0

# Everything that the opening views of `table` and `rates` do not call, as patterns for the functions' names.
later=(
  'fourfold::(export|practice|input::(paste|vocabulary|cases))'
  'fourfold::(report|state|stats|glossary)::(study|cutoff|practice|file|roc|delong|sheet|multiclass)'
  'fourfold::(report|glossary)::matrix'
  'fourfold::chart::(area|tree|prevalence|nomogram|distributions|roc|combined|sample_size|heatmap)'
  'app::screens::(matrix|file|cutoff|study|practice|rebuild)'
  'app::components::(canvas|heatmap|class_|paste_box|bands|scores|file_card|share::(menu|choose|code|manual))'
  'app::(worker|download|clipboard|print)'
  'cdflib::special::(beta|gamma|erf)|rem_pio2|qrcodegen|postcard'
)
# The state's own drop and clone run on every edit.
always='drop_in_place.*state::|state::.*Clone'
# The compiler merges identical functions under any one of their names, so a small one may serve the first result too,
# and its placeholder would save nothing. If a larger one does, the size test in tests/browser/page.test.js fails,
# and `wasm-split --placeholdermap` names it.
least_instructions=12

# Trunk has stripped the names from its copy, so this starts from the one that wasm-bindgen wrote.
target=$(cargo metadata --no-deps --format-version 1 --manifest-path "$root/Cargo.toml" | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
read -ra features <<<"$(grep -o -m 1 -e '--enable-[a-z -]* --reorder' "$root/index.html" | sed 's/ --reorder//')"
script=$(echo app-*.js)
first=${script%.js}_bg.wasm
rest=${script%.js}_rest.wasm
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Inlining would move later code into its callers, and ordering by name helps gzip. Binaryen writes a crate's
# [hash] as \5bhash\5d, which is dropped for matching.
wasm-opt "${features[@]}" -g -Oz --skip-pass=inlining-optimizing --reorder-functions-by-name --nm \
  "$target/wasm-bindgen/release/app_bg.wasm" -o "$work/named.wasm" |
  awk -v always="$always" -v least="$least_instructions" -v later="$(IFS='|' && echo "${later[*]}")" '{
    plain = $1; gsub(/\\5b[0-9a-f]+\\5d/, "", plain)
    if (plain ~ later && plain !~ always && $3 >= least) print $1
  }' >"$work/later"
wasm-split "${features[@]}" --quiet "$work/named.wasm" --split-funcs="@$work/later" -o1 "$first" -o2 "$rest"

glue=$(sed 's/= __wbg_get_imports();/= { ...__wbg_get_imports(), placeholder: globalThis.placeholders };/' "$script")
trimmed() { sed -e 's/^ *//' -e '/^\/\*.*\*\/$/d' -e '/^\/\/ /d' -e '/^$/d'; }
trimmed <<<"$glue" >"$script"
page=$(
  sed '/<script type="module">/,$d' index.html
  echo '<script type="module">'
  echo "import init, { initSync } from \"./$script\";"
  echo "const FIRST = \"./$first\", REST = \"./$rest\";"
  cat "$root/assets/start.js"
  echo '</script>'
  echo "<link rel=\"modulepreload\" href=\"./$script\" /><link rel=\"preload\" href=\"./$first\" as=\"fetch\" crossorigin /></head>"
  sed -n '/<body/,$p' index.html
)
trimmed <<<"$page" >index.html
