// Redacts the texts of one session. A secret that the rules have found in one of them is also taken
// out of the others, where it may stand bare.

import { isCommonWord, isKeyword } from "../prose/vocabulary.ts";
import { redaction } from "../redact.ts";
import { isDistinct } from "../value_shapes.ts";
import { isIn, MARK, MAX_TRACES, type Span, withMarks } from "../words.ts";
import { secretInReply } from "./replies.ts";
import { searchFor, traceOf } from "./traces.ts";
import { isUsualReply } from "./usual_replies.ts";

/** These are passwords of examples and of local set-ups, and far more often ordinary words. */
const DEFAULTS = "password passwd secret token admin administrator root guest user test testing " +
  "example sample dummy fake demo local localhost development changeme postgres postgresql mysql " +
  "mariadb redis mongo mongodb rabbitmq minio elastic grafana keycloak docker ubuntu vagrant " +
  "1234 12345 123456 0000";

export class SessionSecrets {
  /** Rises with each secret that is new. */
  learned = 0;
  readonly #salt: string;
  readonly #traces: Set<string>;
  #stored: string[];
  /** Replies that were nothing but a secret. Some are too short or too usual for a trace. */
  readonly #replies = new Set<string>();
  #search: ((text: string) => Span[]) | undefined;

  /** `stored` are the traces that the episode has, and `inherited` those of the episodes before it. */
  constructor(salt: string, stored: string[] = [], inherited: string[] = []) {
    this.#salt = salt;
    this.#stored = stored;
    this.#traces = new Set([...inherited, ...stored].slice(-MAX_TRACES));
  }

  /** Redacts a text, and learns its secrets. */
  readonly redact = (text: string): string => {
    const { clean, secrets } = redaction(text);
    for (const secret of secrets) this.#learn(secret);
    const hidden = this.hide(text);
    return hidden === text ? clean : redaction(hidden).clean;
  };

  /** Takes out only the secrets that are known. */
  readonly hide = (text: string): string => {
    if (this.#replies.has(text.trim())) return MARK;
    if (this.#traces.size === 0) return text;
    this.#search ??= searchFor(this.#traces, this.#salt);
    return withMarks(text, this.#search(text));
  };

  /** Learns a secret that the person gives because the model has asked for it. */
  hearReply(reply: string, question: () => string | undefined): void {
    const secret = isUsualReply(reply) ? undefined : secretInReply(reply, question);
    if (secret === undefined) return;
    this.#learn(secret);
    if (reply.trim().length > secret.length + 2 || this.#replies.has(reply.trim())) return;
    this.#replies.add(reply.trim());
    this.learned++;
  }

  /** Learns from a text that is not stored. It may be code, so a plain word does not count. */
  overhear(text: string): void {
    for (const secret of redaction(text).secrets) if (isDistinct(secret)) this.#learn(secret);
  }

  /** Gives the traces that the episode has yet to store. */
  takeNew(): string[] {
    const stored = new Set(this.#stored);
    this.#stored = [...this.#traces];
    return this.#stored.filter((trace) => !stored.has(trace));
  }

  #learn(found: string): void {
    for (const secret of formsOf(found).filter(isTraceable)) {
      const trace = traceOf(secret, this.#salt);
      if (this.#traces.has(trace)) continue;
      this.#traces.add(trace);
      const [oldest = ""] = this.#traces;
      if (this.#traces.size > MAX_TRACES) this.#traces.delete(oldest);
      this.#search = undefined;
      this.learned++;
    }
  }
}

/** The rules may take more than the secret: a sentence's last mark, or all of a header's cookies. */
function formsOf(found: string): string[] {
  if (found.length > 4000 || found.includes("\n")) return [];
  const parts = found.split(/[\s;,]|=(?=[^=])|!$/);
  return [found, ...parts.length > 1 ? parts.filter(isDistinct) : []];
}

function isTraceable(secret: string): boolean {
  const isOrdinary = isIn(DEFAULTS, secret.toLowerCase()) || isKeyword(secret) ||
    isCommonWord(secret);
  return secret.length >= (/\d/.test(secret) ? 4 : 5) && !isOrdinary && !secret.includes(MARK);
}
