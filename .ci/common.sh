# shellcheck shell=bash
# What the steps share. Tools are installed once, into a cache folder outside the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${GRID_ARCADE_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/grid-arcade-ci}
mkdir -p "$cache"

fail() {
  echo "error: $*" >&2
  exit 1
}

# once FOLDER COMMAND...: has COMMAND fill FOLDER, unless that same command already has.
once() {
  local folder=$1
  shift
  if [[ ! -f $folder/installed-by || $(<"$folder/installed-by") != "$*" ]]; then
    rm -rf "$folder"
    "$@"
    echo "$*" >"$folder/installed-by"
  fi
}

# one_at_a_time COMMAND...: for installers, since steps run side by side.
one_at_a_time() {
  flock "$cache/lock" "$@"
}

# conda_tools NAME PACKAGE...: puts conda-forge's packages first on the PATH.
conda_tools() {
  local folder=$cache/$1
  shift
  once "$folder" one_at_a_time micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
  PATH=$folder/bin:$PATH
}

# cross_tools: puts a Rust for $windows, $macos and $wasm first on the PATH.
cross_tools() {
  local rust=1.96.0
  windows=x86_64-pc-windows-msvc
  macos=aarch64-apple-darwin
  wasm=wasm32-unknown-unknown
  conda_tools cross "rust=$rust" "rust-std-$windows=$rust" "rust-std-$macos=$rust" "rust-std-$wasm=$rust"
}

# debian_tools PACKAGE...: installs Debian's packages, unless they are there.
debian_tools() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  if ! dpkg --status "$@" >/dev/null 2>&1; then
    one_at_a_time "${as_root[@]}" apt-get update -qq
    one_at_a_time "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
  fi
}

install_python() {
  python3 -m venv "$cache/python"
  "$cache/python/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# python_tools: fills $cache/python.
python_tools() {
  once "$cache/python" install_python ruff==0.17.8 mypy==2.5.0 gymnasium==1.4.0
}
