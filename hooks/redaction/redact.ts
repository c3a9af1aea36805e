// Finds secrets in text. Every pattern runs in linear time: each repeat is bounded, or sure to end
// in a match. Compiling all the patterns would double a prompt hook's cost, so each is compiled
// only if the text holds one of its cues, a few literal words.

const MARK = "[redacted]";

/** No pattern needs more text than this to know a secret. */
const LONGEST_LOOK_AHEAD = 17_000;

const ALPHANUMERIC = "[A-Za-z0-9]";

/** Tokens with a known prefix, with the alphabet and the least length of what follows it. */
const TOKENS: [prefixes: string, alphabet: string, length: number][] = [
  ["sk-ant- sk-proj- sk-svcacct- sk-admin- sk-or-", "[\\w-]", 16], // Anthropic, OpenAI
  ["sk- xai- shpat_ shpca_ shppa_ shpss_ vcp_ vci_ vca_ vcr_ vck_", ALPHANUMERIC, 20],
  ["sk_live_ sk_test_ rk_live_ rk_test_ whsec_", "\\w", 16], // Stripe
  ["ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", "\\w", 20],
  ["glpat- glrt- gldt- glptt- AIza GOCSPX- ya29.", "[\\w.-]", 20], // GitLab, Google
  ["AKIA ASIA ABIA ACCA", "[A-Z0-9]", 16], // AWS
  ["xoxa- xoxb- xoxe- xoxo- xoxp- xoxr- xoxs- xapp-", "[\\w-]", 10], // Slack
  ["npm_ hf_ gsk_ ntn_ lin_api_ dop_v1_ dapi", ALPHANUMERIC, 30],
  ["pypi-AgE tskey- dckr_pat_ figd_ glsa_ glc_ ops_ey hvs. hvb.", "[\\w+/=-]", 24],
  ["SG. eyJ", "[\\w.-]", 40], // SendGrid, JSON Web Tokens
];
// A token does not begin inside a word, though it may follow an escaped line break.
const WORD_START = "(?:(?<![A-Za-z0-9])|(?<=\\\\[nt]))";

/** Matches the password after `option`, anywhere in a shell command that may run over several lines. */
function passwordOption(program: RegExp, option: RegExp): RegExp {
  const piece = /[^\n|;"']|(?<=\\\r?)\n|"[^"]{0,2000}"|'[^']{0,2000}'/;
  // The search stops at the program's next mention, so that no text is searched twice.
  const others = `(?:(?!${program.source})(?:${piece.source})){0,400}?(?<=\\s)`;
  const password = /(?![\s"'$<{])(?:(?<=["'](?:[^\s:"']{0,100}:)?)[^\n"']{1,200}(?=["'])|[^\s"']+)/;
  return new RegExp(`(${program.source}${others}${option.source})${password.source}`, "g");
}

