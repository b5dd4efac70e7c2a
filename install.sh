#!/usr/bin/env bash
# Builds zvalbook, registers it with Jupyter and proves that it works. Written for bash 3.2, which macOS ships.
set -euo pipefail

checkout=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
jar=$checkout/target/zvalbook.jar
own_files=${XDG_DATA_HOME:-$HOME/.local/share}/zvalbook
private=$own_files/jupyter
link=$HOME/.local/bin/zvalbook
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

usage() {
  cat <<EOF
Usage: ./install.sh [--lab | --uninstall]

Builds zvalbook, registers its kernels for PHP 8.5 and 7.4 for this user, and runs the tour notebook as a check.
It adds an editor for PHP to JupyterLab and filters to its exports, and links the command zvalbook into ~/.local/bin.
It uses the Jupyter on PATH. If there is none, it makes a private one in $private.

  --lab        Then open the notebooks in JupyterLab
  --uninstall  Remove all of these, and the private Jupyter
EOF
}

say() { printf '==> %s\n' "$*"; }
fail() { printf 'install.sh: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# Under an ASCII locale, Java cannot open a path that has an accent in it.
use_utf8_paths() {
  case $(locale charmap 2>/dev/null) in
    ANSI_X3.4-1968) export LC_ALL=C.UTF-8 ;;
  esac
}

require_build_tools() {
  local javac=${java}c version
  have "$javac" || fail "a JDK, version 17 or newer, is needed, but $javac was not found."
  version=$("$javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p') || true
  [ "${version:-0}" -ge 17 ] || fail "a JDK, version 17 or newer, is needed; found: $("$javac" -version 2>&1)"
  have mvn || fail "Maven is needed, but mvn is not on PATH."
}

build() {
  say "Building $jar"
  (cd "$checkout" && mvn --batch-mode --quiet -Dquick -Dmaven.test.skip=true package) || fail "the build failed."
}

# Sets $jupyter to a Jupyter that can do what was asked, or to nothing.
find_jupyter() {
  jupyter=
  if have jupyter && jupyter execute --version >/dev/null 2>&1 &&
    { [ "$action" != lab ] || jupyter lab --version >/dev/null 2>&1; }; then
    jupyter=$(command -v jupyter)
  elif [ -e "$private/.complete" ]; then
    jupyter=$private/bin/jupyter
  fi
}

# Sets $maker to the tool that will make the private Jupyter.
choose_maker() {
  for maker in micromamba conda; do
    if have "$maker"; then return; fi
  done
  maker=python3
  if ! have python3 || ! python3 -c 'import ensurepip, venv' 2>/dev/null; then
    fail "Jupyter is needed, or a way to install it: micromamba, conda, or python3 with its venv module."
  fi
}

make_private_jupyter() {
  if have jupyter; then
    say "$(command -v jupyter) lacks nbclient or JupyterLab; it is left as it is"
  fi
  say "Making a private Jupyter with $maker in $private"
  rm -rf "$private" # what an interrupted run left behind
  mkdir -p "$own_files"
  if [ "$maker" = python3 ]; then
    python3 -m venv "$private" && "$private/bin/python" -m pip install --quiet jupyterlab nbclient
  else
    "$maker" create --yes --quiet --prefix "$private" --override-channels --channel conda-forge jupyterlab nbclient
  fi || fail "$maker could not install Jupyter."
  touch "$private/.complete"
  jupyter=$private/bin/jupyter
}

# Jupyter knows best where it looks for this user's kernels and configuration.
use_jupyters_directories() {
  JUPYTER_DATA_DIR=$("$jupyter" --data-dir)
  JUPYTER_CONFIG_DIR=$("$jupyter" --config-dir)
  export JUPYTER_DATA_DIR JUPYTER_CONFIG_DIR
}

is_our_link() {
  case $(readlink "$link") in
    */kernels/zvalbook/zvalbook) true ;;
    *) false ;;
  esac
}

link_launcher() {
  local launcher=$JUPYTER_DATA_DIR/kernels/zvalbook/zvalbook
  if is_our_link; then rm -f "$link"; fi
  if [ ! -e "$link" ] && mkdir -p "${link%/*}" && ln -s "$launcher" "$link"; then
    say "The command is $link"
    have zvalbook || say "Add ${link%/*} to PATH to run it as zvalbook"
  else
    say "$link is left as it is; the command is $launcher"
  fi
}

install() {
  require_build_tools
  find_jupyter
  [ -n "$jupyter" ] || choose_maker
  build
  [ -n "$jupyter" ] || make_private_jupyter
  say "Registering the kernels with $jupyter"
  use_jupyters_directories
  "$java" -jar "$jar" install
  link_launcher
  say "Running notebooks/tour.ipynb as a check"
  "$jupyter" execute --kernel_name=zvalbook "$checkout/notebooks/tour.ipynb" ||
    fail "the kernel is registered, but the tour notebook did not run."
  say "The kernel works"
}

uninstall() {
  find_jupyter
  if [ -n "$jupyter" ]; then
    use_jupyters_directories
    [ -e "$jar" ] || [ ! -e "$JUPYTER_DATA_DIR/kernels/zvalbook/zvalbook.jar" ] ||
      jar=$JUPYTER_DATA_DIR/kernels/zvalbook/zvalbook.jar
  fi
  if [ ! -e "$jar" ]; then
    require_build_tools
    build
  fi
  have "$java" || fail "Java is needed, but $java was not found."
  "$java" -jar "$jar" uninstall
  if is_our_link; then rm -f "$link"; fi
  if [ -e "$private" ]; then
    say "Removing the private Jupyter in $private"
    rm -rf "$private"
  fi
  rmdir "$own_files" 2>/dev/null || true
}

case $* in
  '') action=install ;;
  --lab) action=lab ;;
  --uninstall) action=uninstall ;;
  -h | --help) usage; exit ;;
  *) usage >&2; exit 2 ;;
esac

use_utf8_paths
case $action in
  install)
    install
    say "Open the notebooks with ./install.sh --lab, or choose the kernel \"PHP 8.5 (zvalbook)\" or \"PHP 7.4 (zvalbook)\""
    ;;
  lab)
    install
    say "Starting JupyterLab; Ctrl-C stops it"
    cd "$checkout/notebooks"
    # JupyterLab refuses root unless told, and in a container there is often no other user.
    if [ "$(id -u)" -eq 0 ]; then exec "$jupyter" lab --allow-root tour.ipynb; fi
    exec "$jupyter" lab tour.ipynb
    ;;
  uninstall) uninstall ;;
esac
