// Finds secrets that have no name, and are known by where they stand: in a key block, a URL, a
// header or a call. Each repeat in a pattern is bounded, or sure to end in a match.

import { hasAny } from "./cues.ts";
import { isMadeUp, isOpaque } from "./value_shapes.ts";
import { type Span, withoutTabs } from "./words.ts";

/** A pattern's first group is the text before the secret, and the rest of its match is the secret. */
export type Place = [cues: string, pattern: () => RegExp, isSecret?: (value: string) => boolean];

const PLACES: Place[] = [
  // A key block that has lost its last line is redacted as far as its base64 goes.
  [
    "PRIVATE",
    () =>
      /()-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z0-9 ]{0,50}-----|(?:[\s\\n]{1,20}[\w+/=]{16}[\w+/=\s\\]*)?)/g,
  ],
  // This finds a URL's password. A colon after a drive letter or before a port does not begin one.
  [
    "://",
    () =>
      /(:\/\/[^\s:/"'[]{0,200}:)(?!\$?\{|<|\$[A-Z_]{1,80}@|(?<=\/[A-Za-z]:)[/\\]|\d{1,5}["'`])(?:[^\s/]{1,200}|(?!\d{1,5}[/?#])[^\s@"]{1,200})(?=@[\w[$])/g,
  ],
  // A long user with no password is a token.
  ["://", () => /(:\/\/)(?=[A-Za-z]{0,30}\d)[A-Za-z\d]{24,200}(?=@\w)/g],
  ["@tcp(", () => /(\w:)(?![$%{<])[^\s:"']{1,100}(?=@tcp\()/g],
  [
    "hooks.slack /webhook",
    () =>
      /(hooks\.slack\.com\/[a-z]{1,12}\/|discord(?:app)?\.com\/api\/webhooks\/|office\.com\/webhookb2\/)[\w/@-]{20,400}/g,
  ],
  // Telegram's bot tokens and Azure's client secrets have their mark in the middle.
  [":AA Q~", () => /()(?:\d{8,10}:AA|[\w~.]{3}\dQ~)[\w~.-]{30,40}/g],
  // These parameters of a URL name a thing, a version or a place in a list. Any other may be a key.
  [
    "://",
    () =>
      /([?&](?!(?:\w{0,30}(?:_id|Id|sha|hash|cursor|rev|ref)|[a-z]{0,3}clid|u?u?id|ids|utm_\w{1,20}|commit|from|to|base|head|before|after|page|list|q|v|si|version|digest|etag|state|nonce|code_challenge)=)[\w.-]{1,40}=)[\w%+~.=-]{20,2000}(?<!\.)/g,
    isOpaque,
  ],
  ["/v1/ /v2/ /v3/", () => /(\.[a-z]{2,6}\/v\d\/)[\w-]{28,64}(?![\w.-])/g, isOpaque],
  [
    "sess SESS Sess sid SID ookie remember",
    () =>
      /((?:sess(?:ion)?_?(?:id)?|(?<![a-z])sid|remember_\w{1,50}|cookie(?: is)?)(?:=|["']?: ?| (?== )= | )["'`]?)[\w%+/~.:-]{16,4000}=*(?<!\.)/gi,
    (value) => isOpaque(value) && !/^[a-z]{2,9}_|[/.:][a-z]+\b/.test(value),
  ],
  // This is a line of `.pgpass`: host, port, database, user and password.
  [
    ":543 :643 :*:",
    () =>
      /((?<![^\s"'`])(?:[\w.-]{1,100}|\*):(?:[56]43\d\d?|\*):(?:[A-Za-z_][\w-]{0,63}|\*):(?:[A-Za-z_][\w.@-]{0,63}|\*):)(?![$<{]|password\b)[^\s"'`]+/g,
  ],
  // A user and a password stand as a pair, where the user or the words before say that it is one.
  [
    "@ admin root",
    () =>
      /((?<![^\s"'`(])(?:admin(?:istrator)?|root|[\w.+-]{1,64}@[\w.-]{1,64}\.[a-z]{2,10})["'`]?(?::| ?\/ ?| \| )["'`]?)[^\s"'`]{5,64}[^\s"'`.,;)]/g,
    isMadeUp,
  ],
  // A user and a password are given to a call, as in `login("me", "…")`.
  [
    "login( auth=( Auth( Credential",
    () =>
      /((?:\.login|\bauth=|BasicAuth|(?:Network|Password|Plain)Credentials?)\(["'][^\s"']{1,80}["'], ?["'])(?![$<{])[^\r\n"']{4,200}/g,
  ],
  ["IDENTIFIED identified", () => /(identified (?:with \w{1,40} )?by ['"])[^\r\n'"]{1,200}/gi],
  ["SecureString", () => /(To-SecureString (?:-String )?\\?['"])(?!\$)[^\r\n'"]{1,200}/g],
  [
    "ookie:",
    () =>
      /(\b[Cc]ookie: ["']?)(?=[^\r\n"']{0,200}=[\w%.-]{12})[\w.-]{1,80}=[^\s"'`]*(?: [\w.-]{1,80}=[^\s"'`]*){0,50}/g,
  ],
  // In a header with no scheme or an unknown one, only a digit tells a key from a word.
  [
    "uthorization",
    () =>
      /(\b[Aa]uthorization["']?: ?["']?(?:[A-Za-z-]{1,20} )?)(?=[\w+=-]{0,60}\d)[\w+=-]{16}[\w.~+/=-]*/g,
  ],
  ["uthorization", () => /(uthorization: Bearer )(?=[\w-]{0,10}\d)[\w-]{6,11}(?![^\s"'`])/g],
  // After a scheme, a word or a variable's name is no token.
  [
    "Bearer uthorization",
    () =>
      /(\bBearer |\b[Aa]uthorization["']?: ?["']?(?:[Bb]asic|[Tt]oken|bearer) )(?!(?:(?:[A-Z]?[a-z]{2,15}[/-]?){1,3}|[A-Z]{2,15}(?:_[A-Z]{2,15}){1,4})(?![\w+/=-]))[\w.~+/=-]{12}[\w.~+/=-]*/g,
  ],
];

export function findKnownPlaces(text: string): Span[] {
  return findPlaces(text, PLACES);
}

export function findPlaces(text: string, places: Place[]): Span[] {
  const spans: Span[] = [];
  const readable = withoutTabs(text);
  for (const [cues, pattern, isSecret] of places) {
    if (!hasAny(readable, cues)) continue;
    for (const { 0: whole, 1: kept = "", index } of readable.matchAll(pattern())) {
      if (isSecret?.(whole.slice(kept.length)) === false) continue;
      spans.push([index + kept.length, index + whole.length]);
    }
  }
  return spans;
}
