# Sourced by the scripts that build for other people's machines. It runs on macOS's Bash 3 too.
# shellcheck shell=bash

source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

VERSION=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)
BUILDS="${CARGO_TARGET_DIR:-$PWD/target}"
PACKAGES="$BUILDS/packages"

# In CI a secret that does not exist is an empty variable, which Tauri would try to sign with.
for name in ${!APPLE_*} ${!IOS_*}; do
  [ -n "${!name}" ] || unset "$name"
done

# Gradle and Xcode call Tauri back the way it was started, which must therefore be through npm.
tauri() {
  npm run --silent tauri -- "$@"
}

# `init` keeps the files that it finds. Ours must stay, and the rest may be from an older Tauri.
clean_project() {
  git clean -fdqX "$1"
}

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
  require "Git, and a clone of the repository" git rev-parse
  require "Node.js 18.19 or later, with npm" command -v npm
}

stop_if_anything_is_missing() {
  [ -z "$lacking" ] || fail "These are missing:$lacking"$'\n'"docs/install.md has the details."
}
