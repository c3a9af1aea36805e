// Brings this clone's ref on a remote up to date. Each push holds a lease on what it believes that the
// remote has. If that is wrong, it fetches, learns what was forgotten meanwhile, and plans again.

import { writeCommit } from "../../git/exchange/commits.ts";
import { type Ref, refsUnder, type TreeFile } from "../../git/exchange/objects.ts";
import { pushRefs, type RefUpdate, RemoteFailure } from "../../git/exchange/transport.ts";
import { tryGit } from "../../git/run.ts";
import { recover, unsettledEpisodes } from "../../recording/recover.ts";
import { errorMessage } from "../../support/errors.ts";
import { now, sleep } from "../../support/time.ts";
import { ownAddresses, rememberAddress } from "../authors.ts";
import { withCache } from "../cache.ts";
import type { Connection } from "../connection.ts";
import { fetchedRefsOf, FORMAT, headerOf, REMOTE_REFS, SUBJECT } from "../format.ts";
import { skipOwnPush } from "../receive/backlog.ts";
import { takeIn } from "../receive/intake.ts";
import { fetchClones } from "../receive/pull.ts";
import { agreementOn, isAgreedInFull, saveAgreement } from "./agreements.ts";
import {
  followRef,
  type Ledger,
  readLedger,
  readRefFiles,
  refName,
  writeLedger,
} from "./ledger.ts";
import { mergedEpisodes } from "./merged.ts";
import { outgoingFiles } from "./outgoing.ts";
import type { Selection } from "./selection.ts";
import {
  addMarks,
  adoptWithdrawals,
  type Withdrawal,
  withdrawalsIn,
  withdrawFrom,
} from "./withdrawal.ts";

const MAX_ATTEMPTS = 6;
const RETRY_MS = 100;

export interface PushRequest {
  selection: Selection;
  onProgress?(episodes: number): void;
}

export interface PushResult {
  pushed: string[];
  /** The episodes and notes that were taken off the remote. */
  withdrawn: string[];
  /** The episodes that were deleted here, because another of the person's clones forgot them. */
  deleted: string[];
  skipped: { id: string; reason: string }[];
  /** The episodes of merged branches that stayed, because the agreement is older than that rule. */
  unagreed: string[];
}

/** Pushes to a remote that has been agreed to, and keeps the outcome for `doctor`. */
export async function pushTo(connection: Connection, request: PushRequest): Promise<PushResult> {
  const { workspace, git, remote } = connection;
  const { store, clock } = workspace;
  const agreement = agreementOn(store, remote.url);
  if (!agreement) throw new Error(`Nobody has agreed to send episodes to ${remote.label}.`);
  rememberAddress(store, connection.email);
  await recover(workspace, unsettledEpisodes(store), git.deadline);
  const deleted: string[] = [];
  for (let attempt = 1;; attempt++) {
    try {
      const result = await withCache(
        connection,
        () => new Push(connection, request, deleted).run(attempt > 1),
      );
      if (agreement.failure) saveAgreement(store, { ...agreement, failure: undefined });
      return result;
    } catch (error) {
      const kind = error instanceof RemoteFailure ? error.kind : undefined;
      if (kind === "raced" && attempt < MAX_ATTEMPTS) {
        await sleep(RETRY_MS * attempt * Math.random());
        continue;
      }
      const outcome = kind === "refused" || kind === "raced" ? "refused" : "failed";
      const failure = { at: now(clock), message: errorMessage(error), kind: outcome } as const;
      saveAgreement(store, { ...agreement, failure });
      throw error;
    }
  }
}

class Push {
  readonly #connection: Connection;
  readonly #request: PushRequest;
  readonly #result: PushResult;
  readonly #ledger: Ledger;
  readonly #ownRef: string;
  /** Their `ref` is the name of the local copy. */
  readonly #updates: RefUpdate[] = [];
  /** The next commit must have no parent, so that what the last one held becomes unreachable. */
  #startsAnew = false;
  #newMarks: TreeFile[] = [];

