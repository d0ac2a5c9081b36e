# Sourced by the scripts that build for other people's machines. It runs on macOS's Bash 3 too.
# shellcheck shell=bash

source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# The one place where the version is written.
VERSION=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)
BUILDS="${CARGO_TARGET_DIR:-$PWD/target}"
PACKAGES="$BUILDS/packages"

# In CI a secret that does not exist is an empty variable, which Tauri would try to sign with.
for name in ${!APPLE_*} ${!IOS_*}; do
  [ -n "${!name}" ] || unset "$name"
done

# Gradle and Xcode call Tauri back the way it was started, and only `npm run` survives that.
tauri() {
  npm run --silent tauri -- "$@"
}

# Tauri's phone commands do not read the version in Cargo.toml, and would call every build 1.0.
tauri_phone() {
  local platform=$1 command=$2
  shift 2
  tauri "$platform" "$command" --ci --config "{\"version\": \"$VERSION\"}" "$@"
}

# Runs a command while a manifest has no `rlib` among its crate types. The desktop program needs
# one, but Cargo gives no LTO to a library that is also an rlib, and Tauri cannot choose the types.
without_rlib() (
  manifest=$1
  shift
  original=$(<"$manifest")
  [[ $original == *', "rlib"]'* ]] || fail "$manifest has no rlib. If a build was killed, restore that file."
  trap 'printf "%s\n" "$original" >"$manifest"' EXIT
  rlib=', "rlib"'
  printf '%s\n' "${original/$rlib/}" >"$manifest"
  "$@"
)

# Tauri packs a .deb with gzip only, and xz makes it about a quarter smaller.
repack_with_xz() (
  make_scratch
  cp "$1" "$scratch/gzip.deb"
  (
    cd "$scratch"
    ar x gzip.deb
    gzip -dc data.tar.gz | xz -9 >data.tar.xz
    ar rcD xz.deb debian-binary control.tar.gz data.tar.xz
  )
  cp "$scratch/xz.deb" "$1"
)

# Sets `scratch` to a folder that lasts as long as the script.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# Where the finished package goes, given the end of its name.
package_path() {
  mkdir -p "$PACKAGES"
  echo "$PACKAGES/marble-solitaire-$VERSION-$1"
}

lacking=""

# Notes a prerequisite as missing unless the command after its description succeeds.
require() {
  local description=$1
  shift
  "$@" >/dev/null 2>&1 || lacking+=$'\n'"  - $description"
}

require_rust_and_node() {
  require "Rust, installed with rustup, which adds the phone's targets" command -v rustup
  require "Node.js 18.19 or later, with npm" command -v npm
}

stop_if_anything_is_missing() {
  [ -z "$lacking" ] || fail "These are missing:$lacking"$'\n'"docs/install.md has the details."
}
