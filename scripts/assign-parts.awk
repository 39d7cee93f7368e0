# Prints a part and a function's name on each line, for every function that the first part can do without.
# Reads parts.txt, then what `wasm-opt --nm --print-call-graph` prints.

# The compiler merges identical functions under any one of their names, so a small one's name says little about its use.
BEGIN { least_instructions = 12 }

NR == FNR {
  if (NF == 2 && $1 != "#") { rule_part[++rules] = $1; rule_pattern[rules] = $2 }
  next
}

$2 == ":" {
  defined[$1]
  # Binaryen writes a crate's [hash] as \5bhash\5d.
  plain = $1
  gsub(/\\5b[0-9a-f]+\\5d/, "", plain)
  if ($3 < least_instructions || plain ~ /^byn\$mgfn-shared/) next
  for (rule = 1; rule <= rules && !($1 in named); rule++) if (plain ~ rule_pattern[rule]) named[$1] = rule_part[rule]
  next
}

{ gsub(/"|;$/, "") }
$2 == "->" { sub(/;$/, "", $3); callees[$1] = callees[$1] " " $3 }
# Exports, and functions that are called through a pointer: the graph does not show who calls these.
/fillcolor=gray|rounded/ { entries[$1] }

# Gives a part all that `start` calls, short of what a pattern has placed elsewhere.
function claim(start, part,    stack, depth, name, called, count) {
  stack[depth = 1] = start
  while (depth) {
    name = stack[depth--]
    if (!(name in defined) || (part, name) in seen || (name in named && named[name] != part)) continue
    seen[part, name]
    if (!(name in owner)) owner[name] = part
    else if (owner[name] == "first" || part == "exports") continue
    else owner[name] = "shared"
    for (count = split(callees[name], called, " "); count; count--) stack[++depth] = called[count]
  }
}

END {
  # Closures and the standard library's generic functions are often merged too.
  for (name in defined) if (name ~ /closure#|^<?(core|alloc)/ && !(name in entries)) delete named[name]
  for (name in entries) claim(name, "first")
  for (name in named) if (named[name] == "first") claim(name, "first")
  for (name in named) if (named[name] != "first" && named[name] != "exports") claim(name, named[name])
  # No screen waits for the exports, so what they share with a screen stays with that screen.
  for (name in named) if (named[name] == "exports") claim(name, "exports")
  for (name in owner) if (owner[name] != "first") print owner[name], name
}
