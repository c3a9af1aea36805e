#!/bin/sh
# Runs the tests against the real clients: all of them, or the files given. Where the system allows
# it they get private network and process namespaces, so that a client can reach only the mock
# model and can leave nothing running.
set -eu
cd "$(dirname "$0")/../.."
[ $# -gt 0 ] || set -- test/clients/*_test.ts
[ -d test/clients/node_modules ] || npm ci --prefix test/clients

PATH=$PWD/node_modules/.bin:$PATH:/usr/sbin
tests="tsx --test --test-reporter=spec --test-concurrency=1"
isolate="unshare --net --pid --fork --mount-proc --kill-child"
[ "$(id -u)" = 0 ] || isolate="$isolate --map-root-user"

if $isolate ip link set lo up 2>/dev/null; then
  # The shell stays as the namespace's first process, to collect orphans.
  exec $isolate sh -c 'ip link set lo up && "$@"; exit $?' sh $tests "$@"
fi
echo "No private namespaces here: the clients run with a scratch home only." >&2
exec $tests "$@"
