// `import` writes each journal as a draft first. A draft that a kill left behind holds an episode's
// text, so the next import removes it, and so does the deletion of that episode.

import { rmSync } from "node:fs";
import { listDirectory } from "../../support/files.ts";
import type { Store } from "../store.ts";

export interface Draft {
  /** The episode's id. */
  id: string;
  /** The process that writes it. */
  pid: number;
}

export function draftPath({ directory }: Store, { id, pid }: Draft): string {
  return `${directory}/drafts/${id}.${pid}`;
}

export function removeDrafts({ directory }: Store, isUnwanted: (draft: Draft) => boolean): void {
  for (const name of listDirectory(`${directory}/drafts`)) {
    const [id = "", pid] = name.split(".");
    if (isUnwanted({ id, pid: Number(pid) })) {
      rmSync(`${directory}/drafts/${name}`, { force: true });
    }
  }
}
