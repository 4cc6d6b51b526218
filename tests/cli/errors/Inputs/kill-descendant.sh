#!/usr/bin/env bash
# kill-descendant.sh DEPTH COMMAND...
# Runs a campaign, and kills its worker (0), sandbox (1) or guest (2) once.
depth=$1
"${@:2}" &
campaign=$!
line=()
until [[ ${#line[@]} -eq 3 ]] && kill -KILL "${line[depth]}"; do
  kill -0 "$campaign" || exit
  line=()
  parent=$campaign
  while parent=$(pgrep -n -P "$parent"); do line+=("$parent"); done
done
wait "$campaign"
