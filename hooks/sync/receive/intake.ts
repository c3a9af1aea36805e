// Takes what git has fetched into the store. It uses no network.

import type { Author } from "../../episode/records.ts";
import { blobSizes, blobTexts, type Ref, refsUnder } from "../../git/exchange/objects.ts";
import type { GitCall } from "../../git/run.ts";
import { removeNotes } from "../../recording/notes.ts";
import { savePulledOrigin, settingsOf, type Workspace } from "../../store/mod.ts";
import { namedTeammates, ownAddresses } from "../authors.ts";
import { Arrivals } from "./arrival.ts";
import { broughtUpToDate, readBacklog, type RefBacklog, writeBacklog } from "./backlog.ts";
import { type Entry, entryAt, FETCHED_REFS, FORMAT, headerOf, LIMITS } from "../format.ts";
import { sentOrigin, Unfit } from "./incoming.ts";
import { takeForgetting } from "./marks.ts";

/** So many files are read from git and written to disk together. */
const BATCH = { files: 200, bytes: 16 << 20 };

export interface IntakeRequest {
  git: GitCall;
  /** Marks are always taken. A time stands for the episodes that began before it. */
  episodes: "all" | "none" | { before: string };
  /** Try the files again that were skipped before. */
  retries?: boolean;
  /** This clone's address. */
  email: string | undefined;
  onProgress?(done: number, total: number): void;
}

export interface IntakeResult {
  pulled: string[];
  deleted: string[];
  skipped: { ref: string; path: string | null; reason: string }[];
  /** The authors of refs that were left alone, because nobody has named them. */
  otherAuthors: string[];
}

interface Item<Kind extends Entry["kind"] = Entry["kind"]> {
  ref: string;
  backlog: RefBacklog;
  from: Author;
  path: string;
  blob: string;
  entry: Entry & { kind: Kind };
}

export function takeIn(workspace: Workspace, request: IntakeRequest): Promise<IntakeResult> {
  return new Intake(workspace, request).run();
}

class Intake {
  readonly #workspace: Workspace;
  readonly #request: IntakeRequest;
  readonly #git: GitCall;
  readonly #result: IntakeResult = { pulled: [], deleted: [], skipped: [], otherAuthors: [] };
  readonly #backlog = new Map<string, RefBacklog>();

  constructor(workspace: Workspace, request: IntakeRequest) {
    this.#workspace = workspace;
    this.#request = request;
    this.#git = request.git;
  }

