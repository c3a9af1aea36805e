import { writeSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { CLI_FILE } from "../bundles.ts";
import { Budget } from "../budget/budget.ts";
import { composeBriefing } from "../episodes/briefing.ts";
import type { Episode } from "../episodes/episode.ts";
import { recover, unsettledEpisodes } from "../episodes/recovery.ts";
import { needsReindex, reindex } from "../episodes/reindex.ts";
import { assess } from "../episodes/situation.ts";
import type { Head } from "../git/repository.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { launchCommand } from "../support/runtime.ts";
import { now } from "../support/time.ts";
import { type Hook, tableBudgetMs, viaOf } from "./hook.ts";

export function budgetFor(hook: Hook): Budget {
  return new Budget({ totalMs: tableBudgetMs(hook) });
}

/** Finishes what other sessions left undone, and gives them as they now stand. */
export async function recoverOthers(hook: Hook, budget: Budget, ownId: string): Promise<Episode[]> {
  const { store } = hook;
  if (needsReindex(store)) {
    const step = { name: "reindex", limitMs: 1000 };
    await budget.run(step, (deadline) => reindex(store, () => deadline.check()));
  }
  const others = unsettledEpisodes(store).filter(({ id }) => id !== ownId);
  const step = { name: "recovery", share: 0.5 };
  await budget.run(
    step,
    (deadline) => recover(store, others, deadline, { onError: hook.complain }),
  );
  return others;
}

export interface Delivery {
  episode: Episode;
  others: Episode[];
  head: Head | undefined;
  budget: Budget;
}

/** Prints the briefing, if there is one and no other hook of this session is printing it. */
export async function deliverBriefing(hook: Hook, delivery: Delivery): Promise<void> {
  const { store, place, event, moment } = hook;
  const { episode } = delivery;
  // A prompt does not say how its session began.
  const resumes = moment === "prompt" && episode.opened.previous !== undefined;
  const occasion = resumes ? "resume" : event.occasion;
  const situation = await assess({ ...delivery, store, place, occasion });
  const cli = join(dirname(process.argv[1] ?? ""), CLI_FILE);
  const briefing = composeBriefing(situation, launchCommand(cli));
  if (claim(hook, episode, situation.subject?.id) && briefing) {
    writeSync(1, JSON.stringify(PROTOCOLS[event.provider].output(briefing, moment)) + "\n");
  }
}

/** Appends are ordered, so of several hooks exactly one finds that its claim came first. */
function claim(hook: Hook, episode: Episode, from: string | undefined): boolean {
  const { store } = hook;
  const { pid } = process;
  const at = now();
  try {
    store.append(episode, [{
      type: "briefed",
      at,
      via: `${viaOf(hook)} ${hook.moment}`,
      pid,
      from,
    }]);
    const { briefings = [] } = store.read(episode.id, { skipPrompts: true }) ?? {};
    return briefings.some((claim) => claim.pid === pid && claim.at === at);
  } catch (error) {
    // A store that takes no writes still has history to give.
    hook.complain(error);
    return true;
  }
}
