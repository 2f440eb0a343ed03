#!/usr/bin/env bash
# Test, build and try the Windows packages on Linux, as root, with debootstrap and micromamba.
#
#   packaging/checks/wine.sh TREE [STEP...]    steps: test build try play; all four by default
#
# TREE is a folder for Debian 13 with Wine 10. It is filled on first use, and takes the screenshots.
# The committed state of the checkout is used, and the packages land in dist/.
set -euo pipefail

# The mounts and Wine's processes end with this script.
if (($$ != 1)); then exec unshare --mount --pid --fork --kill-child --mount-proc "$0" "$@"; fi

repository=$(realpath "$(dirname "$0")/../..")
tree=$(realpath -m "${1:?usage: wine.sh TREE [test] [build] [try] [play]}")
shift
(($#)) || set -- test build try play
drive=/wine/drive_c
checkout="$drive/Zoë's dice" # Spaces and accents are ordinary in Windows folders.

inside() {
    chroot "$tree" env --chdir="$checkout" HOME=/root LANG=C.UTF-8 \
        WINEPREFIX=/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;mscms=n' \
        WINEPATH='C:\python;C:\python\Library\bin' "$@"
}

# Python in Wine cannot use a file or a closed stream as stdio, but it can use pipes.
on_screen() {
    # shellcheck disable=SC2016
    : | inside xvfb-run -n 75 -a -s '-screen 0 1366x768x24' \
        sh -c 'openbox >/dev/null 2>&1 & "$@"; status=$?; wineserver -k; exit $status' - "$@" 2>&1 | cat
}

windows_python() { on_screen wine python.exe "$@"; }

play_from_zip() {
    rm -rf "$tree$checkout/build/unzipped"
    inside sh -c 'python3 -m zipfile -e dist/*.zip build/unzipped'
    local game=build/unzipped/fiveofakind/fiveofakind
    # Wine's services start first, or they would inherit the trial's pipes and never close them.
    on_screen sh -c "wineserver --persistent && wineboot &&
        python3 packaging/check.py try_keyboard 'wine $game.exe' 'wine $game-cli.exe' --pictures /wine"
}

make_tree() {
    [[ -e $tree/etc/debian_version ]] || debootstrap --variant=minbase trixie "$tree"
    chroot "$tree" dpkg --add-architecture i386 # NSIS installers are 32-bit programs.
    chroot "$tree" apt-get update
    DEBIAN_FRONTEND=noninteractive chroot "$tree" apt-get install -y --no-install-recommends \
        wine wine64 wine32:i386 xvfb xauth fonts-liberation fonts-wine nsis python3 xdotool imagemagick openbox \
        binutils-mingw-w64-x86-64
}

make_windows() {
    inside sh -c 'wineboot --init && wineserver --wait'
    micromamba create -y -p "$tree$drive/python" --platform win-64 -c conda-forge python=3.11
}

# Qt needs the ICU that Windows has and Wine 10 lacks. This one passes its calls on to conda's.
add_icu() {
    micromamba create -y -p "$tree/icu" --platform win-64 -c conda-forge --no-deps icu=78
    cp "$tree"/icu/Library/bin/icu{uc,dt}78.dll "$tree$drive/windows/system32/"
    {
        echo EXPORTS
        chroot "$tree" x86_64-w64-mingw32-objdump -p /icu/Library/bin/icuuc78.dll |
            grep -oP '\bucnv_\w+(?=_78$)' | sort -u | sed 's/.*/& = icuuc78.&_78/'
    } >"$tree/icu/icuuc.def"
    chroot "$tree" x86_64-w64-mingw32-ld --shared --entry 0 /icu/icuuc.def \
        -o "$drive/windows/system32/icuuc.dll"
}

# Qt asks each screen for its colour profile, with a call that Wine 10 lacks. This one has none.
add_colour_profiles() {
    local calls=(OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile)
    {
        printf '.globl %s\n' "${calls[@]}"
        printf '%s:\n' "${calls[@]}"
        printf 'xor %%eax, %%eax\nret\n'
    } | chroot "$tree" x86_64-w64-mingw32-as -o /mscms.o
    chroot "$tree" x86_64-w64-mingw32-ld --shared --entry 0 --export-all-symbols /mscms.o \
        -o "$drive/windows/system32/mscms.dll"
}

copy_checkout() {
    mkdir -p "$tree$checkout"
    find "$tree$checkout" -mindepth 1 -maxdepth 1 ! -name .venv ! -name build ! -name dist \
        -exec rm -r {} +
    git -C "$repository" archive HEAD | tar -x -C "$tree$checkout"
    # Wine 10 lacks crealf, which the pinned NumPy needs.
    sed -i -E 's/^numpy==[0-9.]+/numpy==2.1.3/' "$tree$checkout/packaging/requirements.txt"
}

[[ -e $tree/usr/bin/makensis ]] || make_tree
mount -t proc proc "$tree/proc"
rm -f "$tree"/tmp/.X*-lock # Xvfb is killed before it can remove its own.
mount --rbind /dev "$tree/dev"
# pip in the tree trusts the certificates that this system trusts.
install -D -m 644 /etc/ssl/certs/ca-certificates.crt "$tree/etc/ssl/certs/ca-certificates.crt"
[[ -e $tree$drive/python/python.exe ]] || checkout=/ make_windows
[[ -e $tree$drive/windows/system32/icuuc.dll ]] || add_icu
add_colour_profiles
cp "$tree"/usr/share/fonts/truetype/liberation/*Sans-* "$tree$drive/windows/Fonts/" # For the tests.
copy_checkout

for step; do
    case $step in
    test) windows_python run.py test ;; # PYTEST_ADDOPTS can pick some.
    build)
        windows_python run.py build --freeze-only
        inside env PYTHONPATH=packaging python3 -m windows.package # With Debian's NSIS.
        mkdir -p "$repository/dist"
        cp -v "$tree$checkout"/dist/* "$repository/dist/"
        ;;
    try) windows_python packaging/check.py try_installer ;;
    play) play_from_zip ;;
    *) echo "wine.sh: no such step: $step" >&2 && exit 2 ;;
    esac
done
