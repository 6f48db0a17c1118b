# shellcheck shell=bash

# Runs a command, and says what it is and how long it took.
step() {
  local started=$SECONDS
  printf '\n==> %s\n' "$*"
  "$@"
  printf '<== passed in %d s\n' $((SECONDS - started))
}
