// Makes the deeds of a long session small, and keeps what an episode stores of them.

import type { Deed, Run, Turn } from "../../providers/transcript/turns.ts";
import { isCommit } from "../../recording/continuation/steps.ts";
import { storedCommand } from "../../recording/continuation/stored_turns.ts";

/** The latest deeds stay as they are, up to this many characters. */
const RECENT_CHARACTERS = 2 << 20;
const CHARACTERS_OF_A_DEED = 500;
/** Far more than is ever stored, so that redaction still sees any secret whole. */
const OUTPUT_END = 12_000;
const LONGEST_COMMAND = 1000;
/** How git reports a commit, and a link such as that of a new pull request. */
const RESULT_LINE = /^(?:\[.{1,200} [0-9a-f]{7,40}\] .*|https:\S{1,300})$/gm;

/** How many of a turn's older deeds are kept, the latest of each kind. */
const LIMITS = { command: 10, result: 1000, file: 2000, repeatedEdit: 100, task: 500 };

/** A part of a string keeps the whole in memory, and a copy does not. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

export class DeedThinner {
  readonly #aged = new WeakSet<Run>();

  /** Thins out all but the latest deeds of `turns`. */
  thin(turns: Turn[]): void {
    let room = RECENT_CHARACTERS;
    for (const turn of turns.toReversed()) {
      let older = turn.deeds.length;
      for (; older > 0 && room > 0; older--) {
        const deed = turn.deeds[older - 1] as Deed;
        room -= CHARACTERS_OF_A_DEED;
        if (deed.kind === "edit") room -= deed.fingerprints?.length ?? 0;
        if (deed.kind !== "run") continue;
        if (deed.output.length > 2 * OUTPUT_END) {
          const [start, end] = [deed.output.slice(0, -OUTPUT_END), deed.output.slice(-OUTPUT_END)];
          deed.output = detached(`${resultsIn(start)}\n${end}`);
        }
        room -= deed.command.length + deed.output.length;
      }
      if (older > 0) {
        turn.deeds = [...this.thinned(turn.deeds.slice(0, older)), ...turn.deeds.slice(older)];
      }
    }
  }

  thinned(deeds: Deed[]): Deed[] {
    const room = { ...LIMITS };
    const paths = new Set<string>();
    const kindOf = (deed: Deed): keyof typeof LIMITS => {
      if (deed.kind === "run") return hasResult(deed) ? "result" : "command";
      if (deed.kind !== "edit") return "task";
      return paths.size < paths.add(deed.path).size ? "file" : "repeatedEdit";
    };
    const kept = deeds.toReversed().filter((deed) => room[kindOf(deed)]-- > 0).reverse();
    for (const deed of kept) if (deed.kind === "run") this.#age(deed);
    return kept;
  }

  #age(run: Run): void {
    if (this.#aged.has(run)) return;
    this.#aged.add(run);
    if (hasResult(run)) {
      run.output = detached(resultsIn(run.output));
      return;
    }
    // The run that mended a failure may be gone, so an old run is not judged. Its exit code stays.
    run.state = "running";
    run.output = "";
    if (run.command.length > LONGEST_COMMAND) {
      run.command = detached(storedCommand(run.command, LONGEST_COMMAND));
    }
  }
}

function hasResult(run: Run): boolean {
  return isCommit(run) || /\b(?:pr|mr) create\b/.test(run.command);
}

function resultsIn(output: string): string {
  return output.match(RESULT_LINE)?.slice(0, 10).join("\n") ?? "";
}
