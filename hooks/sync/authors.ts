// Whose work this clone takes in: the person's, under each address that they have had, and that of
// the teammates whom they have named.

import { teammateOf } from "../episode/author.ts";
import { allIds, removeJournals, type Store, syncFiles } from "../store/mod.ts";
import { list, text } from "../support/shape.ts";

const FILES = { own: "addresses.json", teammates: "authors.json" };

function listed(store: Store, file: string): string[] {
  const { authors } = syncFiles(store).read(file);
  return list(text)(authors) ? authors : [];
}

export function namedTeammates(store: Store): string[] {
  return listed(store, FILES.teammates);
}

/** Gives today's address, and those under which this clone has pushed or pulled before. */
export function ownAddresses(store: Store, email: string | undefined): string[] {
  const teammates = namedTeammates(store);
  const former = listed(store, FILES.own).filter((each) => !teammates.includes(each));
  return email ? [email, ...former] : former;
}

export function rememberAddress(store: Store, email: string): void {
  const known = listed(store, FILES.own);
  if (!known.includes(email)) syncFiles(store).write(FILES.own, { authors: [...known, email] });
}

/** Gives the ids of the episodes that go with a dropped teammate, whose marks would no longer come. */
export async function changeTeammates(
  store: Store,
  added: string[],
  dropped: string[],
): Promise<string[]> {
  const authors = [...new Set([...namedTeammates(store), ...added])];
  syncFiles(store).write(FILES.teammates, {
    authors: authors.filter((author) => !dropped.includes(author)),
  });
  const ids = (dropped.length > 0 ? allIds(store) : []).filter((id) => {
    const episode = store.read(id, { conversation: "none" });
    return episode && dropped.includes(teammateOf(episode.opened) ?? "");
  });
  await removeJournals(store, ids);
  return ids;
}
