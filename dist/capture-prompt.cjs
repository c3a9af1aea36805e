// capture 0.1.0, MIT licence. Generated from hooks/handlers/prompt.ts: do not edit.
"use strict";

// builtin:node:fs
var import_node_fs = require("node:fs");

// builtin:node:path
var import_node_path = require("node:path");

// hooks/support/errors.ts
function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
function errorCode(error) {
  return error?.code;
}

// hooks/support/files.ts
function ifPresent(action) {
  try {
    return action();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "")) return void 0;
    throw error;
  }
}
function readText(path) {
  return (0, import_node_fs.existsSync)(path) ? ifPresent(() => (0, import_node_fs.readFileSync)(path, "utf8")) : void 0;
}
function fileSize(path) {
  return path !== void 0 && (0, import_node_fs.existsSync)(path) ? ifPresent(() => (0, import_node_fs.statSync)(path).size) : void 0;
}
function listDirectory(path) {
  return (0, import_node_fs.existsSync)(path) && ifPresent(() => (0, import_node_fs.readdirSync)(path)) || [];
}
function readTail(path, maxBytes) {
  if (!(0, import_node_fs.existsSync)(path)) return void 0;
  const fd = (0, import_node_fs.openSync)(path, import_node_fs.constants.O_RDONLY | import_node_fs.constants.O_NONBLOCK);
  try {
    const stats = (0, import_node_fs.fstatSync)(fd);
    if (!stats.isFile()) return void 0;
    const offset = Math.max(0, stats.size - maxBytes);
    const bytes = Buffer.allocUnsafe(stats.size - offset);
    return { bytes: bytes.subarray(0, (0, import_node_fs.readSync)(fd, bytes, 0, bytes.length, offset)), offset };
  } finally {
    (0, import_node_fs.closeSync)(fd);
  }
}
function makePrivateDirectory(path) {
  if (!(0, import_node_fs.existsSync)(path)) (0, import_node_fs.mkdirSync)(path, { recursive: true, mode: 448 });
}
function writePrivate(path, text2, flag2 = "w") {
  makePrivateDirectory((0, import_node_path.dirname)(path));
  (0, import_node_fs.writeFileSync)(path, text2, { flag: flag2, mode: 384 });
}

// hooks/episodes/held_briefings.ts
function heldPath(store, id = "") {
  return `${store.directory}/briefings/${id}`;
}
function takeBriefing(store, id) {
  const path = heldPath(store, id);
  const output = readText(path);
  if (!output) return void 0;
  return ifPresent(() => {
    (0, import_node_fs.unlinkSync)(path);
    return output;
  });
}

// hooks/support/hash.ts
function shortHash(...parts) {
  const input = parts.join("\0");
  let high = 2166136261;
  let low = 2654435769;
  for (let index = 0; index < input.length; index++) {
    high = scramble(high ^ input.charCodeAt(index));
    low = scramble(low + high + index);
  }
  return hex(scramble(high + low)) + hex(low);
}
function scramble(word2) {
  const spread = Math.imul(word2 ^ word2 >>> 16, 2246822507);
  const mixed = Math.imul(spread ^ spread >>> 13, 3266489909);
  return mixed ^ mixed >>> 16;
}
function hex(word2) {
  return (word2 >>> 0).toString(16).padStart(8, "0");
}

// hooks/support/time.ts
var MINUTE_MS = 6e4;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;
function isoTime(ms) {
  const date = new Date(ms);
  const pad = (part, width = 2) => `${part}`.padStart(width, "0");
  return `${date.getUTCFullYear()}-${pad(date.getUTCMonth() + 1)}-${pad(date.getUTCDate())}T${pad(date.getUTCHours())}:${pad(date.getUTCMinutes())}:${pad(date.getUTCSeconds())}.${pad(date.getUTCMilliseconds(), 3)}Z`;
}
function now() {
  return isoTime(Date.now());
}
function msSince(time2) {
  return Date.now() - Date.parse(time2);
}
function later(first, second) {
  return second !== void 0 && second > first ? second : first;
}
function sleep(ms) {
  return new Promise((resolve2) => setTimeout(resolve2, ms));
}

// hooks/episodes/episode.ts
var CONTEXT_FIELDS = [
  "worktree",
  "cwd",
  "branch",
  "head",
  "transcript",
  "headless",
  "textOff"
];
var ECHO_WINDOW_MS = 6e4;
var ECHO_LOOKBACK = 200;
function foldEpisode(id, records) {
  const [first] = records;
  if (first === void 0) return void 0;
  const opened = records.find((record) => record.type === "opened") ?? { type: "opened", at: first.at, provider: "manual", session: id };
  const episode = {
    id,
    opened,
    lastSeenAt: opened.at,
    starts: [],
    briefings: [],
    prompts: [],
    compactions: [],
    checkpoints: [],
    notes: []
  };
  for (const record of records) applyRecord(episode, record);
  episode.starts = withoutEchoes(episode.starts, (start) => start.occasion);
  episode.prompts = withoutEchoes(episode.prompts, (prompt) => prompt.text);
  episode.briefings = withoutEchoes(episode.briefings);
  episode.compactions = withoutEchoes(episode.compactions);
  return episode;
}
function applyRecord(episode, record) {
  switch (record.type) {
    case "opened":
    case "moved":
      return absorb(episode, record);
    case "started":
      episode.starts.push(record);
      return absorb(episode, { at: record.at });
    case "prompt":
      episode.prompts.push(record);
      return absorb(episode, { at: record.at });
    case "briefed":
      episode.briefings.push(record);
      return;
    case "note":
      episode.notes.push(record);
      return;
    case "compacted":
      episode.compactions.push(record);
      return absorb(episode, { at: record.at });
    case "checkpoint":
      if (repeatsLastCheckpoint(episode, record)) return;
      episode.checkpoints.push(bodyOf(record));
      return absorb(episode, { at: record.at, branch: record.branch, head: record.head });
    case "ended":
      if (!supersedes(record, episode.ended)) return;
      episode.ended = record;
      episode.continuation = void 0;
      if (record.outcome === "ended") absorb(episode, record);
      return;
    case "continuation":
      episode.continuation = bodyOf(record);
      return;
    case "sealed":
      episode.sealed = record;
      return;
  }
}
function supersedes({ outcome }, known) {
  return known === void 0 || known.outcome === "interrupted" && outcome === "ended";
}
function repeatsLastCheckpoint(episode, checkpoint) {
  const state = ({ trigger, branch, head, files, missingFiles, ...counts }) => JSON.stringify([
    [trigger, branch, head, files.toSorted(), missingFiles],
    [counts.fileCount, counts.uncommittedCount]
  ]);
  const last = episode.checkpoints.at(-1);
  return last !== void 0 && state(last) === state(checkpoint);
}
function absorb(episode, record) {
  for (const field of CONTEXT_FIELDS) {
    if (record[field] !== void 0) Object.assign(episode, { [field]: record[field] });
  }
  episode.lastSeenAt = later(episode.lastSeenAt, record.at);
}
function bodyOf(record) {
  const { type: _type, v: _version, ...body } = record;
  return body;
}
function withoutEchoes(records, likeness = () => "") {
  if (records.every(({ via }) => via === records[0]?.via)) return records;
  const events = [];
  for (const record of records) {
    const event = events.slice(-ECHO_LOOKBACK).find(
      ({ record: earlier, reporters }) => !reporters.includes(record.via) && likeness(earlier) === likeness(record) && Date.parse(record.at) - Date.parse(earlier.at) < ECHO_WINDOW_MS
    );
    if (event) event.reporters.push(record.via);
    else events.push({ record, reporters: [record.via] });
  }
  return events.map(({ record }) => record);
}

