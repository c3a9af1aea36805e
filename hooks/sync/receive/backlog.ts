// Which files of the fetched refs have yet to be taken in. Taking a file twice does no harm, so this
// record needs no lock, and may be lost.

import { changedFiles, filesAt, type Ref } from "../../git/exchange/objects.ts";
import type { RefUpdate } from "../../git/exchange/transport.ts";
import type { GitCall } from "../../git/run.ts";
import { type Store, syncFiles } from "../../store/mod.ts";
import { asObject } from "../../support/json.ts";
import { LIMITS } from "../format.ts";
import { Unfit } from "./incoming.ts";

const BACKLOG = "backlog.json";

/** What is left to do for one fetched ref. Both maps give a path's blob. */
export interface RefBacklog {
  commit: string;
  author: string;
  waiting: Map<string, string>;
  /** `pull` tries these again, and names them. */
  skipped: Map<string, string>;
  /** Prompts were off when its files were last taken in. */
  lacksProse?: boolean;
}

export function readBacklog(store: Store): Map<string, RefBacklog> {
  const blobs = (value: unknown) =>
    new Map(Object.entries(asObject(value)).map(([path, blob]) => [path, `${blob}`]));
  return new Map(
    Object.entries(syncFiles(store).read(BACKLOG)).map(([ref, value]) => {
      const { commit, author, waiting, skipped, lacksProse } = asObject(value);
      return [ref, {
        commit: `${commit}`,
        author: `${author}`,
        waiting: blobs(waiting),
        skipped: blobs(skipped),
        lacksProse: lacksProse === true,
      }];
    }),
  );
}

export function writeBacklog(store: Store, backlog: Map<string, RefBacklog>): void {
  const refs = Array.from(backlog, ([ref, { waiting, skipped, ...rest }]) => [
    ref,
    { ...rest, waiting: Object.fromEntries(waiting), skipped: Object.fromEntries(skipped) },
  ]);
  syncFiles(store).write(BACKLOG, Object.fromEntries(refs));
}

/** Spares the next intake from reading what this clone has just sent. */
export function skipOwnPush(store: Store, { ref, from, to }: RefUpdate, author: string): void {
  const backlog = readBacklog(store);
  const known = backlog.get(ref) ?? { commit: "", author, waiting: new Map(), skipped: new Map() };
  // The push may have replaced a file that is still waiting.
  if (known.commit !== from || known.waiting.size + known.skipped.size > 0) return;
  writeBacklog(store, backlog.set(ref, { ...known, commit: to }));
}

/** Adds what has changed in a ref since `before`. @throws {Unfit} */
export async function broughtUpToDate(
  git: GitCall,
  { object: commit }: Ref,
  author: string,
  before: RefBacklog | undefined,
): Promise<RefBacklog> {
  const known = before?.author === author ? before : undefined;
  if (known?.commit === commit) return known;
  const changes = known && await changedFiles(git, known.commit, commit);
  const files = changes ?? await filesAt(git, commit).catch((error) => {
    git.deadline.check();
    throw new Unfit(`its files cannot be listed (${error.message})`);
  });
  const { waiting = new Map(), skipped = new Map() } = (changes && known) ?? {};
  if (files.length + waiting.size > LIMITS.filesInRef) {
    throw new Unfit(`it has over ${LIMITS.filesInRef} files`);
  }
  for (const { path, blob } of files) {
    skipped.delete(path);
    if (blob) waiting.set(path, blob);
    else waiting.delete(path);
  }
  return { commit, author, waiting, skipped };
}
