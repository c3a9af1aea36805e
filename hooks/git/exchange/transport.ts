// Fetches and pushes refs. Nothing here touches a branch, a tag, the index or the working tree.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { keepStart, oneLine } from "../../support/text.ts";
import { type GitCall, gitOnRemote } from "../run.ts";
import { type Remote, withoutCredentials } from "./remotes.ts";

/** Git's words for a ref that another process has changed, or is changing. */
const RACE = /stale info|fetch first|cannot lock ref|failed to update ref|incorrect old value/;
const LOCAL_DAMAGE = /cannot lock ref|bad object|broken|did not send all necessary objects/;

export class RemoteFailure extends Error {
  /** `raced` may pass if it is tried again. `refused` is the remote's own answer. */
  readonly kind: "unreachable" | "refused" | "raced";

  constructor(kind: RemoteFailure["kind"], { label }: Remote, gitSaid: string) {
    const reason = keepStart(oneLine(withoutCredentials(gitSaid)), 400);
    super(
      kind === "unreachable"
        ? `Git could not reach ${label}: ${reason}`
        : `${label} refused capture's refs: ${reason}`,
    );
    this.kind = kind;
  }
}

export interface RefUpdate {
  ref: string;
  /** What the remote must have now. It is "" if the ref must not exist. */
  from: string;
  to: string;
}

/** Makes the local refs under `into` the same as the remote's under `from`. @throws {RemoteFailure} */
export async function fetchRefs(
  call: GitCall,
  remote: Remote,
  from: string,
  into: string,
): Promise<void> {
  const attempt = () =>
    gitOnRemote(call, [
      "fetch",
      "--no-tags",
      "--prune",
      "--no-prune-tags",
      "--no-filter",
      "--no-write-fetch-head",
      "--no-write-commit-graph",
      "--no-recurse-submodules",
      "--no-show-forced-updates",
      "--no-auto-gc",
      "--refmap=",
      "--",
      remote.address,
      `+${from}/*:${into}/*`,
    ]);
  let { status, stderr } = await attempt();
  // These refs are only copies. A kill or a full disk may have left one locked or broken.
  if (status !== 0 && LOCAL_DAMAGE.test(stderr)) {
    rmSync(join(call.repository.commonDir, into), { recursive: true, force: true });
    ({ status, stderr } = await attempt());
  }
  if (status === 0) return;
  throw new RemoteFailure(RACE.test(stderr) ? "raced" : "unreachable", remote, causeIn(stderr));
}

/** It runs no pre-push hook, so the hook that calls it cannot recurse. @throws {RemoteFailure} */
export async function pushRefs(call: GitCall, remote: Remote, updates: RefUpdate[]): Promise<void> {
  const isNamed = remote.address === remote.label;
  const { status, stdout, stderr } = await gitOnRemote(call, [
    ...(isNamed && !remote.address.includes("=")
      ? ["-c", `remote.${remote.address}.mirror=false`]
      : []),
    "push",
    "--porcelain",
    "--no-verify",
    "--no-follow-tags",
    "--recurse-submodules=no",
    ...updates.map(({ ref, from }) => `--force-with-lease=${ref}:${from}`),
    "--",
    remote.address,
    ...updates.map(({ ref, to }) => `${to}:${ref}`),
  ]);
  if (status === 0) return;
  const rejections = stdout.toString().match(/(?<=^!\t.*\t).*/gm) ?? [];
  const said = [...new Set(rejections), causeIn(stderr)].join(" ");
  const isRefusal = rejections.length > 0 ||
    /denied to|\b403\b|not allowed|read.only/i.test(stderr);
  throw new RemoteFailure(
    RACE.test(said) ? "raced" : isRefusal ? "refused" : "unreachable",
    remote,
    said,
  );
}

function causeIn(stderr: string): string {
  return stderr.split("\n")
    .filter((line) => !/^(?:hint|warning):|failed to push some refs|^From |^ [ *+-] /.test(line))
    .slice(0, 4).join(" ");
}
