// Findings about a store, or files in it, that cannot be read or written.

import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { ancestors } from "../git/repository.ts";
import { displayPath } from "../install/target.ts";
import { ADVICE } from "../platform/advice/mod.ts";
import { shellQuote } from "../platform/shell.ts";
import { currentUser } from "../platform/user.ts";
import {
  damagedSettings,
  findFaults,
  type HookProblem,
  indexAround,
  probeWriting,
  type StoreFault,
  userStateDirectory,
} from "../store/mod.ts";
import { errorCode, errorMessage, orUnknown } from "../support/errors.ts";
import type { DoctorContext, Finding } from "./finding.ts";
import { clearLogCommand } from "./hook_failures.ts";

const MAX_NAMED = 5;
const FILE_ERROR = /\bE(ACCES|PERM|ISDIR|NOTDIR|EXIST|LOOP)\b|\(os error \d+\)/;

/** A finding whose fix is still a list of commands, or is left to the person. */
type Draft = Omit<Finding, "fix"> & ({ steps: string[] } | { fix: string });

/**
 * Gives the findings, and those of the hooks' failures that they do not explain. A fix that removes
 * the cause of failures clears them from the log too.
 */
export function storeFaults(
  context: DoctorContext,
  failures: HookProblem[],
): { findings: Finding[]; unexplained: HookProblem[] } {
  const { store } = context.workspace;
  const faults = findFaults(store);
  const denied = faults.filter(({ kind }) => kind === "denied");
  const drafts = [
    ...(faults.some(({ part }) => part === "folder") ? [] : refusedWrite(context)),
    ...deniedFiles(context, denied),
    ...damagedFiles(context, faults.filter(({ kind }) => kind !== "denied")),
    ...invalidSettings(context),
  ];
  const areExplained = drafts.length > 0 && failures.length > 0 &&
    failures.every(({ message }) => message.includes(store.directory) || FILE_ERROR.test(message));
  const findings = drafts.map((draft): Finding => ({
    code: draft.code,
    severity: areExplained ? "error" : draft.severity,
    message: draft.message,
    fix: "fix" in draft ? draft.fix : ADVICE.inTurn([
      ...draft.steps,
      ...(areExplained ? [clearLogCommand(context)] : []),
      // The index may have been rebuilt without the files.
      context.command("doctor --fix"),
    ]),
  }));
  return { findings, unexplained: areExplained ? [] : failures };
}

/** A hook that cannot write cannot log that either, so `doctor` tries a write of its own. */
function refusedWrite(context: DoctorContext): Draft[] {
  const { store, pid } = context.workspace;
  const refusal = probeWriting(store, pid);
  if (!refusal) return [];
  const { directory, error } = refusal;
  const code = errorCode(error);
  if (code === "EACCES") {
    const ownerId = statSync(directory).uid;
    return deniedFiles(context, [{ path: directory, kind: "denied", part: "folder", ownerId }]);
  }
  const full = ["the disk is full", `${ADVICE.showFreeSpace(directory)}  # then free some space`];
  const [cause, fix = ""] = {
    ENOSPC: full,
    EDQUOT: full,
    EROFS: [
      "the file system is read-only",
      `${ADVICE.showMount(directory)}  # then mount it writable`,
    ],
  }[code ?? ""] ??
    [
      errorMessage(error),
      `${ADVICE.showPermissions(directory)}  # it must be a writable directory`,
    ];
  const message = `Nothing can be recorded in ${store.directory}: ${cause} (${code}).`;
  return [{ code: "store_unwritable", severity: "error", message, fix }];
}

function deniedFiles(context: DoctorContext, faults: StoreFault[]): Draft[] {
  if (faults.length === 0) return [];
  const { store: { directory }, env } = context.workspace;
  const { uid, gid } = currentUser();
  const foreign = faults.find(({ ownerId }) => ownerId !== uid);
  const cause = foreign
    ? `owned by ${foreign.ownerId === 0 ? "root" : `another user (uid ${foreign.ownerId})`}`
    : faults.some(({ part }) => part === "folder")
    ? "read-only to this user"
    : "closed to this user by its mode";
  const finding = describe(context, faults, `it is ${cause} (EACCES)`);

  // The store may not be there yet, and then the folder that would hold it is in the way.
  const [nearest = directory] = ancestors(directory);
  const isOwn = (path: string) => orUnknown(() => statSync(path).uid) === uid;
  const unlock = ADVICE.makeWritable(nearest);
  if (!foreign) return [{ ...finding, steps: [unlock] }];
  if (isOwn(directory) || (foreign.ownerId === 0 && isOwn(dirname(directory)))) {
    return [{ ...finding, steps: [`sudo chown -R ${uid}:${gid} ${shellQuote(nearest)}`, unlock] }];
  }
  const ownStores = join(userStateDirectory(env), "stores");
  return [{
    ...finding,
    message: `${finding.message} A history is private, so each user needs a store of their own.`,
    fix: `${ADVICE.setVariable("CAPTURE_STORE_DIR", ownStores)}  # in your shell's profile too`,
  }];
}

/** Nothing is deleted: the files go to a new folder beside the store. */
function damagedFiles(context: DoctorContext, faults: StoreFault[]): Draft[] {
  if (faults.length === 0) return [];
  const { store } = context.workspace;
  const causes = faults.map(({ kind, part }) =>
    kind === "garbage"
      ? "it holds no record"
      : `it is not a ${part === "folder" ? "folder" : "regular file"}`
  );
  const paths = new Set(faults.map((fault) => indexAround(store, fault) ?? fault.path));
  return [{
    ...describe(context, faults, [...new Set(causes)].join(", or ")),
    steps: [ADVICE.moveAside([...paths], `${store.directory}-damaged`)],
  }];
}

function describe(
  { workspace: { project, store } }: DoctorContext,
  faults: StoreFault[],
  cause: string,
): Omit<Finding, "fix"> {
  const folder = faults.find(({ part }) => part === "folder");
  if (folder) {
    const where = folder.path === store.directory ? "" : ` because of ${folder.path}`;
    const message = `Nothing can be recorded in ${store.directory}${where}: ${cause}.`;
    return { code: "store_unwritable", severity: "error", message };
  }
  const names = faults.slice(0, MAX_NAMED).map(({ path }) => displayPath(project.root, path));
  const more = faults.length > MAX_NAMED ? ` and ${faults.length - MAX_NAMED} more` : "";
  // A hook replaces a file of the index that it may not write, but cannot replace a folder.
  const isNeeded = ({ part, kind }: StoreFault) =>
    part === "other" || (part === "index" && kind === "misfit");
  return {
    code: "file_unreadable",
    severity: faults.some(isNeeded) ? "error" : "warning",
    message: `Cannot use ${names.join(", ")}${more}: ${cause}.`,
  };
}

function invalidSettings({ workspace: { store }, command }: DoctorContext): Draft[] {
  const damaged = damagedSettings(store);
  if (!damaged) return [];
  return [{
    code: "settings_invalid",
    severity: "error",
    message: `${damaged.path} is not a JSON object, so hooks record nothing.`,
    steps: [
      ADVICE.rename(damaged.path, `${damaged.path}.damaged`),
      ...damaged.turnedOff.map((key) => command(`config ${key} off`)),
    ],
  }];
}