// hooks/support/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function asText(value) {
  return typeof value === "string" && value !== "" ? value : void 0;
}
function parseObject(text2) {
  try {
    const value = JSON.parse(text2);
    return isObject(value) ? value : void 0;
  } catch {
    return void 0;
  }
}

// hooks/support/shape.ts
var text = (value) => typeof value === "string";
var number = (value) => typeof value === "number";
var flag = (value) => typeof value === "boolean";
var time = (value) => text(value) && value.length === 24 && value[10] === "T" && !Number.isNaN(Date.parse(value));
function oneOf(...choices) {
  return (value) => choices.includes(value);
}
function word(value) {
  return text(value);
}
function optional(check) {
  return (value) => value === void 0 || check(value);
}
function nullable(check) {
  return (value) => value === null || check(value);
}
function list(check) {
  return (value) => Array.isArray(value) && value.every(check);
}
function shape(fields) {
  return (value) => {
    if (!isObject(value)) return false;
    for (const name in fields) if (!fields[name](value[name])) return false;
    return true;
  };
}

// hooks/episodes/records.ts
var FORMAT_VERSION = 1;

// hooks/episodes/record_checks.ts
var context = {
  worktree: optional(text),
  cwd: optional(text),
  branch: optional(nullable(text)),
  head: optional(nullable(text)),
  transcript: optional(text),
  headless: optional(flag),
  textOff: optional(flag)
};
var timing = { ms: number, budgetMs: number };
var changes = {
  commits: list(shape({ hash: text, subject: text })),
  commitCount: number,
  files: list(text),
  fileCount: number
};
var BODIES = {
  opened: shape({
    ...context,
    provider: text,
    session: text,
    previous: optional(text),
    client: optional(shape({ pid: number, startTicks: optional(text) })),
    transcriptOffset: optional(number)
  }),
  started: shape({ ...timing, via: text, occasion: text }),
  moved: shape(context),
  briefed: shape({ via: text, pid: number, from: optional(text) }),
  prompt: shape({ ...timing, via: text, text, cut: optional(flag) }),
  compacted: shape({
    ...timing,
    via: text,
    failures: list(shape({ step: text, kind: word, detail: text }))
  }),
  checkpoint: shape({
    ...changes,
    at: time,
    trigger: word,
    branch: nullable(text),
    head: nullable(text),
    missingFiles: list(text),
    uncommittedCount: number
  }),
  note: shape({ text, branch: context.branch, worktree: context.worktree }),
  ended: shape({
    ...context,
    outcome: oneOf("ended", "interrupted"),
    reason: nullable(text),
    pid: number,
    budgetMs: number
  }),
  continuation: shape({
    ...changes,
    at: time,
    goal: nullable(text),
    latestPrompts: list(text),
    lastAnswer: nullable(text),
    failedCommands: list(shape({ command: text, exitCode: number, output: text })),
    tasks: list(shape({ text, status: word })),
    summary: nullable(text),
    model: nullable(text),
    tokens: nullable(shape({ input: number, output: number })),
    transcript: shape({
      status: word,
      truncated: flag
    }),
    weight: oneOf("work", "minor", "none"),
    lastActiveAt: time,
    continues: nullable(text),
    completedLater: optional(flag)
  }),
  sealed: shape({
    ...timing,
    budgetSetBy: text,
    reserveMs: number,
    steps: list(shape({
      step: text,
      startMs: number,
      ms: number,
      status: word,
      detail: optional(text)
    }))
  })
};
function isRecord(line) {
  const type = line.type;
  return line.v === FORMAT_VERSION && text(type) && Object.hasOwn(BODIES, type) && time(line.at) && BODIES[type](line);
}