  constructor(connection: Connection, request: PushRequest, deleted: string[]) {
    const { workspace: { store }, remote, email } = connection;
    this.#connection = connection;
    this.#request = request;
    this.#result = { pushed: [], withdrawn: [], deleted, skipped: [], unagreed: [] };
    this.#ledger = readLedger(store, remote.url);
    this.#ownRef = `${fetchedRefsOf(remote)}/${refName(store, email)}`;
  }

  async run(isRetry: boolean): Promise<PushResult> {
    const { workspace, workspace: { store }, git, remote, email } = this.#connection;
    // Another clone may have forgotten what is about to be sent.
    await fetchClones(this.#connection);
    const { deleted } = await takeIn(workspace, { git, email, episodes: "none" });
    this.#result.deleted.push(...deleted);
    if (isRetry || !await this.#isLedgerCurrent()) await this.#catchUp();

    const merged = await mergedEpisodes(workspace, this.#request.selection, this.#ledger);
    if (!isAgreedInFull(store, remote.url)) this.#result.unagreed = merged;
    else for (const id of merged) this.#ledger.owed.add(id);

    const from = this.#ledger.commit;
    const to = await this.#commitOwn();
    // With nothing new this still asks the remote, which may have lost the ref.
    if (to) {
      this.#updates.push({ ref: this.#ownRef, from, to, isForced: !!from && this.#startsAnew });
    }
    git.isSpent ||= this.#updates.some(({ isForced }) => isForced);
    const nameThere = (ref: string) => REMOTE_REFS + ref.slice(fetchedRefsOf(remote).length);
    const updatesThere = this.#updates.map((each) => ({ ...each, ref: nameThere(each.ref) }));
    if (updatesThere.length > 0) await pushRefs(git, remote, updatesThere);
    const moves = this.#updates.filter((update) => update.from !== update.to);
    // A ref that cannot be set is only a copy, and the next fetch mends it.
    const copying = Promise.all(moves.map(({ ref, to }) => tryGit(git, ["update-ref", ref, to])));
    writeLedger(store, remote.url, { ...this.#ledger, commit: to });
    if (to !== from) skipOwnPush(store, { ref: this.#ownRef, from, to }, email);
    await copying;
    return this.#result;
  }

  async #isLedgerCurrent(): Promise<boolean> {
    const { workspace: { store }, git, email } = this.#connection;
    const { commit, withdrawn } = this.#ledger;
    const copies = refsUnder(git, this.#ownRef);
    const hasWithdrawals = withdrawalsIn(store).some(({ mark }) => !withdrawn.has(mark));
    const [copy] = await copies;
    return !hasWithdrawals && copy?.object === commit && headerOf(copy)?.author === email &&
      headerOf(copy)?.format === FORMAT;
  }

  /** Learns what the remote has, and takes what is withdrawn out of all the person's refs there. */
  async #catchUp(): Promise<void> {
    const { workspace: { store }, git, remote, email } = this.#connection;
    const ledger = this.#ledger;
    const refs = await refsUnder(git, fetchedRefsOf(remote));
    const lostMarks = await this.#followOwnRef(refs.find(({ name }) => name === this.#ownRef));

    const addresses = ownAddresses(store, email);
    const others = refs.filter((ref) =>
      ref.name !== this.#ownRef && addresses.includes(headerOf(ref)?.author ?? "")
    );
    if (!ledger.commit) await adoptWithdrawals(this.#connection.workspace, git, others);

    const withdrawals = withdrawalsIn(store);
    const own = await withdrawFrom(git, ledger.commit, ledger.files, withdrawals);
    const held = new Set(own);
    for (const ref of withdrawals.length > 0 ? others : []) {
      for (const withdrawal of await this.#withdrawFromOther(ref, withdrawals)) {
        held.add(withdrawal);
      }
    }
    // Format 1 left what a model had repeated of a removed note.
    const isOld = refs.some((ref) => ref.name === this.#ownRef && headerOf(ref)?.format !== FORMAT);
    const isNew = ({ mark, deletion }: Withdrawal) =>
      !ledger.withdrawn.has(mark) || (isOld && !deletion);
    const wasSent = ({ id }: Withdrawal) => ledger.sent.has(id);
    // Another clone may have a forgotten session even if it was never sent, as from `import`.
    const marks = withdrawals.filter((each) =>
      each.deletion || held.has(each) || each.hasTravelled || wasSent(each)
    );
    this.#newMarks = addMarks(git, ledger.files, [...lostMarks, ...marks.map(({ mark }) => mark)]);

    this.#startsAnew ||= own.length > 0 || withdrawals.filter(isNew).some(wasSent);
    this.#result.withdrawn = [...new Set([...held].map(({ id }) => id))];
    for (const { mark } of withdrawals) ledger.withdrawn.add(mark);
  }

  /** Gives the marks that the ref has lost. */
  async #followOwnRef(own: Ref | undefined): Promise<string[]> {
    const { git, email, remote } = this.#connection;
    const header = own && headerOf(own);
    if (header && header.format > FORMAT) {
      throw new Error(
        `A later release of capture wrote this clone's ref on ${remote.label}. Push with that one.`,
      );
    }
    this.#startsAnew = header?.author !== email;
    if (own?.object === this.#ledger.commit) return [];
    // What someone else has put there must not go on under this address.
    const files = await readRefFiles(git, header?.author === email ? own : undefined);
    this.#startsAnew = files.isEmpty;
    return followRef(this.#ledger, own?.object ?? "", files);
  }

  /** The clone that owns the ref may never push again, and its text must not wait for that. */
  async #withdrawFromOther(ref: Ref, withdrawals: Withdrawal[]): Promise<Withdrawal[]> {
    const { git } = this.#connection;
    const files = await readRefFiles(git, ref);
    const held = await withdrawFrom(git, ref.object, files, withdrawals);
    if (held.length === 0) return [];
    const header = headerOf(ref);
    if (!header || header.format > FORMAT) {
      const reason = `it stays in ${ref.name}, which a later release of capture wrote`;
      this.#result.skipped.push(...held.map(({ id }) => ({ id, reason })));
      return held;
    }
    addMarks(git, files, held.map(({ mark }) => mark));
    const plan = this.#plan({ email: header.author, files: [...files.values()] });
    const to = await writeCommit(git, [], () => plan);
    this.#updates.push({ ref: ref.name, from: ref.object, to, isForced: true });
    return held;
  }

  /** Gives the commit that the ref should have, or "" if it has nothing to hold. */
  async #commitOwn(): Promise<string> {
    const { workspace, git, git: { repository } } = this.#connection;
    const { selection, onProgress } = this.#request;
    const [ledger, { pushed, skipped }] = [this.#ledger, this.#result];
    const changes = [...this.#newMarks];
    const onTooLarge = (id: string) => void skipped.push({ id, reason: "it is too large" });
    const outgoing = outgoingFiles({ workspace, repository, selection, ledger, onTooLarge });
    let next = outgoing.next();
    if (
      next.done && changes.length === 0 &&
      !(this.#startsAnew && (ledger.commit || !ledger.files.isEmpty))
    ) {
      return ledger.commit;
    }

    function* texts() {
      for (; !next.done; next = outgoing.next()) {
        const { path, blob, text, replaces, episode } = next.value;
        yield text;
        changes.push(...replaces ? [{ path: replaces, blob: "" }] : [], { path, blob });
        if (episode) pushed.push(episode.id);
        onProgress?.(pushed.length);
      }
    }
    const plan = () =>
      this.#startsAnew || !ledger.commit
        ? this.#plan({ files: [...ledger.files.values()] })
        : this.#plan({ files: changes, parent: ledger.commit });
    return await writeCommit(git, texts(), plan);
  }

  #plan<T>(contents: T) {
    const { email, workspace } = this.#connection;
    return { email, atMs: workspace.clock(), subject: SUBJECT, ...contents };
  }
}
