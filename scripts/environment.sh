# Sourced by the other scripts: `prepare FOLDER REQUIREMENT` makes a virtual environment and activates it.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

prepare() {
  local venv="$root/$1" python stamp
  if [ ! -d "$venv" ]; then
    for python in "${PYTHON:-python3}" python python3.14 python3.13 python3.12 python3.11 ""; do
      [ -n "$python" ] || { echo "Hangtime needs Python 3.11 or later on the PATH." >&2; exit 2; }
      "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
    done
    "$python" -m venv "$venv" || { rm -rf "$venv"; exit 2; }
  fi
  PATH="$venv/bin:$venv/Scripts:$PATH"
  stamp="$root $(cksum <"$root/pyproject.toml")"
  if [ "$(cat "$venv/installed" 2>/dev/null)" != "$stamp" ]; then
    echo "Installing Python packages into $1" >&2
    (cd "$root" && python -m pip install --quiet --editable "$2" >&2)
    echo "$stamp" >"$venv/installed"
  fi
}

# The browser: one that is already there, else Debian's, else Playwright's own.
prepare_browser() {
  cd "$root"
  python -c 'import sys; from scripts.chromium import find_chromium; sys.exit(not find_chromium())' && return
  if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    echo "Installing Chromium" >&2
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
  else
    python -m playwright install chromium
  fi
}

# Godot 4: one that is already there, else Debian's, unpacked into the user's cache.
prepare_godot() {
  local folder
  cd "$root"
  folder=$(python -c 'from jumpcore.game.measuring.godot import UNPACKED, find_godot; print("" if find_godot() else UNPACKED)')
  [ -n "$folder" ] || return 0
  echo "Unpacking Godot 4 into $folder" >&2
  scripts/unpack-godot "$folder" >&2 || echo "To test the Godot export, put Godot 4 on the PATH as godot or godot4." >&2
}

# The compilers of the other exported code. Where they cannot be installed, their tests are skipped.
prepare_compilers() {
  local missing=() pair
  for pair in g++:g++ mcs:mono-mcs; do
    command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    echo "Installing ${missing[*]}" >&2
    apt-get update -qq &&
      DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null && return
  fi
  echo "To test all exported code, install what Debian calls: ${missing[*]}" >&2
}

# TypeScript and the linter, in node_modules. Every version in package.json is exact, so there is no lock file.
prepare_node_tools() {
  cd "$root"
  cmp -s package.json node_modules/.installed && return
  echo "Installing the tools for JavaScript into node_modules" >&2
  npm install --no-package-lock --ignore-scripts --no-audit --no-fund >&2
  cp package.json node_modules/.installed
}