// hooks/episodes/journal.ts
var RECORD_START = '{"v":';
var PROMPT_START = `${RECORD_START}${FORMAT_VERSION},"type":"prompt"`;
var NEWLINE = 10;
function appendRecords(path, records, { sync = false } = {}) {
  const create = records[0]?.type === "opened" ? import_node_fs.constants.O_CREAT : 0;
  const fd = (0, import_node_fs.openSync)(path, import_node_fs.constants.O_RDWR | import_node_fs.constants.O_APPEND | create, 384);
  try {
    const lines = records.map(
      ({ type, at, ...body }) => JSON.stringify({ v: FORMAT_VERSION, type, at, ...body }) + "\n"
    );
    const bytes = Buffer.from((endsMidLine(fd) ? "\n" : "") + lines.join(""));
    if ((0, import_node_fs.writeSync)(fd, bytes) < bytes.length) throw new Error("ENOSPC: a record was cut short");
    if (sync) (0, import_node_fs.fdatasyncSync)(fd);
  } finally {
    (0, import_node_fs.closeSync)(fd);
  }
}
function endsMidLine(fd) {
  const { size } = (0, import_node_fs.fstatSync)(fd);
  const last = new Uint8Array(1);
  return size > 0 && (0, import_node_fs.readSync)(fd, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}
function readRecords(path, { skipPrompts } = {}) {
  const records = [];
  for (const line of readText(path)?.split("\n") ?? []) {
    if (line === "" || skipPrompts && line.startsWith(PROMPT_START)) continue;
    const value = parseObject(line) ?? parseObject(line.slice(line.lastIndexOf(RECORD_START)));
    if (value && isRecord(value)) records.push(value);
  }
  return records;
}

// hooks/episodes/sessions.ts
function firstEpisodeId({ provider, session }) {
  return shortHash(provider, session);
}
function nextEpisodeId(id) {
  return shortHash("after", id);
}
function latestEpisode(store, session, options) {
  const first = firstEpisodeId(session);
  let id = store.catalog.latestOf(first) ?? first;
  while (store.has(nextEpisodeId(id))) id = nextEpisodeId(id);
  return store.read(id, options);
}
function draftEpisode(store, opened) {
  const first = firstEpisodeId(opened);
  const id = opened.previous ? nextEpisodeId(opened.previous) : store.catalog.latestOf(first) ?? first;
  return foldEpisode(id, [opened]);
}
function openEpisode(store, { id, opened }) {
  store.create();
  store.catalog.markUnsettled(id);
  store.catalog.addOpening({ at: opened.at, id });
  appendRecords(store.journalPath(id), [opened]);
  if (opened.previous) store.catalog.setLatest(firstEpisodeId(opened), id);
}

// hooks/support/text.ts
function keepStart(text2, length) {
  if (text2.length <= length) return text2;
  return text2.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "") + "\u2026";
}
function keepEnd(text2, length) {
  if (text2.length <= length) return text2;
  return "\u2026" + text2.slice(text2.length - length + 1).replace(/^[\udc00-\udfff]/, "");
}
function keepEnds(text2, length) {
  if (text2.length <= length) return text2;
  const start = Math.ceil(length * 0.6);
  return `${keepStart(text2, start)} ${keepEnd(text2, length - start).slice(1)}`;
}

