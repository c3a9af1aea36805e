// Reads what the page shows.

import { basename } from "node:path";
import { briefingAfter } from "../briefing/after_episode.ts";
import { providerOf } from "../briefing/parts/mentions.ts";
import { standingFailuresOf } from "../briefing/thread/unfinished.ts";
import { diagnose } from "../doctor/doctor.ts";
import type { DoctorContext } from "../doctor/finding.ts";
import { hookStats } from "../doctor/stats.ts";
import type { Episode, EpisodeWithContinuation } from "../episode/episode.ts";
import type { StoredTurn } from "../episode/records.ts";
import { detailOf, summaryOf } from "../episode/views.ts";
import { type Filter, filteredEpisodes } from "../recall/filter.ts";
import { type Thread, threadFinder } from "../recall/overview/threads.ts";
import { workSoFar } from "../recording/catch_up.ts";
import type { Asker } from "../recall/search/indexer.ts";
import { commitsOf, filesOf } from "../recall/search/passages.ts";
import { now } from "../support/time.ts";
import type { PageData, PageEpisode, PageThread } from "./data.ts";

/** Browsers grow slow on a page with more recorded text than this. */
const MAX_CHARACTERS = 100e6;

export interface PageRequest {
  filter: Filter;
  /** The options that made `filter`, as they were typed. */
  filters: string[];
  /** The most episodes. */
  limit: number;
  /** How many of the latest episodes get their briefing. */
  briefings: number;
  /** The shell words that run the command line. Briefings quote them. */
  program: string;
}

export async function gatherPage(
  context: DoctorContext & { workspace: Asker },
  { filter, filters, limit, briefings, program }: PageRequest,
): Promise<PageData> {
  const { workspace } = context;
  const threadOf = threadFinder(workspace);
  const threads = new Set<Thread>();
  const held: Episode[] = [];
  const episodes: PageEpisode[] = [];
  let [characters, isCut] = [0, false];
  for (const episode of filteredEpisodes(workspace, filter)) {
    isCut = held.length >= limit || characters > MAX_CHARACTERS;
    if (isCut) break;
    const [thread, work] = [threadOf(episode), workSoFar(workspace, episode)];
    const shown = pageEpisode(workspace, work, thread);
    if (held.length < briefings) shown.briefing = await briefingAfter(workspace, work, program);
    for (const { asked, answer, plan } of shown.turns) {
      characters += (asked?.length ?? 0) + (answer?.length ?? 0) + (plan?.text.length ?? 0);
    }
    threads.add(thread);
    held.push(episode);
    episodes.push(shown);
  }
  return {
    project: basename(workspace.project.root),
    writtenAt: now(workspace.clock),
    filters,
    isCut,
    clients: Object.fromEntries(held.map((each) => [each.opened.provider, providerOf(each)])),
    threads: Array.from(threads, pageThread),
    episodes,
    hooks: hookStats(held, workspace),
    findings: await diagnose(context),
  };
}

function pageThread(
  { key, branch, folder, isSuperseded, lineage: [, parent] }: Thread,
): PageThread {
  const name = branch === null
    ? `(no branch${folder && `, in ${folder}`})`
    : branch + (isSuperseded ? " (earlier)" : "");
  return { key, name, parent: parent?.places[0]?.branch ?? parent?.pulledNames[0] ?? null };
}

function pageEpisode(workspace: Asker, work: EpisodeWithContinuation, thread: Thread): PageEpisode {
  const { continuation } = work;
  const files = filesOf(work);
  const { turns, notes, resumeCommand } = detailOf(work, workspace);
  return {
    ...summaryOf(work, workspace),
    thread: thread.key,
    resumeCommand,
    turns: work.turns.length + work.turnEnds.length > 0
      ? turns
      : withLastAnswer(turns, continuation.lastAnswer),
    // Releases up to 0.3.4 stored at most 200 turns, and a push leaves some out of a very long episode.
    hasGap: !work.cursor && turns.length >= 200 && work.prompts.length > turns.length,
    notes,
    files,
    fileCount: Math.max(files.length, continuation.fileCount),
    commits: commitsOf(work),
    pullRequests: continuation.pullRequests ?? [],
    tasks: continuation.tasks,
    failedChecks: standingFailuresOf(continuation),
    hookTimes: hookStats([work], workspace).filter(({ count }) => count > 0)
      .map(({ event, worstMs, budgetMs }) => ({ event, worstMs, budgetMs })),
  };
}

/** Release 0.1.0 kept no turns, and of the answers only the last. */
function withLastAnswer(turns: StoredTurn[], answer: string | null): StoredTurn[] {
  const last = turns.at(-1);
  return last ? turns.with(-1, { ...last, answer }) : turns;
}
