#!/usr/bin/env bash
# Remakes docs/screenshot.png from the real window. Needs xvfb, xauth, xdotool and imagemagick.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "${1:-}" != --on-this-display ]; then
    cargo build
    exec xvfb-run -a -s '-screen 0 1280x800x24 -noreset' docs/screenshot.sh --on-this-display
fi

CHESS_TUTOR_HOME=$(mktemp -d)
export CHESS_TUTOR_HOME
"${CARGO_TARGET_DIR:-target}/debug/chess-tutor" --lesson pins &
trap 'kill $!; rm -r "$CHESS_TUTOR_HOME"' EXIT
window=$(xdotool search --sync --name 'Chess Tutor')

point() { xdotool mousemove --window "$window" "$@"; sleep 0.3; }
sleep 2
point 1050 713 click 1    # Next
sleep 7                   # the opening moves are played
point 471 533 mousedown 1 # the knight on c6...
point 430 450
point 389 369 mouseup 1   # ...tries to take on d4
point 900 600
sleep 1
import -window "$window" -strip docs/screenshot.png
