#!/bin/sh
# An mlir-opt that changes nothing, and crashes in its fourth run.
[ "$1" = --version ] && exit 0
echo >>"$0.runs"
[ "$(wc -l <"$0.runs")" -eq 4 ] && kill -SEGV $$
cat kernel.mlir
