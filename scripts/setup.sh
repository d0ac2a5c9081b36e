# Sourced by the other scripts: moves to the project's root, and installs what they ask for.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034
CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/marble-solitaire"

fail() {
  echo "$*" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs the Debian packages that are missing. `a|b` is a package with either name.
need_packages() {
  command -v apt-get >/dev/null || {
    echo "This is not Debian or Ubuntu. Carrying on as if these were installed: $*"
    return
  }
  local wanted missing=() names=()
  for wanted in "$@"; do
    # shellcheck disable=SC2086
    [[ $(dpkg-query -W -f '${Status}\n' ${wanted//|/ } 2>/dev/null) == *"ok installed"* ]] || missing+=("$wanted")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing system packages: ${missing[*]}"
  as_root apt-get update -qq
  for wanted in "${missing[@]}"; do names+=("$(available_name "$wanted")"); done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}"
}

available_name() {
  local name
  for name in ${1//|/ }; do
    [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]] && break
  done
  echo "$name"
}

need_rust() {
  command -v cargo >/dev/null || fail "Rust is missing. Install it with rustup, then try again."
}

need_build_tools() {
  need_rust
  [ "$(uname)" != Linux ] || need_packages build-essential pkg-config libwebkit2gtk-4.1-dev
}

# Node.js, and the tools in package.json.
need_node_tools() {
  command -v npm >/dev/null || need_packages nodejs npm
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 18 ] || fail "Node.js 18.19 or later is needed."
  cmp -s package-lock.json node_modules/.installed || {
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed
  }
  PATH="$PWD/node_modules/.bin:$PATH"
}

# Where there is a headless shell, the tests of the page run in it at half the cost.
need_browser() {
  [ -n "${CHROMIUM:-}" ] || command -v google-chrome >/dev/null ||
    need_packages 'chromium|chromium-browser' 'chromium-headless-shell|chromium-browser'
  need_packages fonts-noto-core
}

# What it takes to drive the real app.
need_driver() {
  need_packages xvfb xclip xdotool dbus 'webkit2gtk-driver|webkitgtk-webdriver'
}

# Cargo goes by file times, which say nothing when another checkout has used the same cache.
claim_build_cache() {
  local cache=$1
  mkdir -p "$cache"
  [ "$(cat "$cache/checkout" 2>/dev/null)" != "$PWD" ] || return 0
  rm -rf "$cache"/{.,*}/{debug,release,web}/.fingerprint/marble-*
  echo "$PWD" >"$cache/checkout"
}
