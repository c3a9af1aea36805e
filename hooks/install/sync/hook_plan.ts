// Decides how git is made to run capture, without taking a place that another tool wants.

import { accessSync, constants, existsSync, lstatSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { ancestors, type Repository } from "../../git/repository.ts";
import { gitAnswer } from "../../git/run.ts";
import { writeAtomically } from "../../platform/files/atomic_write.ts";
import type { Runtime } from "../../platform/runtime.ts";
import type { Environment } from "../../support/environment.ts";
import { orUnknown } from "../../support/errors.ts";
import { listDirectory, readText } from "../../support/files.ts";
import type { SyncReport } from "../reports.ts";
import {
  COMMAND_KEY,
  EARLIER,
  EVENT_KEY,
  HOOK,
  HOOK_LINE,
  hookCommand,
  hookScript,
  isOwnHook,
} from "./hook_script.ts";

/** A hook that goes by its own name would not work under another. Of a compiled one, nobody can tell. */
const SELF_NAMING = /\$\{?0\b|BASH_SOURCE|__file__|argv\[[01]\]|\0/i;
/** These write their hooks again when they are installed. */
const MANAGER = /husky|lefthook|overcommit/i;

export type HookPlan = SyncReport["hook"] & { apply(): void };

/** A clone, as the setup of sync asks about it and changes it. */
export class Clone {
  readonly repository: Repository;
  readonly #env: Environment;

  constructor(repository: Repository, env: Environment) {
    this.repository = repository;
    this.#env = env;
  }

  ask(...args: string[]): string | undefined {
    return gitAnswer(this.repository.root, args, this.#env)?.replace(/\r?\n$/, "");
  }

  /** Lists the keys of the clone's own settings that match, optionally with a matching value. */
  keys(...patterns: string[]): string[] {
    const names = this.ask("config", "--local", "--name-only", "--get-regexp", ...patterns);
    return [...new Set(names?.match(/.+/g))];
  }

  configure(...args: string[]): void {
    if (this.ask("config", "--local", ...args) !== undefined) return;
    throw new Error(
      `Git could not change ${
        join(this.repository.commonDir, "config")
      }. Is it locked or read-only?`,
    );
  }

  /** `core.hooksPath` may have moved the hooks out of the git directory. */
  hookPath(name: string): string {
    const { root, commonDir } = this.repository;
    const folder = this.ask("config", "--type=path", "core.hooksPath");
    return join(folder ? resolve(root, folder) : join(commonDir, "hooks"), name);
  }
}

export function textAt(path: string): string {
  return orUnknown(() => readText(path)) ?? "";
}

export function planHook(clone: Clone, runtime: Runtime): HookPlan {
  const path = clone.hookPath(HOOK);
  const [text, command] = [textAt(path), hookCommand(runtime)];
  const plan = (action: HookPlan["action"], apply = () => {}, reason: string | null = null) => (
    { path, action, reason, line: HOOK_LINE, apply }
  );
  const write = () => {
    const script = hookScript(runtime, text);
    // The file would keep a mode that forbids git to run it.
    rmSync(path, { force: true });
    writeAtomically(path, script);
  };
  const setCommand = () => clone.configure(COMMAND_KEY, command);
  const hasCommand = clone.ask("config", "--local", COMMAND_KEY) === command;
  const inSettings = (hook: HookPlan) => ({
    ...hook,
    path: join(clone.repository.commonDir, "config"),
  });

  if (isOwnHook(text)) {
    const isSound = text === hookScript(runtime, text) && isExecutable(path);
    return isSound ? plan("unchanged") : plan("rewritten", write);
  }
  if (hasLine(clone, path, text)) {
    return hasCommand ? plan("unchanged") : plan("rewritten", setCommand);
  }
  const isTaken = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  const isInGitDir = isInside(clone.repository.commonDir, path);
  if ((isTaken || !isInGitDir) && runsHooksFromSettings(clone)) {
    const isSet = hasCommand && clone.ask("config", "--local", EVENT_KEY) === HOOK;
    return inSettings(
      isSet ? plan("unchanged") : plan("configured", () => {
        setCommand();
        clone.configure("--replace-all", EVENT_KEY, HOOK);
      }),
    );
  }
  // Husky's folder is this clone's own too, since git ignores it.
  const isOwnFolder = isInGitDir ||
    (isInside(clone.repository.root, path) && clone.ask("check-ignore", path) !== undefined);
  const reason = !isOwnFolder
    ? "that folder of hooks is not this clone's alone"
    : isTaken && whyUnmovable(path, text);
  if (reason) return plan("left", setCommand, reason);
  if (!isTaken) return plan("created", write);
  return plan("chained", () => {
    renameSync(path, path + EARLIER);
    write();
  });
}

/** Removes a hook of capture's or leaves `rest` of it. The one that it had displaced comes back. */
export function takeOutHook(path: string, rest: string, earlier = path + EARLIER): void {
  if (rest) return writeAtomically(path, rest);
  rmSync(path);
  if (lstatSync(earlier, { throwIfNoEntry: false })) renameSync(earlier, path);
}

/** Lefthook keeps its commands in files of its own. */
function hasLine({ repository: { root } }: Clone, path: string, text: string): boolean {
  const settings = (/lefthook/i.test(text) ? listDirectory(root) : [])
    .filter((name) => /^\.?lefthook/.test(name)).map((name) => textAt(join(root, name)));
  return isExecutable(path) && [text, ...settings].some((each) => each.includes(COMMAND_KEY));
}

function runsHooksFromSettings(clone: Clone): boolean {
  const probe = ["-c", `hook.probe.event=${HOOK}`, "-c", "hook.probe.command=:"];
  return clone.ask(...probe, "hook", "list", HOOK) !== undefined;
}

function whyUnmovable(path: string, text: string): string | undefined {
  const manager = MANAGER.exec(text)?.[0].toLowerCase();
  if (manager) return `${manager} manages it`;
  if (existsSync(path + EARLIER)) return `${HOOK}${EARLIER} is there already`;
  // The new name is in the same folder.
  return SELF_NAMING.test(text.replace(/dirname (?:-- )?"?\$0/g, ""))
    ? "it may depend on its own name"
    : undefined;
}

/** The folder of hooks may be a link. */
function isInside(folder: string, path: string): boolean {
  const [[outer], [inner]] = [ancestors(folder), ancestors(dirname(path))];
  return `${inner}${sep}`.startsWith(`${outer}${sep}`);
}

function isExecutable(path: string): boolean {
  return orUnknown(() => (accessSync(path, constants.X_OK), true)) ?? false;
}
