#!/bin/sh
# If a double-click showed you this text: close it, right-click the file, and choose "Run as a Program".
# If there is no such choice, first allow the file to run as a program, under Properties.
#
# This finds a Python and runs launcher/start.py, which does the rest.

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
system=$(uname)

has() { command -v "$1" >/dev/null 2>&1; }

# Some terminals close as soon as their program ends.
fail() {
    [ $# -eq 0 ] || printf '%s\n' "$@" >&2
    if [ -t 0 ]; then
        printf '\nPress Enter to close this window. ' >&2
        read -r _
    fi
    exit "${status:-1}"
}

# A Linux file manager gives no terminal and no arguments. Without a window, nobody could read an error or stop the studio.
if [ $# -eq 0 ] && [ ! -t 0 ] && [ "$system" != Darwin ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in xdg-terminal-exec 'gnome-terminal --' 'ptyxis --' 'kgx --' 'konsole -e' 'xfce4-terminal -x' \
        'mate-terminal -x' 'x-terminal-emulator -e' 'alacritty -e' kitty foot 'xterm -e'; do
        # shellcheck disable=SC2086 # The name and its option are two words.
        has "${terminal% *}" && exec $terminal /bin/sh "$here/${0##*/}"
    done
    advice='Sheetsmith could not open a terminal window. Open one yourself, drag this file into it, and press Enter.'
    if has zenity; then zenity --error --text "$advice"
    elif has kdialog; then kdialog --error "$advice"
    elif has notify-send; then notify-send Sheetsmith "$advice"
    elif has xmessage; then xmessage "$advice"
    fi
    fail "$advice"
fi

[ -f "$here/launcher/start.py" ] || fail "The rest of Sheetsmith is not beside this file." \
    "Unpack the whole ZIP file, and start Sheetsmith from the unpacked folder."

found='This computer does not seem to have Python.'
# The tested versions come first, since the libraries for a newer one may not be out yet.
for name in python3.13 python3.12 python3.11 python3.10 python3 python; do
    python=$(command -v "$name") || continue
    # Until Apple's developer tools are installed, this one only offers to install them.
    if [ "$system" = Darwin ] && [ "$python" = /usr/bin/python3 ] && ! xcode-select -p >/dev/null 2>&1; then
        continue
    fi
    "$python" -c 'import sys; sys.exit(0 if sys.version_info >= (3, 10) else 42)' </dev/null >/dev/null 2>&1
    case $? in
    0)
        [ -t 0 ] || exec "$python" "$here/launcher/start.py" "$@"
        "$python" "$here/launcher/start.py" "$@" && exit
        status=$?
        fail
        ;;
    42) found='The Python on this computer is too old.' ;;
    esac
done

fail "$found Sheetsmith needs Python 3.10 or newer, which is free." \
    "Get it from https://www.python.org/downloads/ (on Linux, from your system's software manager)." \
    "Then start Sheetsmith again."
