// The commands that deliver work: they commit, merge or push it, or ask how its CI went. Unlike the
// rest of what git and gh do, they leave something undone when they fail.

import type { SimpleCommand } from "./shell_commands.ts";

const DELIVERY =
  /^(?:git (?:-[Cc] \S+ |--\S+ )*(?:commit|push|pull|merge|rebase|cherry-pick|revert|am)|(?:gh|glab) (?:(?:-R|--repo) \S+ )?(?:[pm]r (?:create|merge|checks)|run (?:watch|rerun|view .*--exit-status)|ci (?:status|retry)))(?: |$)/;
/** How git, its hooks and a forge report a failure. */
const REFUSAL =
  /^(?:error|fatal|CONFLICT \(.*\)): |^ ! \[|^husky\b.*\b(?:failed|exited)|\.{3}Failed$|\tfail\t|checks were not successful|completed with 'failure'/m;
/** These exit with an error, though nothing is wrong with the work. */
const NO_FAULT =
  /nothing (?:added )?to commit|no (?:required )?checks reported|no (?:open )?pull requests? found|pull request .* already exists|no rebase in progress|no merge to abort|gh auth login/i;
const CHECKS_PENDING = 8;

export function delivers({ program, words }: SimpleCommand): boolean {
  return (program === "git" || program === "gh" || program === "glab") &&
    DELIVERY.test([program, ...words.slice(1).map((word) => word.replace(/\s/g, "_"))].join(" ")) &&
    !words.some((word) => ["--dry-run", "--help", "-h"].includes(word));
}

/** Whether `commands`, of which one delivers, failed to. */
export function failedToDeliver(
  commands: SimpleCommand[],
  exitCode: number | undefined,
  report: string,
): boolean {
  if (exitCode === CHECKS_PENDING || NO_FAULT.test(report)) return false;
  const after = commands.slice(commands.findLastIndex(delivers), -1);
  // A pipe or a further command puts its own exit code in place of the one that matters.
  const isOwnCode = after.every(({ operator }) => operator === "&&" && !exitCode);
  return isOwnCode && exitCode !== undefined ? exitCode !== 0 : REFUSAL.test(report);
}
