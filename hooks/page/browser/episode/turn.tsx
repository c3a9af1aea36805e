// One request of the person, and what came of it.

import type { JSX } from "preact";
import type { StoredTurn } from "../../../episode/records.ts";
import { count } from "../../../support/text.ts";
import { time } from "../dates.ts";
import { Markdown } from "./markdown.tsx";

/** A longer prompt is mostly pasted, and is folded away. */
const LONGEST_UNFOLDED = 1200;

const WITHOUT_ANSWER = new Map([
  ["interrupted", "The person interrupted the model."],
  ["refused", "Unanswered: the model's service refused the request."],
  ["unanswered", "No answer is on record."],
]);

export function Turn({ turn }: { turn: StoredTurn }): JSX.Element {
  const { at, asked, said, plan, commands, files, answer, outcome } = turn;
  return (
    <article class="turn card">
      <div class="asked">
        <time dateTime={at}>{time(at)}</time>
        <Typed text={asked ?? "(text not stored)"} />
      </div>
      {said.map(({ kind, question, text }, index) => (
        <div key={index} class="asked">
          <span class="label">{kind}</span>
          {question && <p class="plain quiet">{question}</p>}
          <Typed text={text} />
        </div>
      ))}
      {plan && (
        <details open={!answer || answer === plan.text}>
          <summary>{plan.approved ? "Approved plan" : "Plan"}</summary>
          <Markdown text={plan.text} />
        </details>
      )}
      {commands.length > 0 && (
        <details>
          <summary>
            {commands.length > 1 ? `Its last ${commands.length} commands` : "Its command"}
          </summary>
          {commands.map(({ command, exitCode, error }, index) => (
            <pre key={index}>
              {command} {Boolean(exitCode) && <span class="badge error">exit {exitCode}</span>}
              {error && <span class="quiet">{`\n${error}`}</span>}
            </pre>
          ))}
        </details>
      )}
      {turn.findings?.map((finding, index) => (
        <details key={index}>
          <summary>What a subagent found</summary>
          <Markdown text={finding} />
        </details>
      ))}
      {files.length > 0 && (
        <details>
          <summary>Edited {count(files.length, "file")}</summary>
          <pre>{files.join("\n")}</pre>
        </details>
      )}
      {answer && answer !== plan?.text && <Markdown text={answer} />}
      {WITHOUT_ANSWER.has(outcome) && <p class="quiet">{WITHOUT_ANSWER.get(outcome)}</p>}
    </article>
  );
}

function Typed({ text }: { text: string }): JSX.Element {
  const whole = <p class="plain" dir="auto">{text}</p>;
  if (text.length <= LONGEST_UNFOLDED) return whole;
  return (
    <details class="folded">
      <summary>
        <span class="plain" dir="auto">{text.slice(0, 300)}…</span>
        <span class="label">The whole text</span>
      </summary>
      {whole}
    </details>
  );
}
