// The texts of an episode that a search looks in.

import { conversationOf } from "../../episode/conversation.ts";
import type { Episode } from "../../episode/episode.ts";
import type { Commit } from "../../episode/records.ts";
import { commitOf, editedFiles, flatTurn } from "../../episode/stored_turns.ts";
import { personsWords } from "../../providers/persons_words.ts";

/** How much a match counts in each kind of text. What the person wrote counts most. */
export const FIELD_WEIGHTS = {
  prompt: 4,
  said: 4,
  note: 4,
  title: 4,
  commit: 3,
  answer: 2,
  plan: 2,
  task: 2,
  file: 2,
  summary: 1,
  command: 1,
};

export interface Passage {
  field: keyof typeof FIELD_WEIGHTS;
  text: string;
  /** It mostly repeats other passages, so it is shown only for words that those lack. */
  isEcho?: boolean;
}

export function filesOf({ turns, continuation, checkpoints }: Episode): string[] {
  return [
    ...new Set([
      ...(continuation ?? checkpoints.at(-1))?.files ?? [],
      ...turns.flatMap(({ deeds }) => editedFiles(deeds)),
      ...checkpoints.at(-1)?.missingFiles ?? [],
    ]),
  ];
}

/** A turn knows a commit by a short hash. It also knows those that were amended later. */
export function commitsOf({ turns, continuation, checkpoints }: Episode): Commit[] {
  const all = [
    ...turns.flatMap(({ deeds }) => deeds).flatMap((deed) => commitOf(deed) ?? []),
    ...(continuation ?? checkpoints.at(-1))?.commits ?? [],
  ];
  return [...new Map(all.map((commit) => [commit.hash.slice(0, 7), commit])).values()];
}

export function passagesOf(episode: Episode): Passage[] {
  const { prompts, notes, continuation } = episode;
  const conversation = conversationOf(episode);
  // Release 0.1.0 stored no turns, and of their texts only those in the continuation.
  const turns = episode.turns.length + episode.turnEnds.length > 0 || !continuation
    ? conversation.map(flatTurn)
    : [];
  const summaries = conversation.flatMap(({ summary }) => summary ?? []);
  const as = (field: Passage["field"], texts: (string | null | undefined)[], isEcho = false) =>
    texts.flatMap((text) => text ? { field, text, isEcho } : []);
  const hasPrompts = prompts.length > 0;
  const typed = new Set(prompts.map(({ text }) => text.trim()));
  const requests = turns.length > 0
    ? turns.map(({ asked }) => asked)
    : [continuation?.goal, ...continuation?.latestPrompts ?? []];
  const said = turns.flatMap(({ said }) => said).filter(({ text }) => !typed.has(text));
  const failed = continuation?.failedCommands ?? [];
  return [
    ...as("prompt", prompts.map(({ text }) => personsWords(text))),
    ...as("prompt", requests.filter((text) => !typed.has(text ?? "")), hasPrompts),
    ...as("said", said.map(({ text, question }) => question ? `${question} ${text}` : text)),
    ...as("plan", turns.map(({ plan, answer }) => plan?.text === answer ? null : plan?.text)),
    ...as("note", notes.map(({ text }) => text)),
    ...as(
      "answer",
      turns.length > 0 ? turns.map(({ answer }) => answer) : [continuation?.lastAnswer],
    ),
    ...as("answer", conversation.flatMap(({ interimAnswers }) => interimAnswers)),
    ...as("summary", summaries.length > 0 ? summaries : [continuation?.summary]),
    ...as("task", continuation?.tasks.map(({ text }) => text) ?? []),
    ...as("command", failed.map(({ command, output }) => `${command}: ${output}`)),
    ...as("file", filesOf(episode)),
    ...as("commit", commitsOf(episode).map(({ hash, subject }) => `${hash} ${subject}`)),
    ...as("title", [continuation?.title], true),
    ...as("commit", [...new Set(turns.flatMap(({ pullRequests }) => pullRequests))], true),
    ...as("task", continuation?.finishedTasks ?? [], true),
    ...as("command", [
      ...new Set(turns.flatMap(({ commands }) => commands.map(({ command }) => command))),
    ], true),
    // Remarks in mid-turn, and the middle of a long answer, are kept only as highlights.
    ...as(
      "answer",
      continuation?.highlights?.map(({ part, text }) => part === "said" ? null : text) ?? [],
      true,
    ),
  ];
}
