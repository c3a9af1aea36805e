// The texts that make git run capture. Git runs its reference-transaction hook whenever a ref moves,
// which a remote-tracking ref does after a push that has succeeded, and in a fetch.

import { join } from "node:path";
import { CLI_FILE } from "../../bundles.ts";
import type { Repository } from "../../git/repository.ts";
import { LAUNCHERS, type Runtime } from "../../platform/runtime.ts";

export const HOOK = "reference-transaction";
export const OWN_MARK = "# Written by `capture install --sync`.";

/** A hook that was there before gets this after its name. */
export const EARLIER = ".before-capture";

/** A newer git runs this setting itself if the second one is there too. */
export const COMMAND_KEY = "hook.capture.command";
export const EVENT_KEY = "hook.capture.event";

const FOLDER = "capture-sync";

/**
 * The line for a hook that capture cannot write. It runs only what a clone's own settings say, so it
 * is safe in a hook that all repositories share. It leaves the hook's exit status as it was.
 */
export const HOOK_LINE = `(s=$?; test "$1" != committed || ` +
  `eval "$(git config --local ${COMMAND_KEY} 2>/dev/null || echo :)" committed; exit $s)`;

/** The hook runs the copy of capture that is here, since any branch can replace a checked-out one. */
export function hookFolder({ commonDir }: Repository): string {
  return join(commonDir, FOLDER);
}

/**
 * A shell command that takes the hook's argument and input. It starts no program for a commit. An
 * older git runs the hook for each ref that it fetches, so capture leaves a file to say that it has
 * served that process. A fetch that moves no ref gives a newer git's hook no input.
 */
export function hookCommand(runtime: Runtime): string {
  return `capture_sync() (
  [ "$1" = committed ] || exit 0
  moved= other=
  while read -r _ new ref; do
    case "$new $ref" in
      *[1-9a-f]*" refs/remotes/"*) moved="$moved $new $ref" ;;
      *) other=$ref ;;
    esac
  done
  case "\${GIT_REFLOG_ACTION-}" in pull*) other= ;; esac
  [ -n "$moved" ] || [ -z "$other" ] || exit 0
  folder=$(git rev-parse --git-common-dir)/${FOLDER}
  [ -f "$folder/${CLI_FILE}" ] || exit 0
  [ -z "$(find "$folder/served/fetch-$PPID" -mmin -1 2>/dev/null)" ] || exit 0
  printf %s "$moved" | ${LAUNCHERS[runtime]} "$folder/${CLI_FILE}" ${HOOK} || :
)
capture_sync`;
}

const SCRIPT_START = `#!/bin/sh
${OWN_MARK} \`capture uninstall\` takes it out.
# Your own hook goes in ${HOOK}${EARLIER}, which runs first.
if [ -x "$0${EARLIER}" ]; then
  refs=$(cat)
  printf %s "\${refs:+$refs
}" | "$0${EARLIER}" "$@" || [ "$1" = committed ] || exit 1
  exec <<END
$refs
END
fi
`;
const OWN_PART = /^capture_sync\(\) \(\n[^]*?^capture_sync "\$1"\n/m;

/** Gives capture's hook, with what the person has added to the `present` one. */
export function hookScript(runtime: Runtime, present = ""): string {
  const part = `${hookCommand(runtime)} "$1"\n`;
  return isOwnHook(present) ? present.replace(OWN_PART, () => part) : SCRIPT_START + part;
}

export function isOwnHook(text: string): boolean {
  return text.includes(OWN_MARK) && OWN_PART.test(text);
}

/** Gives what is left of capture's hook without capture, or "" if the person has added nothing. */
export function withoutOwnPart(text: string): string {
  const rest = text.replace(OWN_PART, "");
  return rest === SCRIPT_START ? "" : rest;
}
