import process from "node:process";
import { PROTOCOLS } from "../providers/protocols.ts";
import { now } from "../support/time.ts";
import { PROVIDERS } from "../timeouts.ts";
import { type Line, lineKey } from "./catalog.ts";
import { deriveContinuation, NO_TRANSCRIPT } from "./continuation.ts";
import type { Episode } from "./episode.ts";
import { episodesOf } from "./history.ts";
import { draftEpisode, latestEpisode, openEpisode } from "./sessions.ts";
import { settle } from "./settling.ts";
import type { Store } from "./store.ts";
import { storedWhole } from "./stored_text.ts";

/** Leaves a note for the next session on `line`, and gives the episode that holds it. */
export function addNote(store: Store, line: Line, raw: string): Episode {
  const episode = callersEpisode(store) ?? lastOn(store, line) ?? openForNote(store, line);
  const at = now();
  store.catalog.addOffer(line, "notes", { at, id: episode.id });
  store.append(episode, [{ type: "note", at, text: storedWhole(raw).text, ...line }], {
    sync: true,
  });
  return episode;
}

/** The open episode of the session whose model is running this command. */
function callersEpisode(store: Store): Episode | undefined {
  return PROVIDERS.map((provider) => {
    const variable = PROTOCOLS[provider].sessionVariable;
    const session = variable && process.env[variable];
    return session ? latestEpisode(store, { provider, session }) : undefined;
  }).find((episode) => episode && !episode.ended);
}

function lastOn(store: Store, line: Line): Episode | undefined {
  for (const episode of episodesOf(store)) if (lineKey(episode) === lineKey(line)) return episode;
}

function openForNote(store: Store, line: Line): Episode {
  const at = now();
  const { pid } = process;
  const session = `${at}-${pid}`;
  const episode = draftEpisode(store, { type: "opened", at, provider: "manual", session, ...line });
  openEpisode(store, episode);
  store.append(episode, [{
    type: "ended",
    at,
    outcome: "ended",
    reason: "note",
    pid,
    budgetMs: 0,
  }]);
  store.append(episode, [deriveContinuation(store, episode, NO_TRANSCRIPT)]);
  settle(store, episode);
  return episode;
}
