#!/bin/sh
# Called as a package's validator. Calls programs that follow testlib's conventions.
here=$(dirname "$0")
input=$1
answer=$2
output=$3/output
said=$3/judgemessage.txt

# Ends the script unless the status and the words accept.
rule() {
  if grep -Eq '^(Exception in thread|Traceback \(most recent)' "$said"; then exit 1; fi
  if grep -Eiq '^(partially correct|wrong answer)' "$said"; then exit 43; fi
  case $1 in 0) ;; 1 | 2 | 7) exit 43 ;; *) exit 1 ;; esac
}

talk() {
  : >"$output"
  "$@" "$input" "$output" "$answer" 2>"$said"
  status=$?
  # One that is written without testlib crashes when the program stops talking.
  if grep -Eq '^EOFError|java.util.(NoSuchElement|InputMismatch)Exception' "$said"; then exit 43; fi
  rule $status
}

check() {
  printed=$("$@" "$input" "$output" "$answer" 2>"$said")
  status=$?
  printf '%s\n' "$printed" >>"$said"
  # Points are enough if the answer itself earns no more.
  if [ $status = 7 ]; then
    best=$("$@" "$input" "$answer" "$answer" 2>&1 | awk '$1 == "points" { print $2 }')
    awk -v best="$best" '$1 == "points" && best > 0 && $2 >= best + 0 { full = 1 } END { exit !full }' "$said" && exit 42
  fi
  rule $status
  # A score below 1, as in CMS.
  if printf '%s\n' "$printed" | head -n 1 | grep -Eq '^(0(\.[0-9]*)?|\.[0-9]+)$'; then exit 43; fi
}

# {{calls}}
exit 42
