import type { Episode } from "../episode/episode.ts";
import { type EpisodeSummary, summaryOf } from "../episode/views.ts";
import { episodesOf, type Workspace } from "../store/mod.ts";
import { keepEnd, keepStart } from "../support/text.ts";

export interface SearchHit extends EpisodeSummary {
  matches: { field: string; excerpt: string }[];
}

/** Yields the episodes that hold `wanted`, newest first. Case and spacing do not matter. */
export function* searchEpisodes(workspace: Workspace, wanted: string): Generator<SearchHit> {
  const literal = wanted.normalize().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const pattern = new RegExp(literal.replace(/\s+/g, "\\s+"), "iu");
  for (const episode of episodesOf(workspace.store)) {
    const matches = Object.entries(textsOf(episode)).flatMap(([field, texts]) =>
      texts.flatMap((raw) => {
        const text = raw?.normalize() ?? "";
        const at = text.search(pattern);
        return at < 0
          ? []
          : [{ field, excerpt: keepEnd(text.slice(0, at), 30) + keepStart(text.slice(at), 70) }];
      })
    );
    // A title usually repeats a prompt, so it counts only where nothing else matches.
    const title = episode.continuation?.title?.normalize();
    if (matches.length === 0 && title && pattern.test(title)) {
      matches.push({ field: "title", excerpt: title });
    }
    if (matches.length > 0) yield { ...summaryOf(episode, workspace), matches };
  }
}

function textsOf(
  { prompts, notes, turns = [], continuation }: Episode,
): Record<string, (string | null | undefined)[]> {
  const requests = prompts.length > 0
    ? prompts.map(({ text }) => text)
    : turns.length > 0
    ? turns.map(({ asked }) => asked)
    : [continuation?.goal, ...continuation?.latestPrompts ?? []];
  return {
    prompt: requests,
    // What is typed in mid-turn may be among the prompts too.
    said: turns.flatMap(({ said }) => said)
      .filter(({ text }) => !prompts.some((prompt) => prompt.text.includes(text)))
      .map(({ text, question }) => question ? `${question} ${text}` : text),
    plan: turns.flatMap(({ plan, answer }) => plan?.text === answer ? [] : plan?.text),
    note: notes.map(({ text }) => text),
    answer: turns.length > 0 ? turns.map(({ answer }) => answer) : [continuation?.lastAnswer],
    summary: [continuation?.summary],
    task: continuation?.tasks.map(({ text }) => text) ?? [],
    command: continuation?.failedCommands.map(({ command, output }) => `${command}: ${output}`) ??
      [],
    file: continuation?.files ?? [],
    commit: continuation?.commits.map(({ hash, subject }) => `${hash} ${subject}`) ?? [],
  };
}
