import process from "node:process";
import { Budget } from "../../budget/budget.ts";
import { shortId } from "../../episode/ids.ts";
import { currentHead } from "../../recording/head.ts";
import { addNote } from "../../recording/notes.ts";
import { forChanges } from "../../store/mod.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";

const MAX_BYTES = 256 << 10;
const TOO_LONG = `The note is over ${MAX_BYTES >> 10} KB, and was not stored.`;

export const note: Command = {
  summary: "Leave a note for the next session on this branch",
  operands: "[text]",
  flags: {},

  async run({ args, workspace }) {
    const text = (args.words.length > 0 ? args.words.join(" ") : await readInput()).replaceAll(
      "\r\n",
      "\n",
    ).trim();
    if (text === "") throw new UsageError("Give the note as an argument, or on standard input.");
    if (Buffer.byteLength(text) > MAX_BYTES) throw new Error(TOO_LONG);
    const head = await currentHead(workspace, Budget.fromNow(Infinity));
    const thread = { branch: head?.branch, worktree: workspace.project.root };
    const { id } = addNote(forChanges(workspace), thread, text);
    return {
      json: { episode: id },
      lines: [`Noted for the next session, in episode ${shortId(id)}.`],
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
