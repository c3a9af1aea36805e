// Finds secrets that have no name, and are known by where they stand: in a key block, a URL, a
// header or a call. Each repeat in a pattern is bounded, or sure to end in a match.

import { hasAny } from "./cues.ts";
import { DIGITS } from "./prose/vocabulary.ts";
import { isDistinct, isMadeUp, isOpaque, isRandom } from "./value_shapes.ts";
import { type Span, withoutTabs } from "./words.ts";

/**
 * A pattern's first group is the text before the secret, and the rest of its match is the secret. Of
 * two lists of cues, the text must hold one from each.
 */
export type Place = [
  cues: string | [string, string],
  pattern: () => RegExp,
  isSecret?: (value: string) => boolean,
];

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
    ["? &", "="],
    () =>
      /([?&](?!(?:\w{0,30}(?:_id|Id|sha|hash|cursor|rev|ref)|[a-z]{0,3}clid|u?u?id|ids|utm_\w{1,20}|commit|from|to|base|head|before|after|page|list|q|v|si|version|build|release|sku|order|trace|span|request|digest|etag|state|nonce|code_challenge)=)[\w.-]{1,40}=)[\w%+~.=-]{20,2000}(?<!\.)/g,
    isOpaque,
  ],
  [
    "key/ token/ secret/",
    () => /(\/(?:api_?key|key|token|secret)\/)[\w-]{20,200}(?![\w.-])/g,
    isOpaque,
  ],
  // AWS's secret key has no mark, but follows the key's id.
  [
    "AKIA ASIA",
    () => /(\bA[KS]IA[A-Z\d]{16}\b[^]{1,60}?(?<![\w+/]))[A-Za-z\d+/]{40}(?![\w+/])/g,
    isOpaque,
  ],
  [
    ["icen roduct erial ctivat", DIGITS],
    () => /()(?<![\w-])[A-Z\d]{5}(?:-[A-Z\d]{5}){4}(?![\w-])/g,
    isRandom,
  ],
  ["jdbc:oracle", () => /(jdbc:oracle:\w{1,9}:\w{1,60}\/)(?![$<{])[^\s@"']{1,100}(?=@)/g],
  ["AUTH", () => /((?:> |^|redis-cli )AUTH (?:\w{1,40} )?)\S{6,200}$/gm, isMadeUp],
  ["/v1/ /v2/ /v3/", () => /(\.[a-z]{2,6}\/v\d\/)[\w-]{28,64}(?![\w.-])/g, isOpaque],
  [
    "sess SESS Sess sid= sid: sid· sid\" sid' SID ookie remember_",
    () =>
      /((?:sess(?:ion)?_?(?:id)?|(?<![a-z])sid|remember_\w{1,50}|cookie(?: is)?)(?:=|["']?: ?| (?== )= | )["'`]?)[\w%+/~.:-]{16,4000}=*(?<!\.)/gi,
    (value) =>
      (isOpaque(value) || /^[a-z\d]{24,}$/.test(value)) &&
      !/^[a-z]{2,9}_|[/.:][a-z]+\b/.test(value),
  ],
  // This is a line of `.pgpass`: host, port, database, user and password.
  [
    ":543 :643 :*:",
    () =>
      /((?<![^\s"'`])(?:[\w.-]{1,100}|\*):(?:[56]43\d\d?|\*):(?:[A-Za-z_][\w-]{0,63}|\*):(?:[A-Za-z_][\w.@-]{0,63}|\*):)(?![$<{]|password\b)[^\s"'`]+/g,
  ],
  // With another port, the host and the password must look the part.
  [
    "0: 1: 2: 3: 4: 5: 6: 7: 8: 9:",
    () =>
      /((?<![^\s"'`])(?:localhost|[\w-]{1,63}(?:\.[\w-]{1,63}){2,6}):\d{4,5}:[A-Za-z_][\w-]{0,63}:[A-Za-z_][\w.-]{0,63}:)[^\s"'`]{1,200}/g,
    isDistinct,
  ],
  // A user and a password stand as a pair, where the user or the words before say that it is one.
  [
    ["@ admin root", ": / |"],
    () =>
      /((?<![^\s"'`(]|ch(?:own|grp) (?:-\w{1,4} )?)(?:admin(?:istrator)?|root|[\w.+-]{1,64}@[\w.-]{1,64}\.[a-z]{2,10})["'`]?(?::| ?\/ ?| \| )["'`]?)[^\s"'`]{5,64}[^\s"'`.,;)]/g,
    (value) => isMadeUp(value) && !/^[a-z]+\d$/.test(value),
  ],
  // Elsewhere the password must have two digits, or one in place of a letter.
  [
    "·/·",
    () =>
      /((?:^ {0,8}|\b(?:as|with|use|try|is|are|mit|avec|con|com) |: )[a-z][\w.-]{1,30} \/ )(?=\S{0,60}(?:\d\d|[a-z]\d[a-z]))[^\s"'`]{7,64}[^\s"'`.,;)]/gm,
    isMadeUp,
  ],
  // A user and a password are given to a call, as in `login("me", "…")`.
  [
    "login( auth=( Auth( Credential getConnection(",
    () =>
      /((?:\.login|\bauth=|BasicAuth|(?:Network|Password|Plain)Credentials?|getConnection)\((?:(?<=Connection\()[^\n,]{1,200}, ?)?["'][^\s"']{1,80}["'], ?["'])(?![$<{])[^\r\n"']{4,200}/g,
  ],
  // A browser test types into the field for the password.
  [
    ").type( ).fill( _keys( Keys(",
    () =>
      /(pass(?:word|wd)[^\n()]{0,30}\){1,2}\.(?:type|fill|send_?keys)\(["'])(?![$<{])[^\r\n"']{4,200}/gi,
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
    const [some, others] = typeof cues === "string" ? [cues] : cues;
    if (!hasAny(readable, some) || others && !hasAny(readable, others)) continue;
    for (const { 0: whole, 1: kept = "", index } of readable.matchAll(pattern())) {
      if (isSecret?.(whole.slice(kept.length)) === false) continue;
      spans.push([index + kept.length, index + whole.length]);
    }
  }
  return spans;
}
