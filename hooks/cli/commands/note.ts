import process from "node:process";
import { Budget } from "../../budget/budget.ts";
import { shortId } from "../../episode/ids.ts";
import { placeOf } from "../../recording/context.ts";
import { currentHead } from "../../recording/head.ts";
import { addNote, removeNote } from "../../recording/notes.ts";
import { forChanges } from "../../store/mod.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";

const MAX_BYTES = 256 << 10;
const TOO_LONG = `The note is over ${MAX_BYTES >> 10} KB, and was not stored.`;

export const note: Command = {
  summary: "Leave a note for later sessions on this branch",
  operands: "[text]",
  flags: {
    pin: { help: "it holds on every branch, until it is removed" },
    remove: { value: "id", help: "remove a note that `capture notes` lists" },
  },

  async run({ args, workspace }) {
    const unwanted = args.last("remove");
    if (unwanted !== undefined) {
      if (args.words.length > 0 || args.has("pin")) {
        throw new UsageError("--remove takes only a note's id.");
      }
      const { id } = removeNote(forChanges(workspace), unwanted);
      return { json: { id, removed: true }, lines: [`Removed note ${id}.`] };
    }
    const text = (args.words.length > 0 ? args.words.join(" ") : await readInput()).replaceAll(
      "\r\n",
      "\n",
    ).trim();
    if (text === "") throw new UsageError("Give the note as an argument, or on standard input.");
    if (Buffer.byteLength(text) > MAX_BYTES) throw new Error(TOO_LONG);
    const head = await currentHead(workspace, Budget.fromNow(Infinity));
    const place = placeOf(workspace.project, head?.branch);
    const { id, episode } = addNote(forChanges(workspace), place, text, args.has("pin"));
    const reach = args.has("pin") ? "on every branch" : "of this work";
    return {
      json: { id, episode: episode.id },
      lines: [`Noted as ${id} for later sessions ${reach}, in episode ${shortId(episode.id)}.`],
    };
  },
};

async function readInput(): Promise<string> {
  if (process.stdin.isTTY) return "";
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(TOO_LONG);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
