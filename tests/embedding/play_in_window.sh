#!/usr/bin/env bash
# play_in_window.sh GAME starts the game from / on this display, opens the first level, and plays a
# swap by keyboard. It passes once the save in $XDG_DATA_HOME holds that swap.
set -euo pipefail
bin=$(dirname "$1")

# The first game that the menus start takes the seed after the program's own.
swap=$("$bin/tercet" run "$bin"/../share/tercet/levels/campaign/01-*.json --seed 4 --json |
  jq -r '.legal[0]')

env -C / SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software \
  SDL_FRAMEBUFFER_ACCELERATION=0 DBUS_SESSION_BUS_ADDRESS=disabled: "$1" --seed 3 &
game=$!
trap 'kill "$game"' EXIT
timeout 60 xdotool search --sync --onlyvisible --name '^Tercet$' windowfocus --sync key Return Return

press() { for ((i = 0; i < $2; ++i)); do xdotool key "$1"; done; }
press Left 16
press Up 16
press Right $(($(printf %d "'$swap") - $(printf %d "'a")))
press Down $((${swap:1:1} - 1))
press space 1
if [[ ${swap:0:1} == "${swap:3:1}" ]]; then press Down 1; else press Right 1; fi

timeout 60 bash -c "until grep -qs '\"$swap\"' \"\$XDG_DATA_HOME/tercet/save.json\"; do sleep 0.1; done"
xdotool key ctrl+q
wait "$game"
trap - EXIT
