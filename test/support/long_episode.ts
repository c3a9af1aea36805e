import { appendFileSync } from "node:fs";
import { REDACTION } from "../../hooks/store/journal/old_text.ts";

const SENTENCE = "Please look at the next invoice, and compare its lines with the ledger. ";

/** Appends prompts to a journal, as the prompt hook would have. By default each has 4 KB. */
export function addPrompts(journal: string, count: number, text?: string): void {
  const lines = Array.from({ length: count }, (_, index) =>
    JSON.stringify({
      v: 1,
      type: "prompt",
      at: new Date().toISOString(),
      text: text ?? `Step ${index}. ${SENTENCE.repeat(57)}`,
      via: "claude-code project node",
      ms: 50,
      budgetMs: 10_000,
      redaction: REDACTION,
    }) + "\n");
  appendFileSync(journal, lines.join(""));
}
