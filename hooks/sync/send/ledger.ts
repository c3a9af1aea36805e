// What this clone's ref on one remote holds. The ref is the truth: this only spares a push from
// reading it, and from reading the episodes that have not changed.

import { randomBytes } from "node:crypto";
import type { SizedFile } from "../../git/exchange/commits.ts";
import { blobSizes, filesAt, type Ref } from "../../git/exchange/objects.ts";
import type { GitCall } from "../../git/run.ts";
import { type Store, syncFiles } from "../../store/mod.ts";
import { shortHash } from "../../support/hash.ts";
import { list, shape, text } from "../../support/shape.ts";
import { entryAt, isMark, slotOf } from "../format.ts";
import { type RowFormat, Rows } from "./rows.ts";

/** A ref's files, each under its slot. */
export type RefFiles = Rows<SizedFile>;

export interface Ledger {
  /** It is "" before the first push. */
  commit: string;
  files: RefFiles;
  /** For each episode that has been dealt with, its journal's stamp at the time. */
  stamps: Rows<string>;
  /** The ids of what others may have although `files` does not show it: notes, and lost episodes. */
  sent: Set<string>;
  /** The marks of the withdrawals that have been carried out on this remote. */
  withdrawn: Set<string>;
  /** The episodes that go with this push, whichever branches it is for. It is not stored. */
  owed: Set<string>;
}

const isStored = shape({
  commit: text,
  files: text,
  stamps: text,
  sent: list(text),
  withdrawn: list(text),
});

const STAMP_ROW: RowFormat<string> = { print: String, parse: String };
const FILE_ROW: RowFormat<SizedFile> = {
  print: ({ path, blob, size }) => `${path} ${blob} ${size}`,
  parse(text) {
    const [path = "", blob = "", size] = text.split(" ");
    return { path, blob, size: Number(size) };
  },
};

const PLAIN_PATH = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;

function fileOf(url: string): string {
  return `sent/${shortHash(url)}.json`;
}

export function readLedger(store: Store, url: string): Ledger {
  const stored = syncFiles(store).read(fileOf(url));
  const { commit = "", files, stamps, sent, withdrawn } = isStored(stored) ? stored : {};
  return {
    commit,
    files: new Rows(FILE_ROW, files),
    stamps: new Rows(STAMP_ROW, stamps),
    sent: new Set(sent),
    withdrawn: new Set(withdrawn),
    owed: new Set(),
  };
}

export function writeLedger(store: Store, url: string, ledger: Ledger): void {
  syncFiles(store).write(fileOf(url), {
    ...ledger,
    sent: [...ledger.sent],
    withdrawn: [...ledger.withdrawn],
    owed: undefined,
  });
}

export function dropLedgers(store: Store): void {
  syncFiles(store).remove("sent");
}

/** Reads the files of a ref that can be committed again. A damaged or absent ref has none. */
export async function readRefFiles(git: GitCall, ref: Ref | undefined): Promise<RefFiles> {
  const listed = ref ? await filesAt(git, ref.object).catch(() => (git.deadline.check(), [])) : [];
  const sizes = await blobSizes(git, listed.map(({ blob }) => blob));
  const files = new Rows(FILE_ROW);
  for (const { path, blob } of listed) {
    const size = sizes.get(blob);
    if (size !== undefined && PLAIN_PATH.test(path)) files.set(slotOf(path), { path, blob, size });
  }
  return files;
}

/**
 * Makes the ledger agree with a ref that has changed without it. What the ref has lost has to go
 * out again. It gives the marks among that.
 */
export function followRef(ledger: Ledger, commit: string, files: RefFiles): string[] {
  const lost = [...ledger.files].filter(([slot, { blob }]) => files.get(slot)?.blob !== blob)
    .map(([, { path }]) => path);
  for (const path of lost) {
    const entry = entryAt(path);
    if (entry?.kind !== "episode") continue;
    ledger.stamps.delete(entry.id);
    ledger.sent.add(entry.id);
    if (!path.endsWith(".notes.jsonl")) ledger.owed.add(entry.id);
  }
  Object.assign(ledger, { commit, files });
  return lost.filter(isMark);
}

/** Gives the name of this clone's ref. With a new address it starts another, and the old keeps its author. */
export function refName(store: Store, email: string): string {
  return shortHash(cloneId(store), email);
}

/** A copy of the clone shares its id, which costs only retries. */
function cloneId(store: Store): string {
  const files = syncFiles(store);
  const stored = () => files.list("clone").filter((name) => /^[0-9a-f]{16}$/.test(name)).sort()[0];
  // Two first pushes at once may each make one. From then on both use the lesser.
  const made = stored() ?? randomBytes(8).toString("hex");
  if (!files.has(`clone/${made}`)) files.write(`clone/${made}`, {});
  return stored() ?? made;
}