/** Secrets that are known by the text before them. That text is the first group, and is kept. */
const INTRODUCED: [cues: string, pattern: RegExp][] = [
  // A key block that has lost its last line is redacted as far as its base64 goes.
  [
    "PRIVATE",
    /()-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z0-9 ]{0,50}-----|(?:[\s\\n]{1,20}[\w+/=]{16}[\w+/=\s\\]*)?)/g,
  ],
  // This finds a URL's password. A colon after a drive letter or before a port does not begin one.
  [
    "://",
    /(:\/\/[^\s:/@"'[]{0,200}:)(?!\$\{|\$[A-Z_]{1,80}@|(?<=\/[A-Za-z]:)[/\\]|\d{1,5}["'`])(?:[^\s/]{1,200}|(?!\d{1,5}[/?#])[^\s@"]{1,200})(?=@[\w[])/g,
  ],
  ["curl", passwordOption(/\bcurl /, /(?:-[A-Za-z]{0,5}u ?|--user[ =])["']?[^\s:"']{0,100}:/)],
  [
    "mysql mariadb",
    passwordOption(/\b(?:mysql|mariadb)[\w-]{0,9} (?=(?:\S{0,64} ){0,3}[-\\])/, /-p["']?/),
  ],
  // In a header with no scheme or an unknown one, only a digit tells a key from a word.
  [
    "uthorization",
    /(\b[Aa]uthorization["']?: ?["']?(?:[A-Za-z-]{1,20} )?)(?=[\w+=-]{0,60}\d)[\w+=-]{16}[\w.~+/=-]*/g,
  ],
  ["hooks.slack.com", /(hooks\.slack\.com\/[a-z]{1,12}\/)[\w/]{20,200}/g],
  [
    "Bearer uthorization",
    /(\bBearer |\b[Aa]uthorization["']?: ?["']?(?:[Bb]asic|[Tt]oken|bearer) )(?=[\w.~+/-]{0,60}[\dA-Z=])[\w.~+/=-]{12}[\w.~+/=-]*/g,
  ],
];

const SECRET_NAMES = "pass secret token credential key";
const NAME =
  /(?:pass(?:word|wd|phrase)|(?<=_)pass|secret|token|credentials?|(?:api|access|account|private|secret|signing|encryption)[_-]?key)(?:_(?:base|value|\d))?/;
const PASSWORD = /^pass/i;
/** What joins a name to its value: in code, in prose, or after an option such as `--password`. */
const OPERATOR = /\\?["']?[ \t]{0,9}(?::=|=>|[:=])[ \t]{0,9}| is |(?<=--[a-z-]{5,30}) (?!-)/;
/** An `&` ends a value only where a query's next field, or another command, follows. */
const VALUE =
  /"[^"\n]{1,400}"|'[^'\n]{1,400}'|\\?["']?[^\s"'`,;&=\\][^\s"'`,;&\\]*(?:&(?![\w.-]{1,40}=)[^\s"'`,;&\\]+){0,9}/;

/** Values that only stand for a secret: variables and placeholders. */
const PLACEHOLDER = /^(?:\$[{(]|\$[\w./>:-]{1,200}[)\]}]?$|%(?:\(|\w{1,80}%|[sv]\b)|[<{[*]|\.\.\.)/;
/** Calls, indexes and generic types. */
const CALL = /^[A-Za-z_][\w.]{0,80}[([<](?:\D{0,200}|.{0,200}[)\]>])$/;
const MEMBER_PATH = /^[A-Za-z_]{1,40}\.[A-Za-z_.]{1,80}\W?$/;

/** Replaces whatever looks like a secret. Call it before cutting text, or a cut may hide one. */
export function redact(text: string): string {
  let clean = text;
  for (const [cues, pattern] of INTRODUCED) {
    if (hasAny(clean, cues)) clean = clean.replace(pattern, `$1${MARK}`);
  }
  for (const [prefixes, alphabet, length] of TOKENS) {
    if (!hasAny(clean, prefixes)) continue;
    const prefix = prefixes.replaceAll(".", "\\.").replaceAll(" ", "|");
    // `{length,}` would overflow the matcher's stack on a token of megabytes.
    const token = `${WORD_START}(?:${prefix})${alphabet}{${length}}${alphabet}*`;
    clean = clean.replace(new RegExp(token, "g"), MARK);
  }
  const mayAssign = (hasAny(clean, ": = --") || clean.includes(" is ")) &&
    hasAny(clean.toLowerCase(), SECRET_NAMES);
  if (!mayAssign) return clean;
  const assignment = [NAME, OPERATOR, VALUE].map(({ source }) => `(${source})`).join("");
  return clean.replace(new RegExp(assignment, "gi"), redactAssignment);
}

/** Redacts the first `length` characters, less a margin in which the cut may split a secret. */
export function redactStart(text: string, length: number): string {
  return redact(text.slice(0, length)).slice(0, -LONGEST_LOOK_AHEAD);
}

function hasAny(text: string, cues: string): boolean {
  return cues.split(" ").some((cue) => text.includes(cue));
}

function redactAssignment(whole: string, name: string, operator: string, value: string): string {
  const [, open = "", bare = "", close = ""] = /^(\\?["']?)([^]*?)(["']?)$/.exec(value) ?? [];
  const isReference = PLACEHOLDER.test(bare) || (open === "" && isCode(name, operator, bare));
  const isSecret = !isReference && holdsSecret(name, operator, bare, open !== "");
  return isSecret ? `${name}${operator}${open}${MARK}${close}` : whole;
}

/** Tells `password=self.password` and `token = reply.body` from `password=correct.horse`. */
function isCode(name: string, operator: string, value: string): boolean {
  if (!MEMBER_PATH.test(value)) return CALL.test(value);
  const isSetting = operator === "=" && isPasswordOrVariable(name);
  return !isSetting || hasAny(value.toLowerCase(), SECRET_NAMES);
}

function isPasswordOrVariable(name: string): boolean {
  return PASSWORD.test(name) || name === name.toUpperCase();
}

/** Tells `PASSWORD=hunter` and `token: 9f8e7d6c` from `token: string` and "the password is wrong". */
function holdsSecret(name: string, operator: string, value: string, quoted: boolean): boolean {
  const hasDigits = value.length >= (PASSWORD.test(name) ? 6 : 8) && /\d/.test(value);
  if (operator === " is ") return hasDigits && !/^token/i.test(name);
  if (hasDigits || (value.length >= 16 && (quoted || operator === "="))) return true;
  return value.length >= 4 && isPasswordOrVariable(name) && (quoted || operator === "=");
}
