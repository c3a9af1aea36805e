#!/bin/sh
# Runs a command in private network, process and mount namespaces where the system allows it, so
# that it can reach only loopback, and can leave nothing running or mounted.
set -eu
PATH=$PATH:/usr/sbin
isolate="unshare --net --pid --fork --mount-proc --kill-child"
[ "$(id -u)" = 0 ] || isolate="$isolate --map-root-user"

if $isolate ip link set lo up 2>/dev/null; then
  # The shell stays as the namespace's first process, to collect orphans.
  exec $isolate sh -c 'ip link set lo up && "$@"; exit $?' sh "$@"
fi
echo "No private namespaces here: running with scratch directories only." >&2
exec "$@"
