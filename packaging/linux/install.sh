#!/bin/sh
# Puts gmscreen in this user's menu, and makes it the program that opens .gmscreen files.
#
#   install.sh            for the bundle or the clone that this script is in
#   install.sh COMMAND    for another copy, such as one that pip installed
#   install.sh --remove   undoes it, and leaves the campaigns alone
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/gmscreen.desktop
icons=$data/icons/hicolor

say() {
    case ${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} in
        es*) printf '%s\n' "$2" ;;
        *) printf '%s\n' "$1" ;;
    esac
}

if_present() {
    if command -v "$1" >/dev/null; then "$@"; fi
}

refresh() {
    if_present update-mime-database "$data/mime"
    if_present update-desktop-database "$data/applications"
    touch "$icons" # desktops watch it for new icons
}

find_program() {
    if [ $# -gt 0 ]; then
        command -v -- "$1"
    elif [ -f "$here/../gmscreen" ]; then
        printf '%s\n' "$here/../gmscreen"
    else
        command -v "$here/../../.venv/bin/gmscreen" || command -v gmscreen
    fi
}

mkdir -p "$data/applications" "$data/mime/packages" "$icons/scalable/apps"

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$data/mime/packages/gmscreen.xml" "$icons"/*/apps/gmscreen.png \
        "$icons/scalable/apps/gmscreen.svg"
    refresh
    say "gmscreen is no longer in the menu." "gmscreen ya no está en el menú."
    exit
fi

if ! program=$(find_program "$@") || [ ! -f "$program" ] || [ ! -x "$program" ]; then
    say "The program ${1:-gmscreen} was not found. Give its path: install.sh PATH" \
        "No se encuentra el programa ${1:-gmscreen}. Indica su ruta: install.sh RUTA" >&2
    exit 2
fi
program=$(cd "$(dirname "$program")" && pwd)/$(basename "$program")

# An entry's command is unescaped twice: as a string, and then as a quoted argument.
quoted=$(printf '%s' "$program" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/gmscreen.desktop"
    case $program in
        # GLib looks for the first word before it unescapes a percent sign.
        *%*) printf 'Exec=env "%s" %%f\n' "$quoted" ;;
        *[!A-Za-z0-9/._-]*) printf 'Exec="%s" %%f\n' "$quoted" ;;
        *) printf 'Exec=%s %%f\n' "$program" ;;
    esac
} >"$entry"

cp "$here/gmscreen.xml" "$data/mime/packages/"
if [ -d "$here/hicolor" ]; then
    cp -R "$here/hicolor/." "$icons/"
else
    cp "$here/../../resources/icon.svg" "$icons/scalable/apps/gmscreen.svg"
fi
refresh
say "GM Screen is in the menu, and opens .gmscreen files. It runs $program" \
    "La Pantalla del DJ está en el menú y abre los archivos .gmscreen. Ejecuta $program"