  async run(): Promise<IntakeResult> {
    const { store } = this.#workspace;
    const items = await this.#waitingItems();
    const ofKind = <Kind extends Entry["kind"]>(kind: Kind) =>
      items.filter((item): item is Item<Kind> => item.entry.kind === kind);
    try {
      // Marks come first, so that what they name is never written.
      await this.#takeMarks(ofKind("forgotten"), ofKind("removed note"));
      await this.#withTexts(
        ofKind("branch"),
        (_, text) => savePulledOrigin(store, sentOrigin(text, this.#workspace.clock())),
      );
      const { episodes } = this.#request;
      await this.#takeEpisodes(
        ofKind("episode").filter(({ entry }) =>
          typeof episodes === "string" ? episodes === "all" : entry.openedAt < episodes.before
        ),
      );
    } finally {
      writeBacklog(store, this.#backlog);
    }
    return this.#result;
  }

  async #waitingItems(): Promise<Item[]> {
    const { store } = this.#workspace;
    const refs = await refsUnder(this.#git, FETCHED_REFS);
    const own = ownAddresses(store, this.#request.email);
    const keepsProse = settingsOf(this.#workspace).prompts === "on";
    const [before, authors] = [readBacklog(store), [...own, ...namedTeammates(store)]];
    const items: Item[] = [];
    for (const ref of refs) {
      const known = before.get(ref.name);
      // What was taken in without its prose is taken again once prompts are on.
      const backlog = await this.#backlogOf(
        ref,
        authors,
        keepsProse && known?.lacksProse ? undefined : known,
      )
        .catch((error) => this.#skip(ref.name, null, error));
      if (!backlog) continue;
      backlog.lacksProse = !keepsProse;
      this.#backlog.set(ref.name, backlog);
      if (this.#request.retries) {
        for (const [path, blob] of backlog.skipped) backlog.waiting.set(path, blob);
        backlog.skipped.clear();
      }
      const from = { author: backlog.author, isOwn: own.includes(backlog.author) };
      for (const [path, blob] of backlog.waiting) {
        const [item, entry] = [{ ref: ref.name, backlog, from, path, blob }, entryAt(path)];
        if (entry) items.push({ ...item, entry });
        else await this.#settle(item, () => unfit("this release knows no such file"));
      }
    }
    return items;
  }

  async #backlogOf(ref: Ref, authors: string[], before: RefBacklog | undefined) {
    const { author, format } = headerOf(ref) ?? unfit("capture did not write it, or it is damaged");
    if (!authors.includes(author)) {
      if (!this.#result.otherAuthors.includes(author)) this.#result.otherAuthors.push(author);
      return undefined;
    }
    if (format > FORMAT) unfit("a later release of capture wrote it");
    if (this.#backlog.size >= LIMITS.refs) unfit(`only ${LIMITS.refs} refs are read`);
    return await broughtUpToDate(this.#git, ref, author, before);
  }

  async #takeMarks(forgotten: Item<"forgotten">[], removed: Item<"removed note">[]): Promise<void> {
    const marks = removed.map(({ entry, from }) => ({ id: entry.id, pulled: from }));
    await removeNotes(this.#workspace, marks);
    for (const { backlog, path } of removed) backlog.waiting.delete(path);
    for (const item of forgotten) {
      await this.#settle(item, async () => {
        this.#result.deleted.push(...await takeForgetting(this.#workspace, item.entry, item.from));
      });
    }
  }

  async #takeEpisodes(items: Item<"episode">[]): Promise<void> {
    items.sort((a, b) => a.entry.openedAt < b.entry.openedAt ? -1 : 1);
    if (items.length === 0) return;
    const arrivals = new Arrivals(this.#workspace);
    const pulled = new Set<string>();
    await this.#withTexts(items, async ({ ref, entry, blob, from }, text) => {
      const clone = ref.slice(ref.lastIndexOf("/") + 1);
      const id = await arrivals.take({ ...entry, blob, text, from, clone });
      if (id) pulled.add(id);
    });
    this.#result.pulled = [...pulled];
  }

  async #withTexts<T extends Item>(
    items: T[],
    take: (item: T, text: string) => unknown,
  ): Promise<void> {
    if (items.length === 0) return;
    const sizes = await blobSizes(this.#git, items.map(({ blob }) => blob));
    const isReadable = ({ blob }: Item) => (sizes.get(blob) ?? Infinity) <= LIMITS.episodeBytes;
    for (let done = 0; done < items.length;) {
      let bytes = 0;
      const batch = items.slice(done, done + BATCH.files)
        .filter((item) =>
          (bytes += isReadable(item) ? sizes.get(item.blob) ?? 0 : 0) <= BATCH.bytes
        );
      const texts = await blobTexts(this.#git, batch.filter(isReadable).map(({ blob }) => blob));
      const outcomes = await Promise.allSettled(batch.map((item) =>
        this.#settle(item, () => {
          const text = texts.get(item.blob);
          if (text !== undefined) return take(item, text);
          if (!sizes.has(item.blob)) unfit("git has no such file");
          unfit(`it is over ${LIMITS.episodeBytes >> 20} MB`);
        })
      ));
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
      done += batch.length;
      this.#request.onProgress?.(done, items.length);
    }
  }

  /** Takes a file out of the backlog once `take` has dealt with it, or has found it unfit. */
  async #settle({ ref, backlog, path, blob }: Omit<Item, "entry">, take: () => unknown) {
    this.#git.deadline.check();
    try {
      await take();
    } catch (error) {
      this.#skip(ref, path, error);
      backlog.skipped.set(path, blob);
    }
    backlog.waiting.delete(path);
  }

  /** Reports an unfit ref or file. Any other error is thrown on. */
  #skip(ref: string, path: string | null, error: unknown): undefined {
    if (!(error instanceof Unfit)) throw error;
    this.#result.skipped.push({ ref, path, reason: error.message });
  }
}

function unfit(reason: string): never {
  throw new Unfit(reason);
}
