// Finds secrets that have no name, and are known by where they stand: in a key block, a URL, a
// header or a command. Each repeat in a pattern is bounded, or sure to end in a match.

import { hasAny, MARK, withoutTabs } from "./words.ts";

/** Matches the password after `option`, anywhere in a shell command that may run over several lines. */
function passwordOption(program: RegExp, option: RegExp): RegExp {
  const piece = /[^\n|;"']|(?<=\\\r?)\n|"[^"]{0,2000}"|'[^']{0,2000}'/;
  // The search stops at the program's next mention, so that no text is searched twice.
  const others = `(?:(?!${program.source})(?:${piece.source})){0,400}?(?<=\\s)`;
  const password =
    /(?![\s"'$<{[-])(?:(?<=["'](?:[^\s:"']{0,100}:)?)[^\r\n"']{1,200}(?=["'])|[^\s"'`]+)/;
  return new RegExp(`(${program.source}${others}${option.source})${password.source}`, "g");
}

/** A pattern's first group is the text before the secret, which is kept. */
const PLACES: [cues: string, pattern: () => RegExp][] = [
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
  [
    "curl",
    () => passwordOption(/\bcurl /, /(?:-[A-Za-z]{0,5}u ?|--user[ =])["']?[^\s:"']{0,100}:/),
  ],
  [
    "mysql mariadb",
    () => passwordOption(/\b(?:mysql|mariadb)[\w-]{0,9} (?=(?:\S{0,64} ){0,3}[-\\])/, /-p["']?/),
  ],
  [
    "mongo login",
    () =>
      passwordOption(
        /\b(?:mongo(?:sh|dump|restore)|(?:docker|podman|az|oc|registry) login) /,
        /-p ?["']?/,
      ),
  ],
  ["sshpass", () => /(sshpass -p ?["']?)(?![$[])(?:(?<=["'])[^\r\n"']{1,200}|[^\s"']+)/g],
  // A user and a password are given to a call, as in `login("me", "…")`.
  [
    "login( auth=( Auth( Credential",
    () =>
      /((?:\.login|\bauth=|BasicAuth|(?:Network|Password|Plain)Credentials?)\(["'][^\s"']{1,80}["'], ?["'])(?![$<{])[^\r\n"']{4,200}/g,
  ],
  ["redis-cli", () => passwordOption(/\bredis-cli /, /-a ["']?/)],
  ["sqlcmd", () => passwordOption(/\bsqlcmd /, /-P ?["']?/)],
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

/** Each place has one of these characters, or is a header's scheme. */
const ANY_PLACE = ": - / ~ ' \" Bearer";

export function redactKnownPlaces(text: string): string {
  if (!hasAny(text, ANY_PLACE)) return text;
  let clean = text;
  for (const [cues, pattern] of PLACES) {
    if (hasAny(clean, cues)) clean = redactMatches(clean, pattern());
  }
  return clean;
}

function redactMatches(text: string, pattern: RegExp): string {
  let clean = "";
  let copied = 0;
  for (const { 0: whole, 1: kept = "", index } of withoutTabs(text).matchAll(pattern)) {
    clean += text.slice(copied, index + kept.length) + MARK;
    copied = index + whole.length;
  }
  return clean + text.slice(copied);
}