// hooks/episodes/redaction.ts
var MARK = "[redacted]";
var LONGEST_LOOK_AHEAD = 17e3;
var ALPHANUMERIC = "[A-Za-z0-9]";
var TOKENS = [
  ["sk-ant- sk-proj- sk-svcacct- sk-admin- sk-or-", "[\\w-]", 16],
  // Anthropic, OpenAI
  ["sk- xai- shpat_ shpca_ shppa_ shpss_ vcp_ vci_ vca_ vcr_ vck_", ALPHANUMERIC, 20],
  ["sk_live_ sk_test_ rk_live_ rk_test_ whsec_", "\\w", 16],
  // Stripe
  ["ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", "\\w", 20],
  ["glpat- glrt- gldt- glptt- AIza GOCSPX- ya29.", "[\\w.-]", 20],
  // GitLab, Google
  ["AKIA ASIA ABIA ACCA", "[A-Z0-9]", 16],
  // AWS
  ["xoxa- xoxb- xoxe- xoxo- xoxp- xoxr- xoxs- xapp-", "[\\w-]", 10],
  // Slack
  ["npm_ hf_ gsk_ ntn_ lin_api_ dop_v1_ dapi", ALPHANUMERIC, 30],
  ["pypi-AgE tskey- dckr_pat_ figd_ glsa_ glc_ ops_ey hvs. hvb.", "[\\w+/=-]", 24],
  ["SG. eyJ", "[\\w.-]", 40]
  // SendGrid, JSON Web Tokens
];
var WORD_START = "(?:(?<![A-Za-z0-9])|(?<=\\\\[nt]))";
function passwordOption(program, option) {
  const piece = /[^\n|;"']|(?<=\\\r?)\n|"[^"]{0,2000}"|'[^']{0,2000}'/;
  const others = `(?:(?!${program.source})(?:${piece.source})){0,400}?(?<=\\s)`;
  const password = /(?![\s"'$<{])(?:(?<=["'](?:[^\s:"']{0,100}:)?)[^\n"']{1,200}(?=["'])|[^\s"']+)/;
  return new RegExp(`(${program.source}${others}${option.source})${password.source}`, "g");
}
var INTRODUCED = [
  // A block whose end is missing goes as far as its base64 does.
  [
    "PRIVATE",
    /()-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z0-9 ]{0,50}-----|(?:[\s\\n]{1,20}[\w+/=]{16}[\w+/=\s\\]*)?)/g
  ],
  // Neither a drive letter nor a port begins a password.
  [
    "://",
    /(:\/\/[^\s:/@"'[]{0,200}:)(?!\$\{|\$[A-Z_]{1,80}@|(?<=\/[A-Za-z]:)[/\\]|\d{1,5}["'`])(?:[^\s/]{1,200}|(?!\d{1,5}[/?#])[^\s@"]{1,200})(?=@[\w[])/g
  ],
  ["curl", passwordOption(/\bcurl /, /(?:-[A-Za-z]{0,5}u ?|--user[ =])["']?[^\s:"']{0,100}:/)],
  [
    "mysql mariadb",
    passwordOption(/\b(?:mysql|mariadb)[\w-]{0,9} (?=(?:\S{0,64} ){0,3}[-\\])/, /-p["']?/)
  ],
  // With no scheme, or one of the service's own, only a digit tells a key from a word.
  [
    "uthorization",
    /(\b[Aa]uthorization["']?: ?["']?(?:[A-Za-z-]{1,20} )?)(?=[\w+=-]{0,60}\d)[\w+=-]{16}[\w.~+/=-]*/g
  ],
  ["hooks.slack.com", /(hooks\.slack\.com\/[a-z]{1,12}\/)[\w/]{20,200}/g],
  [
    "Bearer uthorization",
    /(\bBearer |\b[Aa]uthorization["']?: ?["']?(?:[Bb]asic|[Tt]oken|bearer) )(?=[\w.~+/-]{0,60}[\dA-Z=])[\w.~+/=-]{12}[\w.~+/=-]*/g
  ]
];
var SECRET_NAMES = "pass secret token credential key";
var NAME = /(?:pass(?:word|wd|phrase)|(?<=_)pass|secret|token|credentials?|(?:api|access|account|private|secret|signing|encryption)[_-]?key)(?:_(?:base|value|\d))?/;
var PASSWORD = /^pass/i;
var OPERATOR = /\\?["']?[ \t]{0,9}(?::=|=>|[:=])[ \t]{0,9}| is |(?<=--[a-z-]{5,30}) (?!-)/;
var VALUE = /"[^"\n]{1,400}"|'[^'\n]{1,400}'|\\?["']?[^\s"'`,;&=\\][^\s"'`,;&\\]*(?:&(?![\w.-]{1,40}=)[^\s"'`,;&\\]+){0,9}/;
var PLACEHOLDER = /^(?:\$[{(]|\$[\w./>:-]{1,200}[)\]}]?$|%(?:\(|\w{1,80}%|[sv]\b)|[<{[*]|\.\.\.)/;
var CALL = /^[A-Za-z_][\w.]{0,80}[([<](?:\D{0,200}|.{0,200}[)\]>])$/;
var MEMBER_PATH = /^[A-Za-z_]{1,40}\.[A-Za-z_.]{1,80}\W?$/;
function redact(text2) {
  let clean = text2;
  for (const [cues, pattern] of INTRODUCED) {
    if (hasAny(clean, cues)) clean = clean.replace(pattern, `$1${MARK}`);
  }
  for (const [prefixes, alphabet, length] of TOKENS) {
    if (!hasAny(clean, prefixes)) continue;
    const prefix = prefixes.replaceAll(".", "\\.").replaceAll(" ", "|");
    const token = `${WORD_START}(?:${prefix})${alphabet}{${length}}${alphabet}*`;
    clean = clean.replace(new RegExp(token, "g"), MARK);
  }
  const mayAssign = (hasAny(clean, ": = --") || clean.includes(" is ")) && hasAny(clean.toLowerCase(), SECRET_NAMES);
  if (!mayAssign) return clean;
  const assignment = [NAME, OPERATOR, VALUE].map(({ source }) => `(${source})`).join("");
  return clean.replace(new RegExp(assignment, "gi"), redactAssignment);
}
function redactStart(text2, length) {
  return redact(text2.slice(0, length)).slice(0, -LONGEST_LOOK_AHEAD);
}
function hasAny(text2, cues) {
  return cues.split(" ").some((cue) => text2.includes(cue));
}
function redactAssignment(whole, name, operator, value) {
  const [, open3 = "", bare = "", close2 = ""] = /^(\\?["']?)([^]*?)(["']?)$/.exec(value) ?? [];
  const isReference = PLACEHOLDER.test(bare) || open3 === "" && isCode(name, operator, bare);
  const isSecret = !isReference && holdsSecret(name, operator, bare, open3 !== "");
  return isSecret ? `${name}${operator}${open3}${MARK}${close2}` : whole;
}
function isCode(name, operator, value) {
  if (!MEMBER_PATH.test(value)) return CALL.test(value);
  const isSetting = operator === "=" && isPasswordOrVariable(name);
  return !isSetting || hasAny(value.toLowerCase(), SECRET_NAMES);
}
function isPasswordOrVariable(name) {
  return PASSWORD.test(name) || name === name.toUpperCase();
}
function holdsSecret(name, operator, value, quoted) {
  const hasDigits = value.length >= (PASSWORD.test(name) ? 6 : 8) && /\d/.test(value);
  if (operator === " is ") return hasDigits && !/^token/i.test(name);
  if (hasDigits || value.length >= 16 && (quoted || operator === "=")) return true;
  return value.length >= 4 && isPasswordOrVariable(name) && (quoted || operator === "=");
}

// hooks/episodes/stored_text.ts
var MAX_WHOLE_BYTES = 256 << 10;
var CUT_MARK = "\n[cut: the rest was over 256 KB]";
var MAX_REDACTED = 4 * MAX_WHOLE_BYTES;
function storedWhole(raw) {
  const isHuge = raw.length > MAX_REDACTED;
  const text2 = isHuge ? redactStart(raw, MAX_REDACTED) : redact(raw);
  if (!isHuge && Buffer.byteLength(text2) <= MAX_WHOLE_BYTES) return { text: text2 };
  const bytes = Buffer.from(text2.slice(0, MAX_WHOLE_BYTES));
  const kept = bytes.toString("utf8", 0, MAX_WHOLE_BYTES - CUT_MARK.length);
  return { text: kept.replace(/\ufffd$/, "") + CUT_MARK, cut: true };
}
function storedExcerpt(raw, length) {
  return keepEnds(redact(raw.trim()), length);
}

// builtin:node:process
var node_process_default = process;

// hooks/support/environment.ts
function userDirectory(variable, fallback) {
  const { env } = node_process_default;
  return env[variable] || (0, import_node_path.join)(env.HOME || env.USERPROFILE || "/nonexistent", fallback);
}
function numberFromEnv(variable) {
  const value = node_process_default.env[variable]?.trim();
  return value && Number(value) >= 0 ? Number(value) : void 0;
}
function hooksAreDisabled() {
  return /^(1|true|yes|on)$/i.test(node_process_default.env.CAPTURE_DISABLE ?? "");
}
function promptsAreOff() {
  return /^(off|0|false|no)$/i.test(node_process_default.env.CAPTURE_PROMPTS ?? "");
}

// hooks/timeouts.ts
var TIMEOUTS = {
  "claude-code": {
    prompt: { event: "UserPromptSubmit", timeoutMs: 1e4, defaultMs: 3e4 },
    start: { event: "SessionStart", timeoutMs: 1e4, defaultMs: 6e5 },
    compact: { event: "PreCompact", timeoutMs: 2e4, defaultMs: 6e5 },
    end: { event: "SessionEnd", timeoutMs: 1e4, defaultMs: 1500, capMs: 6e4 }
  },
  codex: {
    prompt: { event: "UserPromptSubmit", timeoutMs: 1e4, defaultMs: 6e5 },
    start: { event: "SessionStart", timeoutMs: 1e4, defaultMs: 6e5 },
    compact: { event: "PreCompact", timeoutMs: 2e4, defaultMs: 6e5 },
    end: { event: "SessionEnd", timeoutMs: 3e3, defaultMs: 1e3, capMs: 3e3 }
  },
  gemini: {
    prompt: { event: "BeforeAgent", timeoutMs: 1e4, defaultMs: 6e4 },
    start: { event: "SessionStart", timeoutMs: 1e4, defaultMs: 6e4 },
    compact: { event: "PreCompress", timeoutMs: 2e4, defaultMs: 6e4 },
    end: { event: "SessionEnd", timeoutMs: 1e4, defaultMs: 6e4 }
  },
  copilot: {
    prompt: { event: "userPromptSubmitted", timeoutMs: 1e4, defaultMs: 3e4 },
    start: { event: "sessionStart", timeoutMs: 1e4, defaultMs: 3e4 },
    compact: { event: "preCompact", timeoutMs: 2e4, defaultMs: 3e4 },
    end: { event: "sessionEnd", timeoutMs: 1e4, defaultMs: 3e4, exitLimitMs: 1500 }
  }
};
var PROVIDERS = Object.keys(TIMEOUTS);
function isProvider(name) {
  return Object.hasOwn(TIMEOUTS, name);
}
function grantedMs(row, declaredMs = row.timeoutMs) {
  return Math.min(declaredMs, row.capMs ?? Infinity, row.exitLimitMs ?? Infinity);
}

// hooks/providers/protocol.ts
var MAX_SESSION_ID_LENGTH = 512;
var OCCASIONS = ["resume", "fork", "clear", "compact"];
var INJECTED = /^\s*(?:<task-notification>|<system_notification>|\[SYSTEM NOTIFICATION)/;
function personsPrompt(value) {
  return typeof value === "string" && !INJECTED.test(value) ? value : void 0;
}
function commonFields(provider, payload) {
  const session = asText(payload.session_id ?? payload.sessionId);
  if (session === void 0) throw new Error("the payload names no session");
  if (session.length > MAX_SESSION_ID_LENGTH) {
    throw new Error(`the session id is over ${MAX_SESSION_ID_LENGTH} characters long`);
  }
  return {
    provider,
    session,
    cwd: asText(payload.cwd),
    transcript: asText(payload.transcript_path ?? payload.transcriptPath),
    occasion: OCCASIONS.find((occasion) => occasion === payload.source) ?? "new",
    prompt: personsPrompt(payload.prompt),
    reason: asText(payload.reason)
  };
}
function contextOutput(hookEventName, briefing) {
  return { hookSpecificOutput: { hookEventName, additionalContext: briefing.text } };
}

// hooks/providers/claude_code/protocol.ts
var claudeCodeProtocol = {
  title: "Claude Code",
  sessionVariable: "CLAUDE_CODE_SESSION_ID",
  // Variables alone cannot tell: one client may be running inside another's shell.
  caller(payload) {
    if ("cursor_version" in payload) return "unsupported";
    if (!("timestamp" in payload)) return "claude-code";
    if (node_process_default.env.COPILOT_CLI) return "copilot";
    return node_process_default.env.CLAUDE_PID ? "claude-code" : "unsupported";
  },
  read: (payload) => ({
    ...commonFields("claude-code", payload),
    projectDir: node_process_default.env.CLAUDE_PROJECT_DIR || void 0,
    clientPid: numberFromEnv("CLAUDE_PID"),
    headless: node_process_default.env.CLAUDE_CODE_SESSION_ATTENDED === "0"
  }),
  output: (briefing, moment) => ({
    ...contextOutput(TIMEOUTS["claude-code"][moment].event, briefing),
    systemMessage: briefing.notice
  })
};

// hooks/providers/codex/protocol.ts
var codexProtocol = {
  title: "Codex",
  sessionVariable: "CODEX_THREAD_ID",
  // A shared daemon runs the end hook 60 s after an interactive quit.
  endsLate: true,
  read: (payload) => ({ ...commonFields("codex", payload), clientPid: node_process_default.ppid }),
  // No line for the person: Codex shows a systemMessage as a warning.
  output: (briefing, moment) => contextOutput(TIMEOUTS.codex[moment].event, briefing)
};

// hooks/providers/copilot/protocol.ts
function copilotHome() {
  return userDirectory("COPILOT_HOME", ".copilot");
}
function transcriptOf(session) {
  if (!/^[\w-]+$/.test(session)) return void 0;
  return (0, import_node_path.join)(copilotHome(), "session-state", session, "events.jsonl");
}
var copilotProtocol = {
  title: "Copilot CLI",
  sessionVariable: "COPILOT_AGENT_SESSION_ID",
  read(payload) {
    const event = commonFields("copilot", payload);
    return {
      ...event,
      transcript: event.transcript ?? transcriptOf(event.session),
      clientPid: node_process_default.ppid,
      // An interactive session ends with `user_exit`.
      headless: event.reason === "complete"
    };
  },
  output: (briefing) => ({ additionalContext: briefing.text })
};

// hooks/providers/gemini/protocol.ts
var HOOK_CONTEXT = /^(?:<hook_context>[^]*?<\/hook_context>\s*)+/;
function withoutHookContext(prompt) {
  return prompt.replace(HOOK_CONTEXT, "");
}
var geminiProtocol = {
  title: "Gemini CLI",
  deafAtStart: ["clear"],
  read(payload) {
    const event = commonFields("gemini", payload);
    const typed = event.prompt && withoutHookContext(event.prompt);
    return {
      ...event,
      clientPid: node_process_default.ppid,
      prompt: personsPrompt(typed),
      // Only a headless run puts start output in front of the prompt.
      headless: typed !== event.prompt,
      // An automatic PreCompress comes before every model request, compressing or not.
      routine: payload.trigger === "auto"
    };
  },
  output: (briefing, moment) => ({
    ...contextOutput(TIMEOUTS.gemini[moment].event, briefing),
    systemMessage: briefing.notice
  })
};

// hooks/providers/protocols.ts
var PROTOCOLS = {
  "claude-code": claudeCodeProtocol,
  codex: codexProtocol,
  gemini: geminiProtocol,
  copilot: copilotProtocol
};
function readEvent(host, payload) {
  const caller = PROTOCOLS[host].caller?.(payload) ?? host;
  return caller === "unsupported" ? void 0 : PROTOCOLS[caller].read(payload);
}

// hooks/git/repository.ts
var REFLOG_TAIL_BYTES = 64 << 10;
var COMMIT = /^[0-9a-f]{40,64}$/;
function isCommit(text2) {
  return COMMIT.test(text2 ?? "");
}
function* ancestors(directory) {
  let current = (0, import_node_path.resolve)(directory);
  while (!(0, import_node_fs.existsSync)(current)) current = (0, import_node_path.dirname)(current);
  current = import_node_fs.realpathSync.native(current);
  for (; current !== (0, import_node_path.dirname)(current); current = (0, import_node_path.dirname)(current)) yield current;
  yield current;
}
function findRepository(directory) {
  for (const root of ancestors(directory)) {
    const gitDir = gitDirOf(root);
    if (gitDir === void 0) continue;
    const common = readLine((0, import_node_path.join)(gitDir, "commondir"));
    return { root, gitDir, commonDir: common ? (0, import_node_path.resolve)(gitDir, common) : gitDir };
  }
}
function mainCheckout({ root, commonDir }) {
  return (0, import_node_path.basename)(commonDir) === ".git" ? (0, import_node_path.dirname)(commonDir) : root;
}
function gitDirOf(root) {
  const dotGit = (0, import_node_path.join)(root, ".git");
  if (!(0, import_node_fs.existsSync)(dotGit)) return void 0;
  if ((0, import_node_fs.existsSync)((0, import_node_path.join)(dotGit, "HEAD"))) return dotGit;
  const linked = (0, import_node_fs.statSync)(dotGit).isFile() && after("gitdir: ", readLine(dotGit));
  return linked && (0, import_node_fs.existsSync)((0, import_node_path.resolve)(root, linked)) ? (0, import_node_path.resolve)(root, linked) : void 0;
}
function readBranch({ gitDir }) {
  const ref = after("ref: ", readLine((0, import_node_path.join)(gitDir, "HEAD"))) ?? readLine((0, import_node_path.join)(gitDir, "rebase-merge", "head-name")) ?? readLine((0, import_node_path.join)(gitDir, "rebase-apply", "head-name"));
  const branch = after("refs/heads/", ref) ?? null;
  return branch === ".invalid" ? void 0 : branch;
}
function readHead(repository) {
  const branch = readBranch(repository);
  if (branch === void 0) return void 0;
  const head = readLine((0, import_node_path.join)(repository.gitDir, "HEAD"));
  const ref = after("ref: ", head);
  const commit = ref === void 0 ? head : readRef(repository.commonDir, ref);
  return commit === null || isCommit(commit) ? { branch, commit } : void 0;
}
function readRef(commonDir, ref) {
  const loose = readLine((0, import_node_path.join)(commonDir, ref));
  if (loose !== void 0) return loose;
  const packed = readText((0, import_node_path.join)(commonDir, "packed-refs")) ?? "";
  const end = packed.indexOf(` ${ref}
`);
  return end < 0 ? null : packed.slice(packed.lastIndexOf("\n", end) + 1, end);
}
function readLine(path) {
  return readText(path)?.trimEnd();
}
function after(prefix, text2) {
  return text2?.startsWith(prefix) ? text2.slice(prefix.length) : void 0;
}

// hooks/handlers/context.ts
function headOf({ place: { repository } }) {
  return repository && readHead(repository);
}
function contextOf({ event, place }, head) {
  return {
    worktree: place.root,
    cwd: event.cwd,
    branch: head?.branch,
    head: head?.commit,
    transcript: event.transcript,
    headless: event.headless || void 0,
    textOff: promptsAreOff() || void 0
  };
}
function changesTo(episode, context2) {
  const changed = CONTEXT_FIELDS.filter(
    (field) => context2[field] !== void 0 && context2[field] !== episode[field]
  );
  return Object.fromEntries(changed.map((field) => [field, context2[field]]));
}
function movedTo(episode, context2) {
  const changes2 = changesTo(episode, context2);
  return Object.keys(changes2).length > 0 ? [{ type: "moved", at: now(), ...changes2 }] : [];
}

// hooks/budget/deadline.ts
function elapsedMs() {
  return node_process_default.uptime() * 1e3;
}

// hooks/support/runtime.ts
function currentRuntime() {
  return node_process_default.versions.deno ? "deno" : "node";
}

// hooks/handlers/hook.ts
function tableBudgetMs({ event, moment }) {
  return grantedMs(TIMEOUTS[event.provider][moment]);
}
function viaOf({ host, scope }) {
  return `${host} ${scope} ${currentRuntime()}`;
}
function signature(hook) {
  return { via: viaOf(hook), ms: Math.round(elapsedMs()), budgetMs: tableBudgetMs(hook) };
}

// hooks/budget/child.ts
var MAX_OUTPUT_BYTES = 64 << 20;

// hooks/episodes/client.ts
var SILENCE_LIMIT_MS = 12 * HOUR_MS;
function identifyClient(pid) {
  if (pid === void 0 || !Number.isInteger(pid) || pid <= 1) return void 0;
  return { pid, startTicks: readProcess(pid)?.startTicks };
}
function readProcess(pid) {
  try {
    const stat2 = (0, import_node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8");
    const fields = stat2.slice(stat2.lastIndexOf(")") + 2).split(" ");
    return { state: fields[0], startTicks: fields[19] };
  } catch {
    return void 0;
  }
}

// hooks/episodes/withheld.ts
function markPath(store, { opened }) {
  return `${store.directory}/withheld/${firstEpisodeId(opened)}`;
}
function withheldBefore(store, episode) {
  return readText(markPath(store, episode)) || void 0;
}
function withholdBefore(store, episode, time2) {
  writePrivate(markPath(store, episode), later(time2, withheldBefore(store, episode)));
}

// hooks/bundles.ts
var SCOPES = ["local", "project", "user"];
var PROJECT_BUNDLES = ".capture";

// hooks/episodes/place.ts
function userStateDirectory() {
  return (0, import_node_path.join)(userDirectory("XDG_STATE_HOME", ".local/state"), "capture");
}
function findPlace(directory, stores = node_process_default.env.CAPTURE_STORE_DIR ?? "") {
  const repository = findRepository(directory);
  const root = repository?.root ?? projectRoot(directory);
  const store = (0, import_node_path.isAbsolute)(stores) ? (0, import_node_path.join)(stores, shortHash(repository ? mainCheckout(repository) : root)) : repository ? (0, import_node_path.join)(repository.commonDir, "capture") : storeOutsideGit(root);
  return { root, repository, store };
}
function storeOutsideGit(root) {
  return (0, import_node_path.join)(userStateDirectory(), "projects", shortHash(root));
}
function projectRoot(directory) {
  const candidates = (0, import_node_fs.existsSync)(directory) ? [...ancestors(directory)] : [];
  return candidates.find((candidate) => (0, import_node_fs.existsSync)((0, import_node_path.join)(candidate, PROJECT_BUNDLES))) ?? candidates[0] ?? (0, import_node_path.resolve)(directory);
}

// hooks/handlers/whereabouts.ts
function placeOf(event) {
  const launchedIn = event.projectDir ?? event.cwd ?? node_process_default.cwd();
  if (!(0, import_node_fs.existsSync)(launchedIn)) {
    const store = readText(trailPath(event)) ?? findPlace(launchedIn).store;
    return { root: launchedIn, repository: void 0, store };
  }
  const launched = findPlace(launchedIn);
  if (!event.cwd || event.cwd === launchedIn || !launched.repository) return launched;
  if (!(0, import_node_fs.existsSync)(event.cwd)) return launched;
  const current = findPlace(event.cwd);
  return current.repository?.commonDir === launched.repository.commonDir ? current : launched;
}
function leaveTrail(hook) {
  if (outlivesWorktree(hook) && hook.place.repository?.gitDir !== hook.place.repository?.commonDir) {
    writePrivate(trailPath(hook.event), hook.place.store);
  }
}
function outlivesWorktree({ scope }) {
  return scope !== "project";
}
function trailPath(event) {
  return (0, import_node_path.join)(userStateDirectory(), "trails", firstEpisodeId(event));
}

// hooks/handlers/opening.ts
function belongsTo(hook, episode) {
  if (!episode?.ended) return episode !== void 0;
  return episode.ended.outcome === "ended" && hook.beganAt < episode.ended.at;
}
function draftFor(hook, previous, context2) {
  const { provider, session, clientPid, transcript, occasion } = hook.event;
  const hasPast = previous !== void 0 || occasion === "resume" || occasion === "fork";
  return draftEpisode(hook.store, {
    type: "opened",
    at: hook.beganAt,
    provider,
    session,
    previous: previous?.id,
    client: identifyClient(clientPid),
    transcriptOffset: hasPast ? fileSize(transcript) : void 0,
    ...context2
  });
}
function open2(hook, draft) {
  const previous = hook.store.read(draft.opened.previous, { skipPrompts: true });
  if (previous?.textOff && !draft.textOff) withholdBefore(hook.store, draft, draft.opened.at);
  openEpisode(hook.store, draft);
  leaveTrail(hook);
  return draft;
}

// hooks/episodes/catalog.ts
var RECENT_BYTES = 4096;
function lineKey({ branch, worktree = "" }) {
  return branch ? shortHash("branch", branch) : shortHash("worktree", worktree);
}
var Catalog = class {
  directory;
  constructor(directory) {
    this.directory = directory;
  }
  /** False once someone has deleted the catalog, until it is rebuilt. */
  covers(extent) {
    return (0, import_node_fs.existsSync)(`${this.directory}/${extent}`);
  }
  markCovered(extent) {
    writePrivate(`${this.directory}/${extent}`, "");
  }
  /** Episodes that are open, or closed with something left to do. */
  unsettled() {
    return listDirectory(`${this.directory}/unsettled`);
  }
  unsettledPath(id) {
    return `${this.directory}/unsettled/${id}`;
  }
  markUnsettled(id) {
    writePrivate(this.unsettledPath(id), "");
  }
  markSettled(id) {
    ifPresent(() => (0, import_node_fs.unlinkSync)(this.unsettledPath(id)));
  }
  /** The latest episode of a session that has had more than one. */
  latestOf(firstId) {
    return readText(`${this.directory}/resumed/${firstId}`) || void 0;
  }
  setLatest(firstId, id) {
    writePrivate(`${this.directory}/resumed/${firstId}`, id);
  }
  addOpening(listing) {
    addListing(`${this.directory}/days/${listing.at.slice(0, 10)}`, listing);
  }
  /** Every episode that was opened, newest first, read a day at a time. */
  *openings() {
    for (const day of listDirectory(`${this.directory}/days`).sort().reverse()) {
      yield* newestFirst(readText(`${this.directory}/days/${day}`) ?? "");
    }
  }
  addOffer(line, offer, listing) {
    addListing(`${this.directory}/lines/${lineKey(line)}.${offer}`, listing);
  }
  /** The last hundred or so, newest first. */
  offers(line, offer) {
    const tail = readTail(`${this.directory}/lines/${lineKey(line)}.${offer}`, RECENT_BYTES);
    return newestFirst(tail?.bytes.toString() ?? "");
  }
};
function addListing(path, { at, id }) {
  writePrivate(path, `
${at} ${id}`, "a");
}
function* newestFirst(text2) {
  const seen = /* @__PURE__ */ new Set();
  for (const line of text2.split("\n").sort().reverse()) {
    const [at = "", id] = line.split(" ");
    if (at.length !== 24 || id === void 0 || seen.has(id)) continue;
    seen.add(id);
    yield { at, id };
  }
}

// hooks/episodes/store.ts
var EPISODE_ID = /^[0-9a-f]{16}$/;
var EXTENSION = ".jsonl";
var Store = class {
  directory;
  catalog;
  #journals;
  constructor(directory) {
    this.directory = directory;
    this.catalog = new Catalog((0, import_node_path.join)(directory, "index"));
    this.#journals = (0, import_node_path.join)(directory, "episodes");
  }
  get exists() {
    return (0, import_node_fs.existsSync)(this.#journals);
  }
  create() {
    if (this.exists) return;
    this.catalog.markCovered("complete");
    makePrivateDirectory(this.#journals);
  }
  journalPath(id) {
    return `${this.#journals}/${id}${EXTENSION}`;
  }
  has(id) {
    return EPISODE_ID.test(id) && (0, import_node_fs.existsSync)(this.journalPath(id));
  }
  /** In no order. Its cost grows with history, so it is not for a hook's ordinary path. */
  allIds() {
    return listDirectory(this.#journals).filter((name) => name.endsWith(EXTENSION)).map((name) => name.slice(0, -EXTENSION.length)).filter((id) => EPISODE_ID.test(id));
  }
  read(id, options) {
    if (!id || !EPISODE_ID.test(id)) return void 0;
    return foldEpisode(id, readRecords(this.journalPath(id), options));
  }
  /** Writes `records`, and brings `episode` up to date with them. */
  append(episode, records, options) {
    appendRecords(this.journalPath(episode.id), records, options);
    for (const record of records) applyRecord(episode, record);
  }
};

// hooks/episodes/adoption.ts
function storeAt({ root, repository, store }) {
  if (repository && store.startsWith(repository.commonDir) && !(0, import_node_fs.existsSync)(store)) {
    const earlier = storeOutsideGit(root);
    if ((0, import_node_fs.existsSync)(earlier)) move(earlier, store);
  }
  return new Store(store);
}
function move(from, to) {
  const copy = `${to}.${node_process_default.pid}.tmp`;
  try {
    (0, import_node_fs.cpSync)(from, copy, { recursive: true });
    (0, import_node_fs.renameSync)(copy, to);
  } catch (error) {
    (0, import_node_fs.rmSync)(copy, { recursive: true, force: true });
    if (!(0, import_node_fs.existsSync)(to)) throw error;
    return;
  }
  (0, import_node_fs.rmSync)(from, { recursive: true, force: true });
}

// hooks/episodes/hook_log.ts
var MAX_BYTES = 32 << 10;
function hookLogPath(store) {
  return (0, import_node_path.join)(store, "hooks.log");
}
function logProblem(store, problem) {
  const path = hookLogPath(store);
  try {
    const size = (0, import_node_fs.statSync)(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size > MAX_BYTES) (0, import_node_fs.renameSync)(path, `${path}.old`);
    const line = { at: now(), ...problem, message: storedExcerpt(problem.message, 300) };
    writePrivate(path, JSON.stringify(line) + "\n", "a");
  } catch {
  }
}

// hooks/handlers/payload.ts
var MAX_BYTES2 = 32 << 20;
var FIRST_READ_BYTES = 64 << 10;
var MAX_DEPTH = 100;
var MAX_SILENCE_MS = 1e3;
var MAX_WAIT_MS = 5e3;
var [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [34, 92, 91, 93, 123, 125];
var Collector = class {
  #chunks = [];
  #size = 0;
  #depth = 0;
  #inString = false;
  #escaped = false;
  /** The payload, once it is whole. Errors never quote it: they go to the log. */
  add(chunk) {
    const end = this.#endIn(chunk);
    this.#chunks.push(chunk.subarray(0, end));
    this.#size += end ?? chunk.length;
    if (this.#size > MAX_BYTES2) throw new Error(`the payload is over ${MAX_BYTES2 >> 20} MB`);
    if (end === void 0) return void 0;
    const payload = parseObject(Buffer.concat(this.#chunks).toString().trim());
    if (!payload) throw new Error("the payload is not a JSON object");
    return payload;
  }
  get problem() {
    const size = this.#size;
    return new Error(size ? `${size} bytes of input held no whole JSON object` : "no input came");
  }
  #endIn(chunk) {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (this.#escaped) this.#escaped = false;
      else if (byte === QUOTE) this.#inString = !this.#inString;
      else if (this.#inString) this.#escaped = byte === BACKSLASH;
      else if (byte === OPEN || byte === OPEN_LIST) {
        if (++this.#depth > MAX_DEPTH) throw new Error("the payload is nested too deeply");
      } else if ((byte === CLOSE || byte === CLOSE_LIST) && --this.#depth <= 0) return index + 1;
    }
  }
};
async function readPayload() {
  const buffer = Buffer.allocUnsafe(FIRST_READ_BYTES);
  const size = currentRuntime() === "node" ? readAtOnce(buffer) : await readSoon(buffer);
  const first = buffer.subarray(0, size);
  const whole = parseObject(first.toString());
  if (whole) return whole;
  const collector = new Collector();
  return collector.add(first) ?? streamed(collector);
}
function readSoon(buffer) {
  return new Promise((resolve2, reject) => {
    setTimeout(() => reject(new Collector().problem), MAX_SILENCE_MS);
    (0, import_node_fs.read)(0, buffer, 0, buffer.length, null, (error, size) => resolve2(error ? 0 : size));
  });
}
function readAtOnce(buffer) {
  try {
    node_process_default.noDeprecation = true;
    const { Pipe } = node_process_default.binding("pipe_wrap");
    return new Pipe(0).open(0) === 0 ? (0, import_node_fs.readSync)(0, buffer) : 0;
  } catch {
    return 0;
  }
}
function streamed(collector) {
  return new Promise((resolve2, reject) => {
    const giveUp = () => reject(collector.problem);
    const silence = setTimeout(giveUp, MAX_SILENCE_MS);
    setTimeout(giveUp, MAX_WAIT_MS);
    node_process_default.stdin.on("error", reject).on("end", giveUp).on("data", (chunk) => {
      try {
        silence.refresh();
        const payload = collector.add(chunk);
        if (payload === void 0) return;
        resolve2(payload);
      } catch (error) {
        reject(error);
      }
      node_process_default.stdin.pause();
    });
  });
}

// hooks/handlers/runner.ts
async function runHook(moment, handle) {
  const [host = "claude-code", scopeName] = node_process_default.argv.slice(2);
  const beganAt = isoTime(Date.now() - elapsedMs());
  let storeDirectory;
  const complain = (error) => {
    const problem = { provider: host, moment, message: errorMessage(error) };
    logProblem(storeDirectory ?? findPlace(node_process_default.cwd()).store, problem);
  };
  const giveUp = (error) => {
    try {
      complain(error);
    } finally {
      node_process_default.exit(0);
    }
  };
  node_process_default.on("uncaughtException", giveUp);
  try {
    const payload = await readPayload();
    if (!isProvider(host)) throw new Error("the command names an unknown provider");
    const event = hooksAreDisabled() ? void 0 : readEvent(host, payload);
    if (event) {
      const place = placeOf(event);
      storeDirectory = place.store;
      const scope = SCOPES.find((scope2) => scope2 === scopeName) ?? "project";
      const store = storeAt(place);
      await handle({ moment, host, scope, event, place, store, beganAt, complain });
    }
  } catch (error) {
    if (!hooksAreDisabled()) giveUp(error);
  }
  node_process_default.exit(0);
}

// hooks/handlers/prompt.ts
var START_WAIT_MS = 1e3;
runHook("prompt", async (hook) => {
  const { store, event } = hook;
  if (event.prompt === void 0) return;
  const head = headOf(hook);
  const context2 = contextOf(hook, head);
  const latest = latestEpisode(store, event, { skipPrompts: true });
  const episode = belongsTo(hook, latest) ? latest : open2(hook, draftFor(hook, latest, context2));
  store.append(episode, [...movedTo(episode, context2), {
    type: "prompt",
    at: hook.beganAt,
    ...storedWhole(context2.textOff ? "" : event.prompt),
    ...signature(hook)
  }], { sync: true });
  if (PROTOCOLS[event.provider].deafAtStart) await passOnBriefing(store, episode);
});
async function passOnBriefing(store, { id, opened, starts }) {
  let hasStarted = starts.length > 0;
  while (!hasStarted && msSince(opened.at) < START_WAIT_MS) {
    await sleep(20);
    hasStarted = store.read(id)?.starts.length !== 0;
  }
  const output = takeBriefing(store, id);
  if (output) (0, import_node_fs.writeSync)(1, output);
}
