#!/usr/bin/env bash
# Try the Linux downloads and run.py in bare Debian trees, as root. See docs/packaging.md.
#
#   packaging/checks/bare.sh FOLDER [STEP...]    steps: source build deb portable; all four by default
#
# FOLDER takes the trees and the screenshots. Every step starts from a new tree, of Debian 12
# unless SUITE names another. The committed state of the checkout is used, and dist/.
set -euo pipefail

# The mounts and the servers end with this script.
if (($$ != 1)); then exec unshare --mount --pid --fork --kill-child --mount-proc "$0" "$@"; fi

repository=$(realpath "$(dirname "$0")/../..")
top=$(realpath -m "${1:?usage: bare.sh FOLDER [source] [build] [deb] [portable]}")
shift
(($#)) || set -- source build deb portable
suite=${SUITE:-bookworm}
tree=$top/tree
shared=$top/shared # The sockets of the servers, which stay outside so that the tree stays bare.
home="/home/Zoë's dice"
portable_needs=(fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0
    libgssapi-krb5-2 libpulse0 libsqlite3-0 libxcb-render0 libxcb-shape0 libxkbcommon-x11-0)

export XAUTHORITY=$shared/xauthority PULSE_SERVER=unix:$shared/pulse
environment=(env -i --chdir="$home" HOME="$home" LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin
    PIP_CERT="$shared/certificates" XAUTHORITY="$XAUTHORITY" PULSE_SERVER="$PULSE_SERVER")
root=(chroot "$tree" "${environment[@]}")
player=(chroot --userspec=1000:1000 "$tree" "${environment[@]}")

ok() { echo "ok: $*"; }
fail() { echo "bare.sh: $*" >&2 && exit 1; }
wait_for() { for _ in {1..100}; do [[ -e $1 ]] || sleep 0.2; done; [[ -e $1 ]] || fail "no $1"; }
apt() { "${root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends "$@" >/dev/null; }

new_tree() {
    if [[ ! -e $top/$suite ]]; then
        rm -rf "$top/unfinished"
        debootstrap --variant=minbase "$suite" "$top/unfinished" >/dev/null
        mv "$top/unfinished" "$top/$suite"
    fi
    if mountpoint -q "$tree/proc"; then umount --lazy "$tree/proc" "$tree$shared"; fi
    rm -rf --one-file-system "$tree"
    cp -a "$top/$suite" "$tree"
    install -d -o 1000 -g 1000 "$tree$home"
    mount -t proc proc "$tree/proc"
    mount --bind --mkdir "$shared" "$tree$shared"
    apt update
}

with_only_python() {
    new_tree
    apt install python3
    git clone -q --no-hardlinks "$repository" "$tree$home/checkout"
}

start_servers() {
    rm -rf "$shared"
    install -d -m 755 "$shared"
    cp /etc/ssl/certs/ca-certificates.crt "$shared/certificates" # For pip, behind any proxy.
    # shellcheck disable=SC2016
    xvfb-run -n 70 -a -f "$XAUTHORITY" -s '-screen 0 1366x768x24 -noreset' \
        sh -c 'echo "$DISPLAY" > "$0.new" && mv "$0.new" "$0" && exec sleep infinity' "$shared/display" &
    HOME=$shared pulseaudio -n --exit-idle-time=-1 --use-pid-file=no -L 'module-null-sink' \
        -L "module-native-protocol-unix auth-anonymous=1 socket=$shared/pulse" 2>/dev/null &
    wait_for "$shared/display"
    wait_for "$shared/pulse"
    chmod 644 "$XAUTHORITY"
    DISPLAY=$(<"$shared/display")
    export DISPLAY
    HOME=$shared openbox --sm-disable &>/dev/null & # Gives the focus back after a dialog.
    trap 'kill $(<"/tmp/.X${DISPLAY#:}-lock") && sleep 1' EXIT # Lets Xvfb free its number.
}

# play NAME GAME CLI [OPTION...]: the two commands are shell words, run in the tree as "${who[@]}".
play() {
    python3 "$repository/packaging/check.py" try_keyboard "${who[*]@Q} $2" "${who[*]@Q} $3" \
        --pictures "$top/$suite-$1" --listen null.monitor "${@:4}"
}

play_on_wayland() {
    XDG_RUNTIME_DIR=$shared weston --backend=x11-backend.so --use-pixman --no-config \
        --width=1366 --height=768 --socket=wayland --log="$top/weston.log" 2>/dev/null &
    wait_for "$shared/wayland"
    chmod 777 "$shared/wayland"
    local who=("${player[@]}" WAYLAND_DISPLAY="$shared/wayland" XDG_SESSION_TYPE=wayland)
    # Weston 10 gives no Qt window the focus back from a dialog.
    play "$@" --title Weston --refocus super+Tab
    kill $!
}

# The player has a record of release 1.1 already, which must come through whole.
old_record() {
    local folder=$tree$home/.local/share/fiveofakind
    PYTHONPATH=$repository/packaging python3 -c 'import sys, pathlib, checks.trial as trial
trial.write_old_record(pathlib.Path(sys.argv[1]), 2)' "$folder"
    chown -R 1000:1000 "$tree$home/.local"
}

check_old_record() {
    [[ $("${who[@]}" "$1" stats --player Zoë --rules 1990 --json) == *'"highest": 40,'* ]] ||
        fail "the games of release 1.1 are gone"
    ok "the games of release 1.1 are still there"
}

record() { (cd "$tree$home" && find . -type f -exec sha256sum {} + | sort); }

step_source() {
    with_only_python
    local said who=("${root[@]}" DISPLAY="$DISPLAY")
    said=$("${root[@]}" python3 checkout/run.py 2>&1 | tail -n 1) && fail "it ran with no display"
    [[ $said == *"needs a display"* ]] || fail "with no display, it said: $said"
    ok "with no display, it says: $said"
    old_record
    play source "python3 checkout/run.py" checkout/.venv/bin/fiveofakind-cli
    check_old_record checkout/.venv/bin/fiveofakind-cli
    with_only_python
    "${root[@]}" python3 checkout/run.py test -q -n auto 2> >(tail -n 5 >&2)
}

step_build() {
    with_only_python
    apt install appstream desktop-file-utils dpkg-dev '^libpython3\.[0-9]+$' xz-utils
    "${root[@]}" FIVEOFAKIND_HOMEPAGE="${FIVEOFAKIND_HOMEPAGE-}" \
        FIVEOFAKIND_MAINTAINER="${FIVEOFAKIND_MAINTAINER-}" python3 checkout/run.py build
    mkdir -p "$repository/dist"
    cp -v "$tree$home"/checkout/dist/* "$repository/dist/"
}

step_deb() {
    new_tree
    local before who=("${player[@]}" DISPLAY="$DISPLAY")
    cp "$repository"/dist/fiveofakind_*.deb "$tree/tmp/game.deb"
    apt install /tmp/game.deb
    if "${root[@]}" sh -c 'command -v python3'; then fail "the package brought Python along"; fi
    ok "it installs, without Python"
    old_record
    play deb fiveofakind fiveofakind-cli
    check_old_record fiveofakind-cli
    play_on_wayland wayland fiveofakind fiveofakind-cli
    before=$(record)
    apt install --reinstall /tmp/game.deb
    apt purge fiveofakind
    [[ ! -e $tree/usr/lib/fiveofakind ]] || fail "files are left in /usr/lib/fiveofakind"
    [[ $before == *games.sqlite3* && $(record) == "$before" ]] || fail "the player's files changed"
    ok "installing again and purging leave the player's files alone"
}

step_portable() {
    new_tree
    local who=("${player[@]}" DISPLAY="$DISPLAY" LANGUAGE=de) # Also shows a translation.
    apt install "${portable_needs[@]}"
    tar -xf "$repository"/dist/fiveofakind-*-linux-*.tar.xz -C "$tree$home"
    play portable fiveofakind/fiveofakind fiveofakind/fiveofakind-cli
}

start_servers
for step; do
    declare -F "step_$step" >/dev/null || fail "no such step: $step"
    echo "== $step"
    "step_$step"
done
