#!/usr/bin/env bash
# Adds what Trunk cannot: the content security policy, the service worker, and the whole app as one file.
# Trunk runs this after each build. To run it on a folder that Trunk has built: finish-site.sh FOLDER
# It keeps to what Linux and macOS both have: Bash 3.2, POSIX awk and sed, and openssl.
set -euo pipefail
export LC_ALL=C

assets=$(cd "$(dirname "$0")/../assets" && pwd)
cd "${1:-$TRUNK_STAGING_DIR}"

fail() {
  echo "fourfold: $1" >&2
  exit 1
}

encoded() { openssl base64 -A; }
digest() { openssl dgst -sha256 -binary | encoded; }

# Writes the page on standard input with a policy that lets its own inline scripts run, and no others.
# $1 is where the Wasm comes from, and $2 where other files do, if there are any. A worker may start from a blob,
# which is the only way in a local file.
with_policy() {
  local page scripts hashes=""
  page=$(cat)
  scripts=$(mktemp -d)
  awk -v folder="$scripts" '{ text = text $0 "\n" } END {
    while (match(text, /<script[^>]*>/)) {
      text = substr(text, RSTART + RLENGTH)
      printf "%s", substr(text, 1, index(text, "</script>") - 1) > (folder "/" (++count))
    }
  }' <<<"$page"
  for script in "$scripts"/*; do hashes+=" 'sha256-$(digest <"$script")'"; done
  rm -r "$scripts"
  local policy="default-src 'none'; script-src ${2:+$2 }'wasm-unsafe-eval'$hashes; connect-src $1; worker-src ${2:+$2 }blob:"
  policy+="; manifest-src ${2:-"'none'"}; img-src ${2:+$2 }data: blob:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
  awk -v policy="$policy" '{ print } /<meta charset/ && !done++ {
    print "    <meta http-equiv=\"Content-Security-Policy\" content=\"" policy "\" />"
  }' <<<"$page"
}

# The script of the worker that reads files. $1 is the address of its Wasm.
reader_script() {
  printf '%s\nconst READER_WASM = "%s";\n' "$reader_glue" "$1"
  cat "$assets/reader.js"
}

# Renames a file to $2, a hash of its content and $3, and prints that name.
hashed() {
  local name
  name=$2-$(openssl dgst -sha256 -r <"$1" | cut -c1-16)$3
  mv "$1" "$name"
  echo "$name"
}

# The page with the Wasm, its script and the icon inside it.
single_file() {
  local script wasm start
  script=$(echo app-*.js)
  wasm=$(echo app-*_bg.wasm)
  start=$(sed -n 's/^export .* \([A-Za-z0-9_]*\) as default.*/\1/p' "$script")
  [ -n "$start" ] || fail "cannot find the default export of $script"
  sed -e '/<script type="module">/,$d' -e '/<link rel="icon"/d' -e '/ id="reader" /d' index.html
  echo '<script type="text/plain" id="reader">'
  reader_script "data:application/wasm;base64,$(encoded <"$reader_wasm")"
  echo '</script>'
  echo "<link rel=\"icon\" href=\"data:image/svg+xml;base64,$(encoded <"$assets/icon.svg")\" />"
  echo '<script type="module">'
  cat "$script"
  echo "await $start({ module_or_path: \"data:application/wasm;base64,$(encoded <"$wasm")\" });"
  echo '</script></head>'
  sed -n '/<body/,$p' index.html
}

# The page with what makes it installable, and a pointer to the single file for the Share menu.
installable_page() {
  sed '/<script type="module">/,$d' index.html
  echo '<link rel="manifest" href="manifest.webmanifest" />'
  echo '<link rel="apple-touch-icon" href="icon.png" />'
  echo '<link rel="alternate" id="single-file" href="fourfold.html" />'
  echo "<script>$(cat "$assets/register.js")</script>"
  sed -n '/<script type="module">/,$p' index.html
}

# Every file of the site with its hash. The single file would double the download, so it is left out.
release_files() {
  find . -type f ! -name fourfold.html ! -name service-worker.js | sort | while IFS= read -r file; do
    printf '  "%s": "sha256-%s",\n' "$file" "$(digest <"$file")"
  done
}

# Trunk neither hashes a worker's names nor starts its Wasm. The page finds the finished script by this link.
reader_glue=$(cat reader.js)
reader_wasm=$(hashed reader_bg.wasm reader _bg.wasm)
reader_script "$reader_wasm" >reader.js
page=$(awk -v script="$(hashed reader.js reader .js)" '{ print } /<\/title>/ && !done++ {
  print "    <link rel=\"alternate\" id=\"reader\" href=\"" script "\" />"
}' index.html)
printf '%s\n' "$page" >index.html

# A debug build, or a page that `trunk serve` reloads, must never come from a cache.
if [ "${TRUNK_PROFILE:-release}" != release ] || grep -q __TRUNK_ADDRESS__ index.html; then
  cp "$assets/retire-worker.js" service-worker.js
  exit
fi

# An open page asks for its files by name, so a name that two releases share would mix them.
for file in *.js *.wasm; do
  [[ $file =~ -[0-9a-f]{8,} ]] || fail "$file needs a hash of its content in its name"
done

cp "$assets/manifest.webmanifest" "$assets/icon.png" .
single_file | with_policy data: >fourfold.html
[ $# -gt 0 ] || "$assets/../scripts/split-app.sh" "$assets/.."
page=$(installable_page | with_policy "'self'" "'self'")
printf '%s\n' "$page" >index.html
files=$(release_files)
{
  printf 'const RELEASE = "%s";\nconst FILES = {\n%s\n};\n' "$(digest <<<"$files")" "$files"
  cat "$assets/service-worker.js"
} >service-worker.js
