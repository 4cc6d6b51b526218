# shellcheck shell=bash disable=SC2034
# What the campaign scripts share. See docs/ci.md.

# The programs are in $TILEFUZZ_BIN, or this checkout's build, or on PATH.
PATH=${TILEFUZZ_BIN:-$(dirname "${BASH_SOURCE[0]}")/../../build/bin}:$PATH

# Prints the script's opening comment.
usage() {
  sed -n '2,/^[^#]/s/^# \?//p' "$0" >&2
  exit 2
}

add_flag() {
  export TILEFUZZ_FLAGS
  TILEFUZZ_FLAGS+=" $(printf '%q' "$1")"
}

if [[ -d ${TILEFUZZ_TOOLS:-} ]]; then
  add_flag "--toolchain=$TILEFUZZ_TOOLS"
elif [[ -n ${TILEFUZZ_TOOLS:-} ]]; then
  add_flag "--opt=$TILEFUZZ_TOOLS"
fi
# On the first night there is none.
if [[ -n ${TILEFUZZ_EARLIER:-} && -f $TILEFUZZ_EARLIER/summary.json ]]; then
  add_flag "--known=$TILEFUZZ_EARLIER"
fi

# Splits $TILEFUZZ_FLAGS into the array `flags`. Quotes group; nothing expands.
read_flags() {
  flags=()
  if [[ -n ${TILEFUZZ_FLAGS:-} ]]; then
    mapfile -d '' flags < <(xargs -r printf '%s\0' <<<"$TILEFUZZ_FLAGS")
    wait $! || exit 2
  fi
}

# Runs a command and sets `status`. A scheduler that ends this script must not
# end it before the campaign has written its summary.
run_to_the_end() {
  "$@" &
  local pid=$! signalled=true
  trap 'signalled=true; kill -TERM "$pid" 2>/dev/null || true' INT TERM
  while $signalled; do
    signalled=false
    status=0
    wait "$pid" || status=$?
  done
  trap - INT TERM
}

# Shows the campaign in folder $1 on the page of a GitHub Actions run.
publish_summary() {
  if [[ -n ${GITHUB_STEP_SUMMARY:-} && -f $1/summary.md ]]; then
    cat "$1/summary.md" >>"$GITHUB_STEP_SUMMARY"
  fi
}
