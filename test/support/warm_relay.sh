#!/bin/sh
# Stands first on PATH, as `node` and as `deno`, while `install` is called warm. It offers each hook
# of the trial run to warm.ts, and starts the real runtime for whatever that does not take.
here=${0%/*} runtime=${0##*/} PATH=${PATH#*:}
[ -n "$CAPTURE_STORE_DIR" ] || exec "$runtime" "$@"
printf '%s\0' "$runtime" "$PWD" "$@" >"$here/words"
env -0 >"$here/variables"
cat >"$here/input"
echo >"$here/answers"
read -r taken <"$here/replies"
[ "$taken" = true ] || exec "$runtime" "$@" <"$here/input"
