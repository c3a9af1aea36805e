// capture 0.2.9, MIT licence. Generated from mod.ts: do not edit.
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
var MOMENTS = ["prompt", "start", "compact", "end"];
function isProvider(name) {
  return Object.hasOwn(TIMEOUTS, name);
}
function grantedMs(row, declaredMs2 = row.timeoutMs) {
  return Math.min(declaredMs2, row.capMs ?? Infinity, row.exitLimitMs ?? Infinity);
}

// hooks/install/library.ts
import { fileURLToPath } from "node:url";

// builtin:node:process
var node_process_default = process;

// builtin:node:fs
import { access, accessSync, appendFile, appendFileSync, chmod, chmodSync, chown, chownSync, close, closeSync, constants, copyFile, copyFileSync, cp, cpSync, createReadStream, createWriteStream, exists, existsSync, fchmod, fchmodSync, fchown, fchownSync, fdatasync, fdatasyncSync, fstat, fstatSync, fsync, fsyncSync, ftruncate, ftruncateSync, futimes, futimesSync, lchmod, lchmodSync, lchown, lchownSync, link, linkSync, lstat, lstatSync, lutimes, lutimesSync, mkdir, mkdirSync, mkdtemp, mkdtempSync, open, openAsBlob, openSync, opendir, opendirSync, promises, read, readFile, readFileSync, readSync, readdir, readdirSync, readlink, readlinkSync, readv, readvSync, realpath, realpathSync, rename, renameSync, rm, rmSync, rmdir, rmdirSync, stat, statSync, statfs, statfsSync, symlink, symlinkSync, truncate, truncateSync, unlink, unlinkSync, unwatchFile, utimes, utimesSync, watch, watchFile, write, writeFile, writeFileSync, writeSync, writev, writevSync } from "node:fs";

// hooks/support/errors.ts
function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
function errorCode(error) {
  return error?.code;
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
function msSince(time2, clock) {
  return clock() - Date.parse(time2);
}
function later(first, second) {
  return second !== void 0 && second > first ? second : first;
}

// hooks/platform/spawn.ts
var MAX_OUTPUT_BYTES = 64 << 20;

// hooks/platform/processes.ts
var CLOCK_STEP_MS = 30 * MINUTE_MS;
function isRunning(pid) {
  try {
    return pid > 0 && node_process_default.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

// hooks/platform/system.ts
function currentSystem() {
  return {
    clock: Date.now,
    env: node_process_default.env,
    pid: node_process_default.pid,
    parentPid: node_process_default.ppid,
    isRunning
  };
}

// hooks/bundles.ts
var SCOPES = ["local", "project", "user"];
var PROJECT_BUNDLES = ".capture";
var HANDLER_FILES = {
  prompt: "capture-prompt.cjs",
  start: "capture-session-start.cjs",
  compact: "capture-pre-compact.cjs",
  end: "capture-session-end.cjs"
};
var CLI_FILE = "capture.cjs";
function handlerIn(command) {
  return MOMENTS.find((moment) => command.includes(`/${HANDLER_FILES[moment]}`));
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

// hooks/episode/ids.ts
function firstEpisodeId({ provider, session }) {
  return shortHash(provider, session);
}
function nextEpisodeId(id) {
  return shortHash("after", id);
}
function isEpisodeId(text2) {
  return /^[0-9a-f]{16}$/.test(text2);
}
function shortId(id) {
  return id.slice(0, 8);
}
function noteId(episodeId, { at, text: text2 }) {
  return shortId(shortHash(episodeId, at, text2));
}

// builtin:node:path
import { basename, delimiter, dirname, extname, format, isAbsolute, join, matchesGlob, normalize, parse, posix, relative, resolve, sep, toNamespacedPath, win32 } from "node:path";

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
  return existsSync(path) ? ifPresent(() => readFileSync(path, "utf8")) : void 0;
}
function listDirectory(path) {
  return existsSync(path) && ifPresent(() => readdirSync(path)) || [];
}
function readTail(path, maxBytes) {
  return readPart(path, maxBytes, "end");
}
function readPart(path, maxBytes, part) {
  if (!existsSync(path)) return void 0;
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(fd);
    if (!stats.isFile()) return void 0;
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
    const offset = part === "end" ? stats.size - bytes.length : 0;
    return { bytes: bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, offset)), offset };
  } finally {
    closeSync(fd);
  }
}
function makePrivateDirectory(path) {
  if (existsSync(path)) return;
  makePrivateDirectory(dirname(path));
  mkdirSync(path, { recursive: true, mode: 448 });
  giveToFoldersOwner(path);
}
function giveToFoldersOwner(path) {
  const { uid, gid } = statSync(dirname(path));
  if (uid === 0 || lstatSync(path, { throwIfNoEntry: false })?.uid !== 0) return;
  try {
    lchownSync(path, uid, gid);
  } catch {
  }
}
function writePrivate(path, text2, flag2 = "w") {
  const isNew = !existsSync(path);
  if (isNew) makePrivateDirectory(dirname(path));
  writeFileSync(path, text2, { flag: flag2, mode: 384 });
  if (isNew) giveToFoldersOwner(path);
}

// hooks/support/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function asObject(value) {
  return isObject(value) ? value : {};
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
function formatJson(value) {
  return JSON.stringify(value, null, 2) + "\n";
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

// hooks/episode/order.ts
function steadyTime({ opened }, at) {
  const openedMs = Date.parse(opened.at);
  return (opened.steadyMs ?? openedMs) + Math.max(0, Date.parse(at) - openedMs);
}
function orderOf(episode) {
  return steadyTime(episode, episode.continuation?.lastActiveAt ?? episode.lastSeenAt);
}
function orderOfNote({ steadyMs, at }) {
  return steadyMs ?? Date.parse(at);
}

// hooks/episode/thread.ts
function placeKeys({ branch, worktree = "", checkout }) {
  if (branch) return [shortHash("branch", branch)];
  return [shortHash("worktree", worktree), ...checkout ? [shortHash("checkout", checkout)] : []];
}

// hooks/episode/phase.ts
var ACTIONS = {
  open: { activity: "join", overtaken: "join", nudge: "none", end: "close", recovery: "interrupt" },
  sealing: {
    activity: "resume",
    overtaken: "join",
    nudge: "reopen",
    end: "none",
    recovery: "preview"
  },
  unfinished: {
    activity: "resume",
    overtaken: "join",
    nudge: "reopen",
    end: "none",
    recovery: "finish"
  },
  ended: { activity: "resume", overtaken: "join", nudge: "reopen", end: "none", recovery: "none" },
  recovering: {
    activity: "resume",
    overtaken: "resume",
    nudge: "none",
    end: "close",
    recovery: "finish"
  },
  interrupted: {
    activity: "resume",
    overtaken: "resume",
    nudge: "none",
    end: "close",
    recovery: "none"
  }
};
function phaseOf(episode, observer) {
  const { ended, sealed, continuation, transcript } = episode;
  if (ended === void 0) return "open";
  if (ended.outcome === "interrupted") return continuation ? "interrupted" : "recovering";
  const endHookRuns = observer && !sealed && msSince(ended.at, observer.clock) < ended.budgetMs && observer.isRunning(ended.pid);
  if (endHookRuns) return "sealing";
  if (continuation === void 0) return "unfinished";
  const { status } = continuation.transcript;
  const lacksTranscript = status === "late" || status === "missing" && continuation.weight !== "none";
  return lacksTranscript && transcript && !continuation.completedLater ? "unfinished" : "ended";
}
function actionOn(episode, event, observer) {
  return ACTIONS[phaseOf(episode, observer)][event];
}

// hooks/episode/fold.ts
var CONTEXT_FIELDS = [
  "worktree",
  "checkout",
  "cwd",
  "branch",
  "branchId",
  "head",
  "transcript",
  "headless",
  "textOff"
];
var REPEAT_WINDOW_MS = 6e4;
var REPEAT_LOOKBACK = 200;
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
  episode.starts = oncePerEvent(episode.starts, (start) => start.occasion);
  episode.prompts = oncePerEvent(episode.prompts, (prompt) => prompt.text);
  episode.briefings = oncePerEvent(episode.briefings);
  episode.compactions = oncePerEvent(episode.compactions);
  return episode;
}
function applyRecord(episode, record) {
  switch (record.type) {
    case "opened":
    case "moved":
      return updateContext(episode, record);
    case "started":
      episode.starts.push(record);
      return updateContext(episode, { at: record.at });
    case "prompt":
      episode.prompts.push(record);
      return updateContext(episode, { at: record.at });
    case "briefed":
      episode.briefings.push(record);
      return;
    case "note":
      episode.notes.push({ ...record, id: record.id ?? noteId(episode.id, record) });
      return;
    case "note_removed":
      episode.notes = episode.notes.filter(({ id }) => id !== record.id);
      return;
    case "compacted":
      episode.compactions.push(record);
      return updateContext(episode, { at: record.at });
    case "checkpoint":
      if (repeatsLastCheckpoint(episode, record)) return;
      episode.checkpoints.push(bodyOf(record));
      return updateContext(episode, {
        at: record.at,
        branch: record.branch,
        branchId: record.branchId,
        head: record.head
      });
    case "ended": {
      const action = actionOn(episode, record.outcome === "ended" ? "end" : "recovery");
      if (action !== "close" && action !== "interrupt") return;
      episode.ended = record;
      episode.continuation = episode.turns = void 0;
      if (record.outcome === "ended") updateContext(episode, record);
      return;
    }
    case "reopened":
      if (actionOn(episode, "nudge") !== "reopen") return;
      episode.ended = episode.sealed = episode.continuation = episode.turns = void 0;
      episode.reopenedAt = record.at;
      return updateContext(episode, { at: record.at });
    case "turns":
      episode.turns = record.turns;
      return;
    case "fingerprints":
      episode.fingerprints = record.files;
      return;
    case "continuation":
      episode.continuation = bodyOf(record);
      return;
    case "sealed":
      episode.sealed = record;
      return;
  }
}
function repeatsLastCheckpoint(episode, checkpoint) {
  const state = ({ branch, head, files, missingFiles, ...counts }) => JSON.stringify([
    [branch, head, files.toSorted(), missingFiles],
    [counts.fileCount, counts.uncommittedCount]
  ]);
  const last = episode.checkpoints.at(-1);
  return last?.trigger === checkpoint.trigger && state(last) === state(checkpoint);
}
function updateContext(episode, record) {
  if (record.branch !== void 0 && record.branch !== episode.branch) episode.branchId = void 0;
  for (const field of CONTEXT_FIELDS) {
    const value = record[field];
    if (value !== void 0) episode[field] = value;
  }
  episode.lastSeenAt = later(episode.lastSeenAt, record.at);
}
function bodyOf(record) {
  const { type: _type, v: _version, ...body } = record;
  return body;
}
function oncePerEvent(records, likeness = () => "") {
  if (records.every(({ via }) => via === records[0]?.via)) return records;
  const events = [];
  for (const record of records) {
    const event = events.slice(-REPEAT_LOOKBACK).find(
      ({ record: earlier, reporters }) => !reporters.includes(record.via) && likeness(earlier) === likeness(record) && Date.parse(record.at) - Date.parse(earlier.at) < REPEAT_WINDOW_MS
    );
    if (event) event.reporters.push(record.via);
    else events.push({ record, reporters: [record.via] });
  }
  return events.map(({ record }) => record);
}

// hooks/store/index_files.ts
function indexOnDisk(directory, skipped) {
  const path = (name) => `${directory}/${name}`;
  return {
    has: (name) => existsSync(path(name)),
    list: (folder) => listDirectory(path(folder)),
    read(name, tailBytes) {
      try {
        return (tailBytes ? readTail(path(name), tailBytes)?.bytes.toString() : readText(path(name))) ?? "";
      } catch (error) {
        if (errorCode(error) !== "EACCES") throw error;
        skipped.set(path(name), error);
        return "";
      }
    },
    write(name, text2, flag2) {
      try {
        writePrivate(path(name), text2, flag2);
      } catch (error) {
        if (errorCode(error) !== "EACCES" || !existsSync(path(name))) throw error;
        for (const each of [name, "complete", "recent"]) ifPresent(() => unlinkSync(path(each)));
        writePrivate(path(name), text2, flag2);
      }
    },
    remove: (name) => existsSync(path(name)) && ifPresent(() => unlinkSync(path(name))),
    writtenMs: (name) => statSync(path(name), { throwIfNoEntry: false })?.mtimeMs
  };
}
function indexInMemory() {
  const files = /* @__PURE__ */ new Map();
  const read2 = (name) => files.get(name) ?? "";
  return {
    has: (name) => files.has(name),
    list: (folder) => [...files.keys()].filter((name) => name.startsWith(`${folder}/`)).map((name) => name.slice(folder.length + 1)),
    read: read2,
    write: (name, text2, flag2) => files.set(name, flag2 === "a" ? read2(name) + text2 : text2),
    remove: (name) => files.delete(name),
    writtenMs: () => void 0
  };
}

// hooks/episode/records.ts
var FORMAT_VERSION = 1;

// hooks/episode/record_checks.ts
var context = {
  worktree: optional(text),
  checkout: optional(text),
  cwd: optional(text),
  branchId: optional(text),
  branch: optional(nullable(text)),
  head: optional(nullable(text)),
  transcript: optional(text),
  headless: optional(flag),
  textOff: optional(flag)
};
var timing = { ms: number, budgetMs: number };
var commits = list(shape({ hash: text, subject: text }));
var changes = {
  commits,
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
    transcriptOffset: optional(number),
    steadyMs: optional(number)
  }),
  started: shape({
    ...timing,
    via: text,
    occasion: text,
    recall: optional(shape({ episodes: list(text), closedTasks: list(text) }))
  }),
  moved: shape(context),
  briefed: shape({ via: text, pid: number, from: optional(text) }),
  prompt: shape({ ...timing, via: text, text, cut: optional(flag) }),
  compacted: shape({
    ...timing,
    via: text,
    failures: list(shape({ step: text, kind: word, detail: text, code: optional(text) }))
  }),
  checkpoint: shape({
    ...changes,
    at: time,
    trigger: word,
    branch: nullable(text),
    head: nullable(text),
    missingFiles: list(text),
    branchId: context.branchId,
    uncommittedCount: number,
    uncommitted: optional(list(shape({ path: text, modifiedMs: nullable(number) })))
  }),
  note: shape({
    text,
    branch: context.branch,
    branchId: context.branchId,
    worktree: context.worktree,
    checkout: context.checkout,
    id: optional(text),
    by: optional(word),
    pinned: optional(flag),
    steadyMs: optional(number)
  }),
  note_removed: shape({ id: text }),
  ended: shape({
    ...context,
    outcome: oneOf("ended", "interrupted"),
    reason: nullable(text),
    pid: number,
    budgetMs: number
  }),
  reopened: shape({}),
  turns: shape({
    turns: list(shape({
      at: text,
      asked: nullable(text),
      said: list(shape({ kind: word, text, question: optional(text) })),
      outcome: word,
      answer: nullable(text),
      plan: nullable(shape({ text, approved: flag })),
      files: list(text),
      commits,
      pullRequests: list(text),
      commands: list(shape({ command: text, exitCode: nullable(number) })),
      fingerprints: optional(list(shape({ path: text, lines: text })))
    }))
  }),
  fingerprints: shape({ files: list(shape({ path: text, lines: text, turnAt: optional(text) })) }),
  continuation: shape({
    ...changes,
    at: time,
    title: optional(nullable(text)),
    highlights: optional(list(shape({
      part: word,
      passage: number,
      line: number,
      order: number,
      marker: optional(text),
      text,
      rank: number,
      under: optional(number)
    }))),
    lastOutcome: optional(nullable(word)),
    planApproved: optional(flag),
    pullRequests: optional(list(text)),
    finishedTasks: optional(list(text)),
    isAside: optional(flag),
    goal: nullable(text),
    latestPrompts: list(text),
    lastAnswer: nullable(text),
    failedCommands: list(
      shape({
        command: text,
        exitCode: number,
        output: text,
        editedSince: optional(flag)
      })
    ),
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
    budgetSource: optional(word),
    reserveMs: number,
    steps: list(shape({
      step: text,
      startMs: number,
      ms: number,
      status: word,
      detail: optional(text),
      code: optional(text)
    }))
  }),
  deleted: shape({ episode: text, openedAt: time, cause: word }),
  withheld: shape({ before: time })
};
function isRecord(line) {
  const type = line.type;
  return line.v === FORMAT_VERSION && text(type) && Object.hasOwn(BODIES, type) && time(line.at) && BODIES[type](line);
}

// hooks/redaction/words.ts
var MARK = "[redacted]";
function hasAny(text2, cues) {
  for (const cue of cues.split(" ")) if (text2.includes(cue)) return true;
  return false;
}
function withoutTabs(text2) {
  return text2.replaceAll("	", " ");
}
function isIn(list2, word2 = "") {
  return ` ${list2} `.includes(` ${word2} `);
}
function wordsOf(name) {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word2) => word2.toLowerCase());
}

// hooks/redaction/known_places.ts
function passwordOption(program, option) {
  const piece = /[^\n|;"']|(?<=\\\r?)\n|"[^"]{0,2000}"|'[^']{0,2000}'/;
  const others = `(?:(?!${program.source})(?:${piece.source})){0,400}?(?<=\\s)`;
  const password = /(?![\s"'$<{[-])(?:(?<=["'](?:[^\s:"']{0,100}:)?)[^\r\n"']{1,200}(?=["'])|[^\s"'`]+)/;
  return new RegExp(`(${program.source}${others}${option.source})${password.source}`, "g");
}
var PLACES = [
  // A key block that has lost its last line is redacted as far as its base64 goes.
  [
    "PRIVATE",
    () => /()-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z0-9 ]{0,50}-----|(?:[\s\\n]{1,20}[\w+/=]{16}[\w+/=\s\\]*)?)/g
  ],
  // This finds a URL's password. A colon after a drive letter or before a port does not begin one.
  [
    "://",
    () => /(:\/\/[^\s:/"'[]{0,200}:)(?!\$?\{|<|\$[A-Z_]{1,80}@|(?<=\/[A-Za-z]:)[/\\]|\d{1,5}["'`])(?:[^\s/]{1,200}|(?!\d{1,5}[/?#])[^\s@"]{1,200})(?=@[\w[$])/g
  ],
  // A long user with no password is a token.
  ["://", () => /(:\/\/)(?=[A-Za-z]{0,30}\d)[A-Za-z\d]{24,200}(?=@\w)/g],
  ["@tcp(", () => /(\w:)(?![$%{<])[^\s:"']{1,100}(?=@tcp\()/g],
  [
    "hooks.slack /webhook",
    () => /(hooks\.slack\.com\/[a-z]{1,12}\/|discord(?:app)?\.com\/api\/webhooks\/|office\.com\/webhookb2\/)[\w/@-]{20,400}/g
  ],
  // Telegram's bot tokens and Azure's client secrets have their mark in the middle.
  [":AA Q~", () => /()(?:\d{8,10}:AA|[\w~.]{3}\dQ~)[\w~.-]{30,40}/g],
  [
    "curl",
    () => passwordOption(/\bcurl /, /(?:-[A-Za-z]{0,5}u ?|--user[ =])["']?[^\s:"']{0,100}:/)
  ],
  [
    "mysql mariadb",
    () => passwordOption(/\b(?:mysql|mariadb)[\w-]{0,9} (?=(?:\S{0,64} ){0,3}[-\\])/, /-p["']?/)
  ],
  [
    "mongo login",
    () => passwordOption(
      /\b(?:mongo(?:sh|dump|restore)|(?:docker|podman|az|oc|registry) login) /,
      /-p ?["']?/
    )
  ],
  ["sshpass", () => /(sshpass -p ?["']?)(?![$[])(?:(?<=["'])[^\r\n"']{1,200}|[^\s"']+)/g],
  // A user and a password are given to a call, as in `login("me", "…")`.
  [
    "login( auth=( Auth( Credential",
    () => /((?:\.login|\bauth=|BasicAuth|(?:Network|Password|Plain)Credentials?)\(["'][^\s"']{1,80}["'], ?["'])(?![$<{])[^\r\n"']{4,200}/g
  ],
  ["redis-cli", () => passwordOption(/\bredis-cli /, /-a ["']?/)],
  ["sqlcmd", () => passwordOption(/\bsqlcmd /, /-P ?["']?/)],
  ["IDENTIFIED identified", () => /(identified (?:with \w{1,40} )?by ['"])[^\r\n'"]{1,200}/gi],
  ["SecureString", () => /(To-SecureString (?:-String )?\\?['"])(?!\$)[^\r\n'"]{1,200}/g],
  [
    "ookie:",
    () => /(\b[Cc]ookie: ["']?)(?=[^\r\n"']{0,200}=[\w%.-]{12})[\w.-]{1,80}=[^\s"'`]*(?: [\w.-]{1,80}=[^\s"'`]*){0,50}/g
  ],
  // In a header with no scheme or an unknown one, only a digit tells a key from a word.
  [
    "uthorization",
    () => /(\b[Aa]uthorization["']?: ?["']?(?:[A-Za-z-]{1,20} )?)(?=[\w+=-]{0,60}\d)[\w+=-]{16}[\w.~+/=-]*/g
  ],
  ["uthorization", () => /(uthorization: Bearer )(?=[\w-]{0,10}\d)[\w-]{6,11}(?![^\s"'`])/g],
  // After a scheme, a word or a variable's name is no token.
  [
    "Bearer uthorization",
    () => /(\bBearer |\b[Aa]uthorization["']?: ?["']?(?:[Bb]asic|[Tt]oken|bearer) )(?!(?:(?:[A-Z]?[a-z]{2,15}[/-]?){1,3}|[A-Z]{2,15}(?:_[A-Z]{2,15}){1,4})(?![\w+/=-]))[\w.~+/=-]{12}[\w.~+/=-]*/g
  ]
];
var ANY_PLACE = `: - / ~ ' " Bearer`;
function redactKnownPlaces(text2) {
  if (!hasAny(text2, ANY_PLACE)) return text2;
  let clean = text2;
  for (const [cues, pattern] of PLACES) {
    if (hasAny(clean, cues)) clean = redactMatches(clean, pattern());
  }
  return clean;
}
function redactMatches(text2, pattern) {
  let clean = "";
  let copied = 0;
  for (const { 0: whole, 1: kept = "", index } of withoutTabs(text2).matchAll(pattern)) {
    clean += text2.slice(copied, index + kept.length) + MARK;
    copied = index + whole.length;
  }
  return clean + text2.slice(copied);
}

// hooks/redaction/known_tokens.ts
var TOKENS = [
  ["xoxa- xoxb- xoxe- xoxo- xoxp- xoxr- xoxs- xoxe.xox xapp-", "[\\w-]", 10],
  ["AKIA ASIA ABIA ACCA", "[A-Z\\d]", 16],
  [
    "sk-ant- sk-proj- sk-svcacct- sk-admin- sk-or- sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ whsec_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ AGE-SECRET-KEY-1 sb_secret_",
    "[\\w-]",
    16
  ],
  ["sk- xai- shpat_ shpca_ shppa_ shpss_ vcp_ vci_ vca_ vcr_ vck_ LTAI NRAK-", "[A-Za-z\\d]", 20],
  [
    "glpat- glrt- gldt- glptt- glcbt- glft- gloas- glsoat- glagent- AIza GOCSPX- ya29. sq0atp- sq0csp- dp.pt. dp.st. dt0c01. pscale_tkn_ pscale_pw_ PMAK- HRKU- sha256~",
    "[\\w.-]",
    20
  ],
  [
    "npm_ hf_ gsk_ ntn_ lin_api_ dop_v1_ doo_v1_ dor_v1_ dapi pplx- pul- pnu_ r8_ sbp_ nfp_ sgp_ squ_ sqp_ sqa_ sntryu_ rubygems_ CLOJARS_ AKCp p8e- shippo_live_ EZAK",
    "[A-Za-z\\d]",
    30
  ],
  [
    "pypi-AgE tskey- dckr_pat_ figd_ glsa_ glc_ ops_ey hvs. hvb. ATATT3 sntrys_ xkeysib- fo1_ fm2_ ABSKQ bedrock-api-key-Y atlasv1. LS0tLS1CRUdJTi",
    "[\\w+/=-]",
    24
  ],
  ["SG. eyJ", "[\\w.-]", 40]
];
var WORD_START = "(?:(?<![A-Za-z0-9])|(?<=\\\\[nt]|%3D|%20))";
var SHORTEST_TOKEN = 15;
function redactKnownTokens(text2) {
  if (!hasLongWord(text2)) return text2;
  let clean = text2;
  for (const [prefixes, alphabet, length] of TOKENS) {
    if (!hasAny(clean, prefixes)) continue;
    const prefix = prefixes.replaceAll(".", "\\.").replaceAll(" ", "|");
    const token = `${WORD_START}(?:${prefix})${alphabet}{${length}}${alphabet}*`;
    clean = clean.replace(new RegExp(token, "g"), MARK);
  }
  return clean;
}
function hasLongWord(text2) {
  let start = 0;
  for (let space = text2.indexOf(" "); space >= 0; space = text2.indexOf(" ", start)) {
    if (space - start >= SHORTEST_TOKEN) return true;
    start = space + 1;
  }
  return text2.length - start >= SHORTEST_TOKEN;
}

// hooks/redaction/names.ts
var NAME_CUES = "pass pw secret token key cred auth salt psk _pat _pin sig= signature mnemonic jwt";
var TELLING_WORD = /^(.*?)(pass(?:word|wd|phrase|code)?|pwd?|secret|token|key|cred(?:ential)?|auth(?:orization)?|salt|psk|mnemonic|jwt|^pat|^pin|^sig(?:nature)?)(s?)$/;
var GRANTING = "api access secret private auth oauth bearer refresh bot account signing encryption master license app client shared subscription service admin";
var GLUED = "db user root ssh smtp mail store key require jwt aes";
var OTHER_MEANING = "primary foreign public pub publishable cache sort partition row object idempotency unique index first second next last max min";
var ABOUT = "id ids name file path dir url uri endpoint host type kind count length len size limit ttl expiry expires expiration timeout hint label field header prefix ref arn version policy pattern regex mode method provider algorithm username error message address fingerprint issuer audience scope location lifetime minutes seconds days rules";
var WHICH = "prod production dev staging test live local old new admin root db value base str string";
function strengthOf(name, wordBefore = "") {
  const words = wordsOf(name);
  const index = words.findLastIndex((word3) => TELLING_WORD.test(word3));
  const [, glued, word2, plural] = TELLING_WORD.exec(words[index] ?? "") ?? [];
  const rest = words.slice(index + 1);
  if (!word2 || isIn("is has existing", words[0]) || rest.some((each) => isIn(ABOUT, each))) {
    return void 0;
  }
  if (glued && isIn("key pass", word2) && !isIn(`${GRANTING} ${GLUED}`, glued)) return void 0;
  const isVariable = isVariableName(name);
  const qualifier = glued || (words[index - 1] ?? wordBefore.toLowerCase());
  const strength = strengthOfWord(word2, qualifier, index > 0 || glued !== "", isVariable);
  if (!strength || strength === "key") return strength;
  if (rest.includes("user")) return "key";
  if ((!plural || word2 === "cred") && rest.every((each) => isIn(WHICH, each))) return strength;
  if (!isVariable) return strength === "token" ? "key" : "token";
  return index > 0 && !plural && word2 !== "pass" ? strength : "token";
}
function strengthOfWord(word2, qualifier, isCompound, isVariable) {
  if (/^pass.|^pw|^psk/.test(word2)) return "password";
  if (word2 === "secret" || word2 === "mnemonic" && isVariable) return "secret";
  if (isIn(OTHER_MEANING, qualifier)) {
    if (word2 === "key") return isVariable && qualifier === "primary" ? "key" : void 0;
    if (!isVariable) return "key";
  }
  if (isIn("pass pin", word2) && isCompound) return "password";
  if (isIn("key token", word2) && isIn(GRANTING, qualifier)) return "secret";
  if (word2 === "token") return isVariable ? "secret" : "token";
  return isIn("pass cred credential", word2) || isVariable && isCompound ? "token" : "key";
}
function isVariableName(name) {
  return name === name.toUpperCase();
}
function speaksOfSecret(value) {
  return wordsOf(value).some((word2) => TELLING_WORD.test(word2));
}

// hooks/redaction/joins.ts
var LINE_START = /(?<=(?:^|\n|\\n)[ #>*+-]*(?:(?:export|set|ENV|ARG) +)?["'`]?)/y;
var PAIR_NAME = /(?<=(?:name|key|variable)\\*["']?(?: *[:=>])? *\\*["']?)/iy;
var PAIR_VALUE = /^\\*["']?(?:<\/\w+>|,(?:\s*"\w+": ?"\w+",)?|[^<>\n]*>|\r?\n +\w+: \w+(?=\s+value)| *\{[^{}]*?(?=default))?\s*(?:(<(?:value|string)>)|\\*["']?(?:[\w:]*value|default|content)\\*["']? *[:=] *)/i;
var ASSIGNMENT = /^(?:\\*["'`]|&quot;)?(?:\[\d*\]|[\]}]|\*\*)?(: *[\w&'.<>[\] |?]{1,30}?(?= =)| (?:string|As String)(?= =))? *(:=|=>|<-(?= )|[?|]{0,2}=(?![=~])|:(?!:)(?:\*\*(?= )|-(?=[^\s}]+\}))?) *(?:!!\w+ )?/;
var ARGUMENT = /^(?:\(\s*|\{|\\*["'],\s*|\\*["']?[\])]? +(?:\|\||\?\?|\?:|or|[!=]==?) +)(?=b?\\*["'`])/;
var PROSE = /^["'`*]{0,2}(?:(?: (?:for|of|to|on|in|I|we|you)(?: \S{1,40}){1,4}?| [([][^\n]{1,30}?[)\]])?(?::| is:?| was| to| =)(?: now)?| +(?:\||->|--body|--value|[-–—→]))? +/;
function readJoin(found) {
  return inElement(found) ?? inPair(found) ?? inAssignment(found) ?? inCall(found) ?? inProse(found);
}
function inElement({ before, after: after2 }) {
  const tagEnd = endsIn(before, /(?<=<(?:\w+:)?)/y) && /^(?: [^<>]*)?(?<!\/)>\s*(?:<!\[CDATA\[)?/.exec(after2);
  return tagEnd ? elementText(tagEnd[0], after2) : void 0;
}
function elementText({ length }, after2) {
  const isClosed = /^(?:[^<\r\n]*\s*<\/|[\w+/=.-]{80})/.test(after2.slice(length));
  return isClosed ? { length, syntax: "text", closer: /<|\]\]>|[\r\n]/ } : void 0;
}
function inPair({ before, name, after: after2 }) {
  if (!endsIn(before, PAIR_NAME) && !before.endsWith("<")) return void 0;
  const [join2, element] = PAIR_VALUE.exec(after2) ?? [];
  if (join2 === void 0) {
    const tagEnd = /<(?:property|entry|string|param|item)[^<]*$/.test(before) && /^\\*">/.exec(after2);
    return tagEnd ? elementText(tagEnd[0], after2) : void 0;
  }
  if (element) return elementText(join2, after2);
  const ownsLine = join2.includes("\n");
  return {
    length: join2.length,
    syntax: ownsLine && isVariableName(name) && !join2.includes(",") ? "text" : "setting",
    ownsLine
  };
}
function inAssignment(found) {
  const [operator, type] = ASSIGNMENT.exec(found.after) ?? [];
  if (operator === void 0) return void 0;
  const ownsLine = endsIn(found.before, LINE_START);
  const syntax = type ? "code" : syntaxOf(found, operator, ownsLine);
  return { length: operator.length, syntax, ownsLine, closer: closerOf(found, operator) };
}
function syntaxOf({ before, name }, operator, ownsLine) {
  const isVariable = isVariableName(name);
  if (operator === "=") {
    const isArgument = !isVariable && name[0] !== "-" && endsIn(before, /(?<=\(|, |\n +)/y);
    return !isArgument ? "text" : ownsLine ? "setting" : "code";
  }
  if (operator === ":-") return "text";
  if (isVariable) return "setting";
  if (!operator.includes(":") || operator.includes("=")) {
    return ownsLine && !before.endsWith(" ") ? "setting" : "code";
  }
  if (operator === ":") return ownsLine && name.includes(".") ? "setting" : "mention";
  return ownsLine || !endsIn(before, /(?<=[(/])/y) ? "setting" : "code";
}
function closerOf({ before, after: after2 }, operator) {
  if (operator === ":-") return /[}\s]/;
  if (operator !== "=") return void 0;
  if (endsIn(before, /(?<=[?&])/y)) return /[&#\s"'`<)\\]/;
  const isConnectionString = endsIn(before, /(?<==[^\n;]*; ?)/y) && /^.*[;"]/.test(after2);
  if (isConnectionString) return /;(?![^{};=]{0,40}\})|\\?["`\r\n]|'(?!\w)/;
  if (endsIn(before, /(?<=(?:^|[\s=[(,])\\*")/y)) return /\\{0,7}"|[\r\n]|&\w+=/;
  return endsIn(before, /(?<=(?:^|[\s=[(,])')/y) ? /['\r\n]|&\w+=/ : void 0;
}
function inCall({ before, name, after: after2 }) {
  const [join2] = ARGUMENT.exec(after2) ?? [];
  if (join2 === void 0) return void 0;
  let stores = !join2.includes("=");
  if (join2.includes("(")) stores = /(?:^|\.)(?:set|with)|\.password$/i.test(name);
  if (join2.includes(",")) {
    stores = /(?:define|set\w*|put|env\w*|get|fetch)\( ?\\*["']$/i.test(before);
  }
  return { length: join2.length, syntax: stores ? "code" : "mention" };
}
function inProse(found) {
  const [join2] = PROSE.exec(found.after) ?? [];
  if (join2 === void 0 || found.name === "pass" && join2 === " ") return void 0;
  const isDirective = join2.trim() === "" && takesArgument(found);
  const quotesValue = join2 === " is " && found.after[join2.length] === '"';
  return { length: join2.length, syntax: isDirective || quotesValue ? "setting" : "mention" };
}
function takesArgument({ before, name, after: after2 }) {
  if (name[0] === "-" || before.endsWith(":") && after2.startsWith(' "')) return true;
  if (isVariableName(name)) {
    return /^ +\\*["']/.test(after2) || /\b(?:ENV|setenv|set -\w+) $/.test(before);
  }
  if (!/^ +\S+ *(?:[\r\n]|$)/.test(after2)) return false;
  const isNetrc = /\blogin \S+\s+$/.test(before);
  return isNetrc || endsIn(before, LINE_START) && /^[a-z]+(?:_\w+|pass)$/.test(name);
}
function endsIn(text2, lookBehind) {
  lookBehind.lastIndex = text2.length;
  return lookBehind.test(text2);
}

// hooks/redaction/name_search.ts
var BEFORE = 60;
var AFTER = 200;
var LONGEST_HALF = 80;
function findCues(text2) {
  const lower = text2.replaceAll("\u0130", "I").toLowerCase();
  const found = [];
  for (const cue of NAME_CUES.split(" ")) {
    for (let at = lower.indexOf(cue); at >= 0; at = lower.indexOf(cue, at + 1)) found.push(at);
  }
  return found.sort((a, b) => a - b);
}
function nameAround(text2, cue) {
  let start = cue;
  let end2 = cue;
  while (start > cue - LONGEST_HALF && isInName(text2, start - 1)) start--;
  while (end2 < cue + LONGEST_HALF && isInName(text2, end2)) end2++;
  while (end2 > cue + 1 && ".-".includes(text2.charAt(end2 - 1))) end2--;
  return {
    name: text2.slice(start, end2),
    end: end2,
    before: text2.slice(Math.max(0, start - BEFORE), start),
    after: text2.slice(end2, end2 + AFTER)
  };
}
function mayHaveValue({ name, before, after: after2 }) {
  const isFieldsValue = before.endsWith(": ") || before.endsWith("= ") || before.endsWith("=");
  if (isFieldsValue && after2.toLowerCase().includes("value")) return true;
  if (after2 === "" || ".,;/!)\r\n".includes(after2.charAt(0))) return false;
  if (after2[0] === "?") return after2[1] === "=";
  if (after2[0] !== " ") return true;
  const isDirective = name[0] === "-" || name.includes("_") || name.endsWith("pass") || before.endsWith("ENV ") || name === "password" && before.includes("login ");
  if (isDirective) return true;
  const words = after2.trimStart().split(" ", 7);
  const reach = isIn("is was to for of on in or I we you string As", words[0]) ? 7 : 1;
  return !words.slice(0, reach).every(isPlainWord);
}
function isPlainWord(word2) {
  for (let index = 0; index < word2.length; index++) {
    const character = index === 0 ? word2.charAt(0).toLowerCase() : word2.charAt(index);
    const isPunctuation = index > 0 && ".,?'\r\n".includes(character);
    if ((character < "a" || character > "z") && !isPunctuation) return false;
  }
  return word2.length < 16;
}
function isInName(text2, index) {
  const character = text2.charAt(index);
  if (character === "n" || character === "t") return text2[index - 1] !== "\\";
  return character >= "a" && character <= "z" || character >= "A" && character <= "Z" || character >= "0" && character <= "9" || character === "_" || character === "-" || character === ".";
}

// hooks/redaction/value_shapes.ts
var REFERENCE = /\$\{.*\}|^(?:\\?\$[{(]|\$(?:[A-Z_\d]+|[A-Za-z_][A-Za-z_.:>-]*\d?)(?:$|[\s/[])|%(?:[({]|\w+%|[sv]\b)|[#@]\{|\{(?:[{%\s]|[\w.!:[\]()'"]*(?:\}|\[$))|![A-Za-z]{3,6}$)/;
var PLACEHOLDER = /^(?:<(?:[%?]|[^>]*>$|[A-Z]?[a-z-]+$|[A-Z]+$)|\[redacted|\[[A-Za-z _]*\]$|(?:[\w-]{0,12}[_-])?(?:\*{3}|\.{3}|…|xxxx|XXXX)|(?:your|YOUR)[_ -]|(?:~|\.\.?|\/(?:run|etc|var|opt|tmp|home|Users))\/|\/[a-z/._-]+$|[A-Z]:\\|[a-z]{2,9}:\/\/)/;
var NO_VALUE = "true false null nil none undefined yes no on off string str text number int bool boolean any unknown bytes object void never value new await function required optional empty missing invalid hidden expired wrong incorrect enabled disabled ok unset variable flag flags option options instead include omit todo redacted";
var COMMON = "a an the and or but so if then when to of in on at for from with as by is are was be not no it this that which i we you my our your must should can will does has have use see set please too";
var TECHNICAL = /^(?:(?:sha|md|aes|rsa|[hre]s|base|utf|latin|u?int|float|oauth|argon|pbkdf|pkcs|(?:id_)?ed|x|v|rfc|ec)-?\d{1,5}(?:id|[.-][\w.-]{1,10})?|0x[\da-f]{1,8}|[\d.,-]+-?(?:bits?|bytes?|chars?|characters?|digits?|ms|days?|hours?|min\w*|sec\w*)|[\w/.-]+\.[a-z]{1,4}(?::\d+)+|\d+(?:[.:/-]\d+)+(?:T[\d:.]+Z?)?)$/i;
var VALIDATION = /^(?:required|nullable|string|min:\d+)\|/;
var KNOWN_OBJECT = /^(?:process|os|self|this|env|var|config|settings)\./;
function isSecret(candidate) {
  const { strength, value, isEnclosed, rest } = candidate;
  if (value.length < 3 || !/[^\W_]|[^\0-\x7f]/.test(value) || rest.startsWith("...")) return false;
  if (REFERENCE.test(value) || PLACEHOLDER.test(value)) return false;
  const namesVariable = /^[A-Z]+(?:_[A-Z]+)+$/.test(value) && !isEnvironment(candidate);
  if (namesVariable || !isEnclosed && isCode(candidate)) return false;
  if (strength === "key") return /^[\w+/=.,:~%-]{16,}$/.test(value) && isRandom(value);
  if (TECHNICAL.test(value) || VALIDATION.test(value)) return false;
  return isRandom(value) || isMixed(candidate) || isPlainSecret(candidate);
}
function isRandom(value) {
  if (/\s/.test(value) || !/[A-Za-z]/.test(value)) return false;
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const { length } = runs.join("");
  if (length < 8 || length < 16 && runs.length < 4) return false;
  if (value.split(/\d[A-Za-z]/).length > 3) return true;
  const words = runs.filter((run) => !/\d|^..?$|^[a-f]+$|^[^aeiouy]+$|[^aeiouy]{5}/i.test(run));
  const isChoppy = runs.length > 7 && length < runs.length * 3.6;
  return words.join("").length < length * (isChoppy ? 0.8 : 0.6);
}
function isMixed({ value, strength, syntax, isEnclosed }) {
  const isPassword = strength === "password";
  if (value.length < (isPassword ? 6 : 8) || /\s|\\[dsw]|\(\?|\[\^/.test(value)) return false;
  if (/^\d+$/.test(value)) return isPassword;
  const mayBeCode = syntax === "mention" || syntax !== "text" && !isEnclosed;
  if (mayBeCode && /^[a-z]+[A-Z_][A-Za-z_]*\d$/.test(value)) return false;
  if (strength === "token" && /^[a-z_:./-]+[_:./-]v?\d$/i.test(value)) return false;
  const isNameInProse = syntax === "mention" && /^[a-z]+\d?(?:[_:./-][a-z]*\d*)+$/.test(value);
  if (isNameInProse && (!isPassword || /\/|\.[a-z]+$/.test(value))) return false;
  return /\d|\w[!@#$%^&*]+\w/.test(value) && /[A-Za-z]/.test(value);
}
function isPlainSecret(candidate) {
  const { name, strength, syntax, value, isEnclosed, rest, ownsLine } = candidate;
  if (syntax === "mention" || isIn(NO_VALUE, value.toLowerCase())) return false;
  if (/^[\d_]+$/.test(value)) return value.length >= (strength === "password" ? 4 : 8);
  if (name === "pass" && !isEnclosed) return ownsLine === true && rest === "" && syntax !== "code";
  if (strength === "token") {
    if (name === "pass") return !value.includes(" ");
    if (name === "token" && (isEnclosed || ownsLine) && /^[a-z]+(?:-[a-z]+){2,}$/.test(value)) {
      return true;
    }
    if (syntax === "text" && isVariableName(name)) return value.length >= 8;
    return (isEnclosed || syntax === "text") && /^[a-z]{16,}$/.test(value);
  }
  if (isEnclosed) return !isLabel(name, value);
  if (syntax === "text") return !isCommonWord(value) && !(value === name && /^[,)]/.test(rest));
  return syntax === "setting" && isSettingWord(candidate);
}
function isCode(candidate) {
  const { name, syntax, value, rest } = candidate;
  const [, path = "", tail = ""] = /^[!&*(@:+-]*([A-Za-z_$](?:[\w$]|[?!]?\.#?|::|->)*)?(.*)/.exec(value) ?? [];
  const isToken = (part) => part.length >= 12 && isRandom(part) && !/Key|Token/.test(part);
  if (path.split(/\W/).some(isToken)) return false;
  const isCall = path !== "" && /^[([<]/.test(tail);
  if (isCall && isEnvironment(candidate) && /^[^\W_]+[([][^$()]+[)\]]/.test(value)) return false;
  if (isCall) {
    return !/\d/.test(value) || /[)\]>([]$|[)\]][.,;)]/.test(tail) || /^[\s"'`,)\]]/.test(rest) && !isRandom(value);
  }
  const isMember = /\w(?:[?!]?\.|::|->)[#$A-Za-z_]/.test(path) && /^[!?]?(?:$|[)\]}>,;])/.test(tail);
  if (isMember && syntax !== "text") {
    const fillsLine = isVariableName(name) && syntax === "setting" && rest === "";
    if (fillsLine && /^[a-z]+\.[a-z]+$/.test(value)) {
      return KNOWN_OBJECT.test(path) || speaksOfSecret(value);
    }
    return !/\d\d!?$/.test(value) || /(?:32|64|256|512)$/.test(value);
  }
  if (isMember) return KNOWN_OBJECT.test(path) || !isVariableName(name) && speaksOfSecret(value);
  const isPatternOrParameters = /^\/[\^[(]|^\(\w+[),:]/.test(value + rest);
  const opensExpression = syntax !== "text" && /^[!&*([{/]/.test(value) && !/\d\d/.test(value);
  return isPatternOrParameters || opensExpression && !isRandom(value);
}
function isEnvironment({ name, syntax, isEnclosed }) {
  return syntax === "text" && !isEnclosed && isVariableName(name);
}
function isLabel(name, value) {
  const words = wordsOf(value);
  if (wordsOf(name).join("").endsWith(words.join("")) && words.length > 0) return true;
  return value.includes(" ") && (speaksOfSecret(value) || /^[A-Z]/.test(value) && isSentence(words));
}
function isSentence(words) {
  return words.some(isCommonWord);
}
function isCommonWord(word2) {
  return isIn(COMMON, word2.toLowerCase());
}
function isSettingWord({ name, value, rest, ownsLine }) {
  const codeGoesOn = /^(?:[;)]|,(?!\w| \w+$)| *[|=?}+]|\()/.test(rest);
  if (codeGoesOn || isCommonWord(value)) return false;
  const isVariable = isVariableName(name);
  if (!isVariable && /^[A-Za-z_]+$/.test(value) && isIdentifier(name, value)) return false;
  const following = wordsOf(rest.split(/ [#(-]|["'`]/)[0] ?? "");
  const isInflected = /(?:ed|ing|ly|tion)$/.test(value);
  if (following.length === 0) return ownsLine || isVariable || !isInflected && name !== "secret";
  if (isInflected || /^[A-Z][a-z]/.test(value) || speaksOfSecret(value)) return false;
  if (isVariable || /[_-]/.test(name)) {
    return !(value.endsWith("s") && isSentence(following)) || name[0] === "-";
  }
  return ownsLine === true && !isSentence(following) && !speaksOfSecret(rest);
}
function isIdentifier(name, value) {
  const words = wordsOf(value);
  if (words.length < 2) return isLabel(name, value);
  if (isIn("my super", words[0])) return false;
  const last = words.at(-1) ?? "";
  return speaksOfSecret(last) || /^[A-Z]/.test(value) && (words.length < 3 || isIn(NO_VALUE, last));
}

// hooks/redaction/values.ts
var HEAD_LENGTH = 160;
var OPENING = /^(\r?\n\s*)?((?:new )?[\w.:[\]]{1,30}\(|\[\s*)?[bru@]?("""|&quot;|'''|\\*["'`]|[“‘])/;
var BLOCK = /^([|>][+-]?)? *\r?\n\s*?( *)(?:- ["']?)?(?=\S)/;
var WORD_END = /\s|\\[nr]|\\{0,7}["'`](?!\w)|<\/|[,;&][\w.-]{1,40}=[^=\s]|&&/;
var PROGRAMS = "npm npx pnpm yarn node deno bun python python3 pytest pip uv go cargo make docker kubectl helm terraform git gh curl psql pg_dump mysql bash sh sudo java mvn bundle rails php dotnet aws";
var LINE_WORD_END = /\s|\\n[\w.-]{0,60}["=:]|\\?["'`](?![^\s,}\]])|&&|;(?=[\w ]{1,40}=\w)/;
var SHELL_WORD = /^(?:[#;|\\(<>]|&&|--?\w|[.~]?\/|[\w.-]+=.)/;
function readValue(text2, at, join2) {
  const head = text2.slice(at, at + HEAD_LENGTH);
  const opening = OPENING.exec(head);
  if (opening) return readString(text2, at + opening[0].length, opening, join2);
  const block = BLOCK.exec(head);
  if (block) return readBlock(text2, at + block[0].length, block);
  const { syntax, closer } = join2;
  if (closer) {
    const value2 = head.split(closer, 1)[0] ?? "";
    const findEnd2 = () => indexOf(text2, closer, at);
    return { start: at, syntax, value: value2, isEnclosed: /\s/.test(value2), rest: "", findEnd: findEnd2 };
  }
  const line = firstLine(head);
  const word2 = line.split(WORD_END, 1)[0] ?? "";
  const isPhrase = syntax === "text" && join2.ownsLine && /^(?:my|the|this|an?|i) \w+ \w/i.test(line);
  const value = isPhrase ? line : withoutPunctuation(word2);
  const findEnd = () => bareEnd(text2, at, join2);
  return { start: at, syntax, value, isEnclosed: false, rest: line.slice(value.length), findEnd };
}
function readString(text2, start, opening, join2) {
  const [, lineBreak, wrapper, quote = ""] = opening;
  const closing = wrapper?.[0] === "[" && !wrapper.endsWith("(") ? /["'][\s,]{0,40}\]/ : closingQuote(quote);
  const head = text2.slice(start, start + HEAD_LENGTH);
  const value = firstLine((head.split(closingQuote(quote), 1)[0] ?? "").trimStart());
  const findEnd = () => {
    const lineEnd = indexOf(text2, new RegExp(`[\\r\\n]|${closing.source}`), start);
    if (text2[lineEnd] !== "\n" && text2[lineEnd] !== "\r") return lineEnd;
    const end2 = text2.slice(lineEnd, lineEnd + 4e3).search(closing);
    const isClosed = end2 >= 0 && !/^(?:[ =:(]|.\W\w)/s.test(text2.slice(lineEnd + end2 - 1, lineEnd + end2 + 2));
    return isClosed ? lineEnd + end2 : lineEnd;
  };
  const isNestedField = lineBreak !== void 0 && head[value.length + quote.length] === ":";
  const isUnsure = wrapper !== void 0 || isNestedField;
  const isCode2 = /^(?:[\s,;)+]|\.\s?\$)/.test(head) && quote.length < 3 && !isRandom(value);
  const syntax = isUnsure ? "mention" : join2.syntax;
  return { start, syntax, value: isCode2 ? "" : value, isEnclosed: true, rest: "", findEnd };
}
function closingQuote(quote) {
  if (quote === '"') return /(?<!\\)"|(?<=\\\\)"/;
  if (quote === "'") return /(?<![\\'])'(?!')|^'/;
  if (/[“‘]/.test(quote)) return /[”’]/;
  return new RegExp(`(?<!\\\\)${quote.replaceAll("\\", "\\\\")}`);
}
function readBlock(text2, start, [whole, scalar, indent]) {
  const line = firstLine(text2.slice(start, start + HEAD_LENGTH));
  const isText = scalar !== void 0 && indent !== "";
  const word2 = /^[\w+/.~!@#$%-]{8,}=*(?=["'`]| *$)|^[\w+/-]{20,}=*(?= \w)/.exec(line)?.[0] ?? "";
  const isList = /- ["']?$/.test(whole);
  const blockEnd = isText || isList ? new RegExp(`\\r?\\n(?!(?:\\r?\\n)?${indent}${isList ? "- " : ""})`) : /[\s"'`]/;
  const findEnd = () => indexOf(text2, blockEnd, start);
  const syntax = isText ? "text" : "mention";
  return {
    start,
    syntax,
    value: isText ? line : word2,
    isEnclosed: isText,
    rest: "",
    findEnd
  };
}
function bareEnd(text2, start, { syntax, ownsLine }) {
  const wordEnd = indexOf(text2, ownsLine ? LINE_WORD_END : WORD_END, start);
  const word2 = text2.slice(start, wordEnd);
  const rest = firstLine(text2.slice(wordEnd, wordEnd + 400));
  const groups = word2.length === 4 && /^(?: \w{4}\b){3,}/.exec(rest);
  if (groups && (!ownsLine || syntax === "mention")) return wordEnd + groups[0].length;
  const isData = syntax === "text" || syntax === "setting";
  const fillsLine = ownsLine && isData && rest.trim() === "" && !word2.endsWith(";");
  let end2 = fillsLine ? wordEnd : start + withoutPunctuation(word2).length;
  const isPlain = /^[A-Za-z]+$/.test(word2);
  const mayGoOn = ownsLine ? isData && !word2.endsWith(";") : isPlain && syntax === "text";
  if (!mayGoOn || !isPlain && rest.split(" ", 4).some(isCommonWord)) return end2;
  for (const { 0: spaced, 1: next = "", index } of rest.matchAll(/ +((?:(?!\\?["`](?!\w))\S)+)/gy)) {
    if (SHELL_WORD.test(next) || index === 0 && isIn(PROGRAMS, next)) break;
    if (!ownsLine && (isCommonWord(next) || !/^\w+[.,]?$/.test(next))) break;
    end2 = wordEnd + index + spaced.length;
    if (!ownsLine && /\W$/.test(next)) return end2 - 1;
  }
  return end2;
}
function withoutPunctuation(word2) {
  const closers = /[([{]/.test(word2) ? ".,;:" : ".,;:)]}";
  let end2 = word2.length;
  while (end2 > 0 && closers.includes(word2.charAt(end2 - 1))) end2--;
  return word2.slice(0, end2);
}
function firstLine(text2) {
  return text2.slice(0, indexOf(text2, /[\r\n]/, 0));
}
function indexOf(text2, pattern, start) {
  const index = text2.slice(start).search(pattern);
  return index < 0 ? text2.length : start + index;
}

// hooks/redaction/named_values.ts
function redactNamedValues(text2) {
  const cues = findCues(text2);
  if (cues.length === 0) return text2;
  const readable = withLineBreaks(withoutTabs(text2));
  let clean = "";
  let copied = 0;
  let searched = 0;
  for (const cue of cues) {
    if (cue < searched) continue;
    const found = nameAround(readable, cue);
    searched = found.end;
    const secret = mayHaveValue(found) ? secretOf(readable, found) : void 0;
    if (!secret) continue;
    clean += text2.slice(copied, secret.start) + MARK;
    searched = copied = secret.findEnd();
  }
  return clean + text2.slice(copied);
}
function withLineBreaks(text2) {
  if (!text2.includes("\\n")) return text2;
  return text2.replace(/["'].*/g, (quoted) => quoted.replaceAll("\\n", "\r\n"));
}
function secretOf(text2, found) {
  const { name, end: end2, before, after: after2 } = found;
  const strength = strengthOf(name, before.endsWith(" ") ? before.split(" ").at(-2) : "");
  if (!strength || name === "PASS" && after2[0] !== "=") return void 0;
  if (strength === "key" && !/[\w+/=.~%-]{16}/.test(after2)) return void 0;
  const join2 = readJoin(found);
  if (!join2) return void 0;
  const value = readValue(text2, end2 + join2.length, join2);
  return isSecret({ name, strength, ownsLine: join2.ownsLine, ...value }) ? value : void 0;
}

// hooks/redaction/redact.ts
var MAX_PASSES = 4;
function redact(text2) {
  let clean = text2;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const before = clean;
    clean = redactKnownTokens(redactNamedValues(redactKnownPlaces(before)));
    if (clean === before) break;
  }
  return clean;
}

// hooks/store/journal/old_text.ts
var REDACTION = 2;
var TYPES_WITH_TEXT = [
  "prompt",
  "note",
  "checkpoint",
  "turns",
  "continuation"
];
var TEXT_FIELDS = "text title goal latestPrompts lastAnswer summary asked answer question finishedTasks command output subject".split(" ");
function redactionMark(type) {
  return TYPES_WITH_TEXT.includes(type) ? { redaction: REDACTION } : {};
}
function withTodaysRedaction({ redaction, ...record }) {
  const isCurrent = Number(redaction) >= REDACTION || !TYPES_WITH_TEXT.includes(`${record.type}`);
  return isCurrent ? record : redacted(record, "");
}
function redacted(value, field) {
  if (typeof value === "string") return TEXT_FIELDS.includes(field) ? redact(value) : value;
  if (Array.isArray(value)) return value.map((item) => redacted(item, field));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, redacted(item, key)]));
}

// hooks/store/journal/lines.ts
var RECORD_START = '{"v":';
var TYPE_START = `${RECORD_START}${FORMAT_VERSION},"type":"`;
var NEWLINE = 10;
function appendRecords(path, records, { sync, create } = {}) {
  const flags = constants.O_RDWR | constants.O_APPEND | (create ? constants.O_CREAT : 0);
  const fd = openSync(path, flags, 384);
  try {
    if (create) giveToFoldersOwner(path);
    const lines = records.map(
      ({ type, at, ...body }) => JSON.stringify({ v: FORMAT_VERSION, type, at, ...body, ...redactionMark(type) }) + "\n"
    );
    const bytes = Buffer.from((endsMidLine(fd) ? "\n" : "") + lines.join(""));
    if (writeSync(fd, bytes) < bytes.length) throw new Error("ENOSPC: a record was cut short");
    if (sync) fdatasyncSync(fd);
  } finally {
    closeSync(fd);
  }
}
function endsMidLine(fd) {
  const { size } = fstatSync(fd);
  const last = new Uint8Array(1);
  return size > 0 && readSync(fd, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}
function readRecords(path, skipped) {
  return recordsIn(readText(path) ?? "", skipped);
}
function typeOfLine(line) {
  const isPlain = line.startsWith(TYPE_START) && !line.includes(RECORD_START, 1);
  return isPlain ? line.slice(TYPE_START.length, line.indexOf('"', TYPE_START.length)) : "";
}
function recordsIn(text2, skipped) {
  const records = [];
  for (const line of text2.split("\n")) {
    if (line === "" || skipped?.includes(typeOfLine(line))) continue;
    const value = parseObject(line) ?? parseObject(line.slice(line.lastIndexOf(RECORD_START)));
    const record = value && withTodaysRedaction(value);
    if (record && isRecord(record)) records.push(record);
  }
  return records;
}

// hooks/store/journal/outline.ts
var WORTH_SAVING_BYTES = 64 << 10;
var MAX_PROMPTS = 200;
var MAX_PROMPT_BYTES = 256 << 10;
var CHUNK_BYTES = 1 << 20;
var OPENING_BYTES = 64;
var NEWLINE2 = 10;
function readPartly(path, part, file) {
  const fd = openSync(path, "r");
  try {
    const bytesAt = ([start, end2]) => {
      const bytes = Buffer.allocUnsafe(end2 - start);
      return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, start));
    };
    const { size } = fstatSync(fd);
    const journal = bytesAt([0, OPENING_BYTES]).toString("latin1");
    const saved = parseObject(file.read());
    const isValid = isOutline(saved) && saved.journal === journal && saved.size <= size && bytesAt([saved.size - 1, saved.size])[0] === NEWLINE2;
    const outline = isValid ? saved : { journal, size: 0, prompts: [], others: [] };
    const known = outline.size;
    extend(outline, size, bytesAt);
    if (outline.size - known > WORTH_SAVING_BYTES) file.write?.(JSON.stringify(outline));
    const spans = [...outline.others, ...spansOf(outline, part), [outline.size, size]];
    return spans.sort(([a], [b]) => a - b).flatMap((span) => recordsIn(bytesAt(span).toString()));
  } finally {
    closeSync(fd);
  }
}
function isOutline(value) {
  const { size, prompts, turns, others } = value ?? {};
  const isSpan = (span) => Array.isArray(span) && span.every(Number.isInteger) && 0 <= span[0] && span[0] < span[1] && span[1] <= size;
  return isSpan([0, size]) && [prompts, others, turns ? [turns] : []].every(
    (spans) => Array.isArray(spans) && spans.every(isSpan)
  );
}
function extend(outline, size, bytesAt) {
  for (let length = CHUNK_BYTES; outline.size < size; ) {
    const offset = outline.size;
    const chunk = bytesAt([offset, Math.min(size, offset + length)]).toString("latin1");
    for (let start = 0, end2; end2 = chunk.indexOf("\n", start) + 1; start = end2) {
      add(outline, chunk.slice(start, end2), [offset + start, outline.size = offset + end2]);
    }
    if (offset + length >= size) break;
    if (outline.size === offset) length *= 2;
  }
  outline.prompts.splice(1, outline.prompts.length - MAX_PROMPTS);
}
function add(outline, line, span) {
  const type = typeOfLine(line);
  const last = outline.others.at(-1);
  if (type === "prompt") outline.prompts.push(span);
  else if (type === "turns") outline.turns = span;
  else if (last?.[1] === span[0]) last[1] = span[1];
  else outline.others.push(span);
}
function spansOf({ prompts, turns }, part) {
  if (part === "none") return [];
  let room = part === "latest" ? MAX_PROMPT_BYTES : 0;
  const chosen = prompts.toReversed().filter(([start, end2], index) => {
    if (index === 0 || index === prompts.length - 1) return true;
    if (end2 - start > room) return false;
    room -= end2 - start;
    return true;
  });
  return part === "latest" && turns ? [...chosen, turns] : chosen;
}

// hooks/store/store.ts
var EXTENSION = ".jsonl";
var SHORT_BYTES = 128 << 10;
var SKIPPED = {
  none: ["prompt", "turns", "fingerprints"],
  ends: ["turns", "fingerprints"],
  latest: []
};
var INDEX = /* @__PURE__ */ Symbol();
var Store = class {
  directory;
  [INDEX];
  /** The files that could not be read, each with its error. Readers go on without them. */
  skipped;
  #isForHook;
  constructor(directory, { index, isForHook = false, skipped = /* @__PURE__ */ new Map() } = {}) {
    this.directory = directory;
    this[INDEX] = index ?? indexOnDisk(`${directory}/index`, skipped);
    this.skipped = skipped;
    this.#isForHook = isForHook;
  }
  read(id, options = {}) {
    if (!id || !isEpisodeId(id)) return void 0;
    const path = journalPath(this, id);
    const part = options.conversation ?? (this.#isForHook ? "latest" : void 0);
    try {
      const size = statSync(path, { throwIfNoEntry: false })?.size;
      if (!size) return void 0;
      const isWhole = part === void 0 || size < SHORT_BYTES;
      return foldEpisode(
        id,
        isWhole ? readRecords(path, part && SKIPPED[part]) : readPartly(path, part, this.#outline(id))
      );
    } catch (error) {
      if (errorCode(error) === void 0) throw error;
      if (existsSync(path) || errorCode(error) === "EACCES") this.skipped.set(path, error);
    }
  }
  #outline(id) {
    const name = outlineName(id);
    const write2 = (text2) => {
      try {
        this[INDEX].write(name, text2);
      } catch {
      }
    };
    return { read: () => this[INDEX].read(name), write: this.#isForHook ? write2 : void 0 };
  }
  /** Writes `records`, and brings `episode` up to date with them. */
  append(episode, records, options) {
    appendRecords(journalPath(this, episode.id), records, options);
    for (const record of records) applyRecord(episode, record);
  }
};
function journalsDirectory({ directory }) {
  return `${directory}/episodes`;
}
function journalPath(store, name) {
  return `${journalsDirectory(store)}/${name}${EXTENSION}`;
}
function outlineName(id) {
  return `outlines/${id}`;
}
function hasJournal(store, id) {
  return isEpisodeId(id) && existsSync(journalPath(store, id));
}
function allIds(store) {
  return listDirectory(journalsDirectory(store)).filter((name) => name.endsWith(EXTENSION)).map((name) => name.slice(0, -EXTENSION.length)).filter(isEpisodeId);
}

// hooks/store/episode_index.ts
function indexCovers(store, coverage) {
  return store[INDEX].has(coverage);
}
function markCovered(store, coverage) {
  store[INDEX].write(coverage, "");
}
function markUnsettled(store, id) {
  store[INDEX].write(`unsettled/${id}`, "");
}
function markSettled(store, id) {
  store[INDEX].remove(`unsettled/${id}`);
}
function latestListedId(store, session) {
  const first = firstEpisodeId(session);
  return store[INDEX].read(`resumed/${first}`) || first;
}
function markLatest(store, { id, opened }) {
  if (opened.previous) store[INDEX].write(`resumed/${firstEpisodeId(opened)}`, id);
}
function listOpening(store, { id, opened: { at, steadyMs } }) {
  addListing(store, `days/${(steadyMs ? isoTime(steadyMs) : at).slice(0, 10)}`, {
    at,
    id,
    steadyMs
  });
}
function* openings(store) {
  for (const day of store[INDEX].list("days").sort().reverse()) {
    yield* newestFirst(store[INDEX].read(`days/${day}`));
  }
}
function listWork(store, episode, kind, at) {
  const entry = { at, id: episode.id, steadyMs: episode.opened.steadyMs && orderOf(episode) };
  const keys = placeKeys(episode);
  for (const key of keys) addListing(store, `lines/${key}.${kind}`, entry);
  if (kind === "work") addListing(store, "work", { ...entry, placeKey: keys[0] });
}
function listNote(store, episode, note) {
  const entry = { at: note.at, id: episode.id, steadyMs: note.steadyMs };
  for (const key of placeKeys({ worktree: episode.worktree, ...note })) {
    addListing(store, `lines/${key}.notes`, entry);
  }
  if (note.pinned) addListing(store, "pinned", entry);
}
function addListing(store, name, { at, id, steadyMs, placeKey }) {
  store[INDEX].write(name, `
${at} ${id} ${steadyMs ?? "-"} ${placeKey ?? ""}`.trimEnd(), "a");
}
function newestFirst(text2) {
  const listings = /* @__PURE__ */ new Map();
  for (const line of text2.split("\n")) {
    const [at = "", id, steady = "", placeKey] = line.split(" ");
    if (at.length !== 24 || id === void 0) continue;
    const isSteady = /^\d{13,}$/.test(steady);
    const order = isSteady ? Number(steady) : Date.parse(at);
    if (order >= (listings.get(id)?.order ?? 0)) {
      listings.set(id, { at, id, order, isSteady, placeKey });
    }
  }
  return [...listings.values()].reverse().sort((a, b) => b.order - a.order);
}

// hooks/store/words/segment_files.ts
var scratch = Buffer.alloc(0);

// hooks/support/text.ts
var CONTROLS = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
function visible(text2) {
  return text2.toWellFormed().replace(
    CONTROLS,
    (control) => control === "\n" ? "\\n" : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function oneLine(text2) {
  return visible(text2.replace(/\s\s+|[^\S ]/g, " ").trim());
}
function keepStart(text2, length) {
  if (text2.length <= length) return text2;
  return text2.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "") + "\u2026";
}

// hooks/redaction/stored_text.ts
var MAX_WHOLE_BYTES = 256 << 10;
var MAX_REDACTED = 4 * MAX_WHOLE_BYTES;

// hooks/store/hook_log.ts
var MAX_BYTES = 32 << 10;
function hookLogFiles({ directory }) {
  const current = join(directory, "hooks.log");
  return { current, older: `${current}.old` };
}
function readProblems(store) {
  const isProblem = shape({ at: time, provider: text, moment: text, message: text });
  const { current, older } = hookLogFiles(store);
  return [older, current].flatMap((path) => readText(path)?.split("\n") ?? []).map((line) => parseObject(line)).filter(isProblem);
}

// hooks/git/repository.ts
function* ancestors(directory) {
  let current = resolve(directory);
  while (!existsSync(current)) current = dirname(current);
  current = realpathSync.native(current);
  for (; current !== dirname(current); current = dirname(current)) yield current;
  yield current;
}
function findRepository(directory) {
  for (const root of ancestors(directory)) {
    const gitDir = gitDirOf(root);
    if (gitDir === void 0) continue;
    const common = readLine(join(gitDir, "commondir"));
    return { root, gitDir, commonDir: common ? resolve(gitDir, common) : gitDir };
  }
}
function mainCheckout({ root, commonDir }) {
  return basename(commonDir) === ".git" ? dirname(commonDir) : root;
}
function worktrees(repository) {
  return [
    mainCheckout(repository),
    ...gitDirs(repository).slice(1).flatMap((gitDir) => {
      const dotGit = readLine(join(gitDir, "gitdir"));
      return dotGit ? [dirname(resolve(gitDir, dotGit))] : [];
    })
  ];
}
function gitDirs({ commonDir }) {
  const linked = join(commonDir, "worktrees");
  const names = orUnknown(() => listDirectory(linked)) ?? [];
  return [commonDir, ...names.map((name) => join(linked, name))];
}
function gitDirOf(root) {
  const dotGit = join(root, ".git");
  if (!existsSync(dotGit)) return isBare(root) ? root : void 0;
  if (existsSync(join(dotGit, "HEAD"))) return dotGit;
  const linked = statSync(dotGit).isFile() && after("gitdir: ", readLine(dotGit));
  return linked && existsSync(resolve(root, linked)) ? resolve(root, linked) : void 0;
}
function isBare(directory) {
  return ["HEAD", "objects", "refs"].every((name) => existsSync(join(directory, name))) && /^\s*bare\s*=\s*true/m.test(readLine(join(directory, "config")) ?? "");
}
function orUnknown(read2) {
  try {
    return read2();
  } catch {
    return void 0;
  }
}
function readLine(path) {
  return orUnknown(() => readText(path)?.trimEnd());
}
function after(prefix, text2) {
  return text2?.startsWith(prefix) ? text2.slice(prefix.length) : void 0;
}

// hooks/store/steady_clock.ts
var FILE = "clock";
var TAIL_BYTES = 512;
function advanceClock(store, steadyMs, wallMs) {
  const { latestMs, aheadMs } = readClock(store);
  if (!(steadyMs > latestMs)) return;
  const ahead = wallMs === void 0 ? aheadMs : Math.max(0, steadyMs - Math.round(wallMs));
  store[INDEX].write(FILE, `
${steadyMs} ${ahead}.`, "a");
}
function readClock(store) {
  let state = { latestMs: 0, aheadMs: 0 };
  for (const [, latest, ahead] of store[INDEX].read(FILE, TAIL_BYTES).matchAll(/\n(\d+) (\d+)\./g)) {
    if (Number(latest) > state.latestMs) {
      state = {
        latestMs: Number(latest),
        aheadMs: Number(ahead)
      };
    }
  }
  return state;
}

// hooks/store/sessions.ts
function latestEpisode(store, session, options) {
  let id = latestListedId(store, session);
  let before;
  while (hasJournal(store, nextEpisodeId(id))) [before, id] = [id, nextEpisodeId(id)];
  return store.read(id, options) ?? store.read(before, options);
}
function listAsSettled(store, episode) {
  const { id, continuation, lastSeenAt } = episode;
  advanceClock(store, Math.max(orderOf(episode), steadyTime(episode, lastSeenAt)));
  if (continuation && continuation.weight !== "none") {
    listWork(store, episode, continuation.weight, continuation.lastActiveAt);
  }
  markSettled(store, id);
}

// hooks/store/upkeep.ts
function lacksIndex(store) {
  return !indexCovers(store, "complete") && existsSync(journalsDirectory(store));
}
function withWholeIndex(store) {
  if (!lacksIndex(store)) return store;
  const view = new Store(store.directory, { index: indexInMemory(), skipped: store.skipped });
  rebuildIndex(view);
  return view;
}
function rebuildIndex(store) {
  listJournals(store, allIds(store));
  markCovered(store, "complete");
}
function listJournals(store, ids) {
  const found = ids.flatMap((id) => {
    const episode = store.read(id, { conversation: "none" });
    return episode ? [{ id, order: orderOf(episode) }] : [];
  });
  for (const { id } of found.sort((a, b) => a.order - b.order)) {
    const episode = store.read(id, { conversation: "none" });
    if (episode === void 0) continue;
    listOpening(store, episode);
    markLatest(store, episode);
    for (const note of episode.notes) listNote(store, episode, note);
    advanceClock(store, Math.max(orderOf(episode), ...episode.notes.map(orderOfNote)));
    if (actionOn(episode, "recovery") === "none") listAsSettled(store, episode);
    else markUnsettled(store, id);
  }
}

// hooks/store/history.ts
var UnknownEpisode = class extends Error {
};
function* episodesOf(store, filter = {}) {
  const seen = /* @__PURE__ */ new Set();
  for (const { id, at } of openings(withWholeIndex(store))) {
    if (Date.parse(at) < (filter.sinceMs ?? -Infinity)) continue;
    const episode = seen.has(id) ? void 0 : store.read(id);
    seen.add(id);
    if (!episode) continue;
    if (filter.branch !== void 0 && filter.branch !== episode.branch) continue;
    if (filter.provider !== void 0 && filter.provider !== episode.opened.provider) continue;
    yield episode;
  }
}
function findEpisode(store, reference) {
  if (reference === "last") {
    const [last] = episodesOf(store);
    if (last) return last;
    throw new Error("No episode has been recorded here yet.");
  }
  const prefix = reference.toLowerCase();
  const matches = hasJournal(store, prefix) ? [prefix] : allIds(store).filter((id) => prefix !== "" && id.startsWith(prefix));
  if (matches.length > 1) {
    const some = matches.slice(0, 5).map(shortId).join(", ");
    throw new Error(`"${reference}" begins ${matches.length} ids (${some}). Type more of it.`);
  }
  const episode = store.read(matches[0]);
  if (episode) return episode;
  const [error] = store.skipped.values();
  if (matches.length > 0 && error) throw error;
  throw new UnknownEpisode(
    `No episode's id begins with "${reference}". \`capture log\` lists the ids.`
  );
}

// hooks/platform/directories.ts
function userDirectory(env, variable, fallback) {
  return env[variable] || join(env.HOME || env.USERPROFILE || "/nonexistent", fallback);
}

// hooks/store/location.ts
function userStateDirectory(env) {
  return join(userDirectory(env, "XDG_STATE_HOME", ".local/state"), "capture");
}
function findProject(directory, env) {
  const repository = findRepository(directory);
  const root = repository?.root ?? rootOutsideGit(directory);
  const chosen = env.CAPTURE_STORE_DIR ?? "";
  const storeDirectory = isAbsolute(chosen) ? chosenStore(chosen, root, repository) : repository ? join(repository.commonDir, "capture") : storeOutsideGit(root, env);
  return { root, repository, storeDirectory };
}
function chosenStore(chosen, root, repository) {
  const storeOf = (path) => join(chosen, shortHash(path));
  if (!repository) return storeOf(root);
  if (basename(repository.commonDir) === ".git") return storeOf(mainCheckout(repository));
  return worktrees(repository).map(storeOf).find((path) => existsSync(path)) ?? storeOf(repository.commonDir);
}
function storeBeforeGit(project, env) {
  const { root, repository, storeDirectory } = project;
  const belongsInGit = repository && storeDirectory.startsWith(repository.commonDir);
  if (!belongsInGit || existsSync(storeDirectory)) return void 0;
  const earlier = storeOutsideGit(root, env);
  return existsSync(earlier) ? earlier : void 0;
}
function storeOutsideGit(root, env) {
  return join(userStateDirectory(env), "projects", shortHash(root));
}
function rootOutsideGit(directory) {
  const candidates = existsSync(directory) ? [...ancestors(directory)] : [];
  return candidates.find((candidate) => existsSync(join(candidate, PROJECT_BUNDLES))) ?? candidates[0] ?? resolve(directory);
}

// hooks/platform/atomic_write.ts
function writeAtomically(path, text2) {
  const target = existsSync(path) ? realpathSync(path) : path;
  const previous = ifPresent(() => statSync(target));
  const temporary = `${target}.${node_process_default.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    const mode = previous ? 384 : text2.startsWith("#!") ? 511 : 438;
    writeFileSync(temporary, text2, { flag: "wx", mode, flush: true });
    if (previous && previous.uid !== statSync(temporary).uid && node_process_default.getuid?.() === 0) {
      chownSync(temporary, previous.uid, previous.gid);
    }
    if (previous) chmodSync(temporary, previous.mode & 4095);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

// hooks/support/environment.ts
function numberFromEnv(env, variable) {
  const value = env[variable]?.trim();
  return value && Number(value) >= 0 ? Number(value) : void 0;
}

// hooks/store/words/word_index.ts
var WORTH_SAVING_BYTES2 = 1 << 20;
var FULL_BYTES = 8 << 20;

// hooks/store/workspace.ts
function openWorkspace(directory, system) {
  const project = findProject(directory, system.env);
  return { ...system, project, store: storeForReading(project, system) };
}
function storeForReading(project, { env }) {
  return new Store(storeBeforeGit(project, env) ?? project.storeDirectory);
}

// hooks/platform/shell.ts
function shellQuote(word2) {
  return /^[\w./+:@-]+$/.test(word2) ? word2 : `'${word2.replaceAll("'", `'\\''`)}'`;
}

// hooks/platform/runtime.ts
var RUNTIMES = ["node", "deno"];
var LAUNCHERS = {
  node: "node",
  deno: "deno run --no-config --allow-read --allow-write --allow-env --allow-run --allow-sys"
};
function currentRuntime() {
  return node_process_default.versions.deno ? "deno" : "node";
}
function runtimeOf(command) {
  return /\bdeno["']? +run\b/.test(command) ? "deno" : "node";
}
function clientSearchPath(env) {
  return (env.PATH ?? "").split(delimiter).filter((directory) => basename(directory) !== "node_compat_bin").join(delimiter);
}

// hooks/install/refusal.ts
var Refusal = class extends Error {
  name = "Refusal";
};

// hooks/install/changes.ts
function effective(changes2) {
  return changes2.filter(({ before, after: after2 }) => before !== after2);
}
function requireWritable(changes2) {
  for (const { path, kind } of changes2) {
    const stats = ifPresent(() => statSync(path));
    if (stats && kind === "configuration" && (stats.mode & 128) === 0) {
      throw new Refusal(`${path} is read-only. Make it writable, and run this again.`);
    }
    const [directory = sep] = ancestors(dirname(stats ? realpathSync(path) : path));
    if (!statSync(directory).isDirectory()) {
      throw new Refusal(`Cannot write ${path}: ${directory} is not a directory.`);
    }
    try {
      accessSync(directory, constants.W_OK);
    } catch (error) {
      throw new Refusal(`Cannot write ${path}: ${directory} is read-only (${errorCode(error)}).`);
    }
  }
}
function applyChanges(changes2, root) {
  for (const { path, before, after: after2 } of changes2) {
    if (readText(path) !== before) {
      throw new Error(`${path} changed while capture was at work. Run this again.`);
    }
    if (after2 !== void 0) writeAtomically(path, after2);
    else {
      rmSync(path);
      removeIfEmpty(dirname(path), root);
    }
  }
}
function removeIfEmpty(directory, root) {
  if (!directory.startsWith(root + sep) || realpathSync(directory) !== directory) return;
  if (readdirSync(directory).length > 0) return;
  rmdirSync(directory);
  removeIfEmpty(dirname(directory), root);
}

// hooks/providers/config_shape.ts
function listHooks(format3, config) {
  return Object.entries(asObject(asObject(config).hooks)).flatMap(
    ([event, items]) => children(items, ["hooks", event]).flatMap((item) => {
      const matcher = asText(item.value.matcher)?.replace(/^\*$/, "") ?? "";
      const entries = "hooks" in item.value ? children(item.value.hooks, [...item.path, "hooks"]) : [item];
      return entries.map((entry) => ({ ...entry, matcher }));
    }).map(({ value, path, matcher }) => {
      const text2 = value[format3.commandKey] ?? value.command ?? value.url ?? value.prompt;
      const command = typeof text2 === "string" ? text2 : "";
      const moment = handlerIn(command);
      const written = value[format3.timeoutKey];
      const timeout = format3.onBadTimeout.runsHook ? written ?? void 0 : written;
      return { event, path, name: value.name, matcher, command, timeout, moment };
    })
  );
}
function children(list2, path) {
  if (!Array.isArray(list2)) return [];
  return list2.flatMap((value, index) => isObject(value) ? [{ value, path: [...path, index] }] : []);
}
function declaredMs(format3, { timeout }) {
  return typeof timeout === "number" && timeout > 0 ? timeout * format3.timeoutUnitMs : void 0;
}
function disabledByFlag(config) {
  return config.disableAllHooks === true ? ["disableAllHooks"] : void 0;
}
function eventPath(event) {
  return ["hooks", event];
}
function containersOf({ path }) {
  const [hooks, event, group] = [path.slice(0, 1), path.slice(0, 2), path.slice(0, 3)];
  return [
    ...path.length > 3 ? [{ list: [...group, "hooks"], container: group }] : [],
    { list: event, container: event },
    { list: hooks, container: hooks }
  ];
}
function hookItem({ commandKey, timeoutKey, grouped, named }, { moment, command, timeout }) {
  const entry = {
    ...named && { name: `capture-${moment}` },
    type: "command",
    [commandKey]: command,
    ...timeout !== void 0 && { [timeoutKey]: timeout }
  };
  return grouped ? { hooks: [entry] } : entry;
}
function configOf(format3, items) {
  const hooks = Object.fromEntries(items.map(([event, item]) => [event, [item]]));
  return { ...format3.preamble, hooks };
}
function itemsOf({ hooks }) {
  return Object.entries(asObject(hooks)).flatMap(
    ([event, items]) => children(items, []).map(({ value }) => [event, value])
  );
}
function settingsOf2(format3, config) {
  const { hooks: _hooks, ...settings } = { ...format3.preamble, ...config };
  return settings;
}
function shapeObjection(provider, { hooks }) {
  if (hooks === void 0) return void 0;
  if (!isObject(hooks)) return { path: ["hooks"], reason: '"hooks" that is not an object' };
  const event = MOMENTS.map((moment) => TIMEOUTS[provider][moment].event).find((event2) => hooks[event2] !== void 0 && !Array.isArray(hooks[event2]));
  return event ? { path: eventPath(event), reason: `"${event}" that is not a list` } : void 0;
}

// hooks/providers/claude_code/config.ts
function predecessorHook(script) {
  const command = `\${CLAUDE_PROJECT_DIR}/.claude/hooks/majordomus-${script}`;
  return [{ matcher: "", hooks: [{ type: "command", command }] }];
}
var claudeCodeConfig = {
  files: {
    project: () => ".claude/settings.json",
    local: () => ".claude/settings.local.json",
    user: (env) => join(userDirectory(env, "CLAUDE_CONFIG_DIR", ".claude"), "settings.json")
  },
  localInMainCheckout: true,
  signsOfUse: [".claude", "CLAUDE.md"],
  trustStep: "trust this folder when Claude Code asks",
  grouped: true,
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1e3,
  onBadTimeout: { runsHook: false },
  endTimeoutVariable: "CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS",
  tolerates: { comments: false, bom: true },
  inProject: (launcher, bundle) => `${launcher} "\${CLAUDE_PROJECT_DIR}/${bundle}"`,
  rootVariable: "CLAUDE_PROJECT_DIR",
  disabledBy: disabledByFlag,
  predecessor: {
    scripts: ".claude/hooks/majordomus-*",
    config: {
      hooks: {
        UserPromptSubmit: predecessorHook("capture"),
        SessionStart: predecessorHook("session-start"),
        SessionEnd: predecessorHook("session-end"),
        PreCompact: predecessorHook("session-compact")
      }
    }
  }
};

// hooks/providers/codex/config.ts
var FIND_ROOT = `until [ -d ${PROJECT_BUNDLES} ] || [ -e .git ] || [ "$PWD" = / ]; do cd -P .. || exit 0; done`;
var codexConfig = {
  files: {
    project: () => ".codex/hooks.json",
    user: (env) => join(userDirectory(env, "CODEX_HOME", ".codex"), "hooks.json")
  },
  signsOfUse: [".codex"],
  trustStep: "trust this project in Codex, then approve the four hooks with /hooks",
  grouped: true,
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1e3,
  onBadTimeout: { runsHook: true, givesMs: 1e3 },
  tolerates: { comments: false, bom: false },
  // The loop runs in sh, because Codex uses the person's own shell, which may not know it.
  inProject: (launcher, bundle) => `sh -c '${FIND_ROOT}; exec ${launcher} ${bundle} "$@"' sh`,
  objection(config) {
    const unknown = Object.keys(config).find((key) => key !== "hooks" && key !== "description");
    if (unknown !== void 0) return { path: [unknown], reason: "an unknown top-level key" };
    const entry = listHooks(codexConfig, config).find(
      ({ timeout }) => timeout !== void 0 && !(Number.isInteger(timeout) && Number(timeout) >= 0)
    );
    return entry && {
      path: [...entry.path, "timeout"],
      reason: "a timeout that is not a whole number of seconds"
    };
  }
};

// hooks/providers/persons_words.ts
var INJECTED = /^(?:\[[^\]\n]{1,80}\][ \t]*|[^\n<]{1,80} sent a message[^\n<]{0,40}:\s*)?<(?:(?:agent|cross-session|teammate|non-user)-message|[a-z_-]{1,40}[-_](?:notification|delegation)|(?:ci-monitor|artifact-room)-event|mcp-(?:polling|resource)-update|(?:local-command|bash)-[a-z]{1,10}|coordinator-task|scheduled-task|fork-boilerplate|remote-review|webhook-payload|turn_aborted|user_(?:action|shell_command)|wake|relay|tick|channel(?= source=))[\s>]/;
var NUDGES = [
  "[SYSTEM NOTIFICATION",
  "[System: ",
  "System: Please continue",
  "You have not yet marked the task as complete"
];
var CONTEXT_TAG = /(?<!`)<(ide_[a-z_]{1,30}|system[-_](?:reminder|note)|(?:hook|session|environment|startup|codex_internal)[-_]context|[a-z-]{1,30}-(?:annotation-context|view-context|selected-element)|user-prompt-submit-hook|new-diagnostics|current_datetime|mcp-resource|background_output)(?: [^<>]{0,500})?>/g;
var APPENDED_FILES = "--- Content from referenced files ---";
var PREFACE = /^#[^]*## My request for Codex:|^\[\[PLAN\]\] (?:[^]{0,1000}?\nMy request: )?/;
function personsWords(prompt) {
  if (typeof prompt !== "string") return void 0;
  let [words = ""] = prompt.split(APPENDED_FILES, 1);
  words = words.replace(PREFACE, "");
  const hasTags = words.includes("<");
  if (hasTags) words = withoutContext(words);
  const trimmed = words.trim();
  if (hasTags && INJECTED.test(trimmed)) return void 0;
  if (NUDGES.some((nudge) => trimmed.startsWith(nudge))) return void 0;
  return words === prompt ? prompt : trimmed || void 0;
}
function withoutContext(text2) {
  const unclosed = /* @__PURE__ */ new Set();
  let kept = "";
  let from = 0;
  for (const { 1: name = "", index } of text2.matchAll(CONTEXT_TAG)) {
    if (index < from || unclosed.has(name)) continue;
    const close2 = text2.indexOf(`</${name}>`, index);
    if (close2 < 0) unclosed.add(name);
    else {
      kept += text2.slice(from, index);
      from = close2 + `</${name}>`.length;
    }
  }
  return kept + text2.slice(from);
}

// hooks/providers/protocol.ts
var MAX_SESSION_ID_LENGTH = 512;
var OCCASIONS = ["resume", "fork", "clear", "compact"];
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
    // What is sent to a subagent was written by the model.
    prompt: payload.agent_id ? void 0 : personsWords(payload.prompt),
    reason: asText(payload.reason)
  };
}
function contextOutput(hookEventName, briefing) {
  return { hookSpecificOutput: { hookEventName, additionalContext: briefing.text } };
}

// hooks/providers/copilot/protocol.ts
function copilotHome(env) {
  return userDirectory(env, "COPILOT_HOME", ".copilot");
}
function transcriptOf(session, env) {
  if (!/^[\w-]+$/.test(session)) return void 0;
  return join(copilotHome(env), "session-state", session, "events.jsonl");
}
var copilotProtocol = {
  title: "Copilot CLI",
  sessionVariable: "COPILOT_AGENT_SESSION_ID",
  read(payload, { env, parentPid }) {
    if (payload.parentAgentId ?? payload.parent_agent_id) return void 0;
    const event = commonFields("copilot", { ...payload, agent_id: void 0 });
    return {
      ...event,
      transcript: event.transcript ?? transcriptOf(event.session, env),
      clientPid: parentPid,
      // An interactive session ends with `user_exit`.
      headless: event.reason === "complete" || event.reason === "error"
    };
  },
  output: (briefing) => ({ additionalContext: briefing.text })
};

// hooks/providers/copilot/config.ts
var PROJECT_HOOKS = ".github/hooks";
var LOCAL_FILE = "capture.local.json";
function hookFiles(directory) {
  return listDirectory(directory).filter((name) => name.endsWith(".json") && name !== LOCAL_FILE).map((name) => join(directory, name));
}
var copilotConfig = {
  files: {
    project: () => `${PROJECT_HOOKS}/capture.json`,
    local: () => `${PROJECT_HOOKS}/${LOCAL_FILE}`,
    user: (env) => join(copilotHome(env), "hooks", "capture.json")
  },
  otherFiles(scope, root, env) {
    if (scope === "local") return [];
    return hookFiles(
      scope === "user" ? join(copilotHome(env), "hooks") : join(root, PROJECT_HOOKS)
    );
  },
  signsOfUse: [PROJECT_HOOKS, ".github/copilot-instructions.md"],
  trustStep: "trust this folder when Copilot CLI asks",
  preamble: { version: 1 },
  grouped: false,
  commandKey: "bash",
  timeoutKey: "timeoutSec",
  timeoutUnitMs: 1e3,
  onBadTimeout: { runsHook: false },
  tolerates: { comments: false, bom: false },
  // Hooks run in the repository's root.
  inProject: (launcher, bundle) => `${launcher} ${bundle}`,
  disabledBy: disabledByFlag
};

// hooks/providers/gemini/config.ts
var geminiConfig = {
  files: {
    project: () => ".gemini/settings.json",
    user: (env) => join(userDirectory(env, "GEMINI_CLI_HOME", "."), ".gemini", "settings.json")
  },
  signsOfUse: [".gemini", "GEMINI.md"],
  trustStep: "trust this folder when Gemini CLI asks",
  grouped: true,
  named: true,
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1,
  onBadTimeout: { runsHook: true, givesMs: 1 },
  tolerates: { comments: true, bom: false },
  // Without the braces, Gemini pastes the path in itself, and quotes it wrongly.
  inProject: (launcher, bundle) => `${launcher} "\${GEMINI_PROJECT_DIR}/${bundle}"`,
  rootVariable: "GEMINI_PROJECT_DIR",
  // A missing runtime would exit 127, which blocks the prompt. `|| true` is no cure: it keeps a shell
  // between client and hook, and a timeout signals only the direct child. The guard is a single
  // command, so that a variable put before it reaches the hook.
  guard: (launch, runtime) => `/bin/sh -c 'command -v ${runtime} >/dev/null || exit 0; exec "$@"' sh ${launch}`,
  disabledBy(config, ownHooks2) {
    const { enabled, disabled } = asObject(config.hooksConfig);
    if (enabled === false) return ["hooksConfig", "enabled"];
    const listed = Array.isArray(disabled) && ownHooks2.some(({ name, command }) => disabled.includes(name ?? command));
    return listed ? ["hooksConfig", "disabled"] : void 0;
  }
};

// hooks/providers/config_formats.ts
var CONFIG_FORMATS = {
  "claude-code": claudeCodeConfig,
  codex: codexConfig,
  gemini: geminiConfig,
  copilot: copilotConfig
};
function configPath(provider, scope, root, env) {
  const file = CONFIG_FORMATS[provider].files[scope]?.(env);
  return file && resolve(root, file);
}
var MAX_CONFIG_BYTES = 5 << 20;

// hooks/install/target.ts
var WHOLE_PATH = /(?<= )(?:\/[\w./+:@-]*\/capture-[a-z-]+\.cjs|'\/(?:[^']|'\\'')*\/capture-[a-z-]+\.cjs')(?= )/;
var MAX_COMMAND_LENGTH = 5e3;
function targetOf(workspace, provider, scope) {
  const format3 = CONFIG_FORMATS[provider];
  const inMain = scope === "local" && format3.localInMainCheckout && workspace.project.repository;
  const root = inMain ? mainCheckout(inMain) : workspace.project.root;
  const path = configPath(provider, scope, root, workspace.env);
  if (path === void 0) return void 0;
  const bundles = bundleDirectory(workspace, scope);
  return { provider, scope, format: format3, root, configPath: path, bundleDirectory: bundles };
}
function bundleDirectory({ project, env }, scope) {
  const { root, repository, storeDirectory } = project;
  switch (scope) {
    case "project":
      return join(root, PROJECT_BUNDLES);
    case "local":
      return repository ? join(repository.commonDir, "capture-hooks") : `${storeDirectory}-hooks`;
    case "user":
      return join(userDirectory(env, "XDG_DATA_HOME", ".local/share"), "capture");
  }
}
function hookCommand(target, moment, runtime) {
  const { provider, scope, format: format3 } = target;
  const launch = scope === "project" ? `${format3.inProject(LAUNCHERS[runtime], `${PROJECT_BUNDLES}/${HANDLER_FILES[moment]}`)} ${provider}` : `${LAUNCHERS[runtime]} ${quotedBundle(target, moment)} ${provider} ${scope}`;
  return `exec ${format3.guard?.(launch, runtime) ?? launch}`;
}
function isUnedited(target, { moment, command }) {
  return RUNTIMES.some((runtime) => moment && command === hookCommand(target, moment, runtime));
}
function quotedBundle(target, moment) {
  return shellQuote(join(target.bundleDirectory, HANDLER_FILES[moment]));
}
function wholePathIn({ scope }, command) {
  if (scope === "project") return void 0;
  return WHOLE_PATH.exec(command.slice(-MAX_COMMAND_LENGTH))?.[0];
}
function displayPath(root, path) {
  return path.startsWith(root + sep) ? relative(root, path) : path;
}

// hooks/install/config/generated.ts
function timeoutValue({ provider, format: format3 }, moment) {
  return TIMEOUTS[provider][moment].timeoutMs / format3.timeoutUnitMs;
}
function generatedItem(target, moment, runtime, timed = true) {
  const command = hookCommand(target, moment, runtime);
  const timeout = timed ? timeoutValue(target, moment) : void 0;
  return hookItem(target.format, { moment, command, timeout });
}
function generatedConfig(target, runtime, timed = true) {
  const items = MOMENTS.map((moment) => [
    TIMEOUTS[target.provider][moment].event,
    generatedItem(target, moment, runtime, timed)
  ]);
  return configOf(target.format, items);
}

// hooks/providers/claude_code/protocol.ts
var claudeCodeProtocol = {
  title: "Claude Code",
  sessionVariable: "CLAUDE_CODE_SESSION_ID",
  // Only other clients put a `timestamp` into the payload, so the variables count only then.
  // Variables alone cannot tell who is calling: one client may be running inside another's shell.
  caller(payload, env) {
    if ("cursor_version" in payload) return "unsupported";
    if (!("timestamp" in payload)) return "claude-code";
    if (env.COPILOT_CLI) return "copilot";
    return env.CLAUDE_PID ? "claude-code" : "unsupported";
  },
  read: (payload, { env }) => ({
    ...commonFields("claude-code", payload),
    projectDir: env.CLAUDE_PROJECT_DIR || void 0,
    clientPid: numberFromEnv(env, "CLAUDE_PID"),
    headless: env.CLAUDE_CODE_SESSION_ATTENDED === "0"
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
  read: (payload, { parentPid }) => ({ ...commonFields("codex", payload), clientPid: parentPid }),
  // The person gets no notice, because Codex shows a systemMessage as a warning.
  output: (briefing, moment) => contextOutput(TIMEOUTS.codex[moment].event, briefing)
};

// hooks/providers/gemini/protocol.ts
var geminiProtocol = {
  title: "Gemini CLI",
  shellVariable: "GEMINI_CLI",
  ignoresStartOutput: ["clear"],
  read(payload, { parentPid }) {
    return {
      ...commonFields("gemini", payload),
      clientPid: parentPid,
      // Only a headless run puts start output in front of the prompt.
      headless: asText(payload.prompt)?.startsWith("<hook_context>"),
      // An automatic PreCompress comes before every model request, compressing or not.
      isFalseAlarm: payload.trigger === "auto"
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

// hooks/install/bundle_files.ts
import { createHash } from "node:crypto";

// hooks/install/release.ts
var RELEASE_COMMENT = /^\/\/ capture (\d+\.\d+\.\d+)/m;
function releaseIn(bundle) {
  return RELEASE_COMMENT.exec(bundle)?.[1] ?? "";
}
function isLaterRelease(release, other) {
  return release.localeCompare(other, "en", { numeric: true }) > 0;
}

// hooks/install/bundle_files.ts
var BUNDLE_FILES = [...Object.values(HANDLER_FILES), CLI_FILE];
function digestOf(text2) {
  return createHash("sha256").update(text2.trimStart().replaceAll("\r\n", "\n")).digest("hex");
}
function isOwnCopy(source, directory) {
  return existsSync(directory) && realpathSync(directory) === realpathSync(source.directory);
}
function holdsLaterRelease(source, directory) {
  const releaseOf = (bundles) => releaseIn(readText(join(bundles, CLI_FILE)) ?? "");
  return isLaterRelease(releaseOf(directory), releaseOf(source.directory));
}
function staleBundles(source, directory) {
  const isComparable = canRefresh(source, directory);
  const digests = isOwnCopy(source, directory) ? source.digests : void 0;
  return BUNDLE_FILES.filter((name) => {
    const installed = readText(join(directory, name));
    if (installed === void 0) return true;
    const expected = isComparable ? digestOf(readText(join(source.directory, name)) ?? "") : digests?.[name];
    return expected !== void 0 && expected !== digestOf(installed);
  });
}
function bundleChanges(source, directory) {
  const isRefreshable = canRefresh(source, directory);
  return staleBundles(source, directory).map((name) => {
    const path = join(directory, name);
    const from = isRefreshable ? join(source.directory, name) : path;
    const after2 = isRefreshable ? readText(from) : void 0;
    if (after2 === void 0) {
      throw new Refusal(
        `${from} is missing or damaged. Run this from a fresh copy of the latest dist/ folder, or from capture's package.`
      );
    }
    return { kind: "bundle", path, before: readText(path), after: after2 };
  });
}
function canRefresh(source, directory) {
  return !isOwnCopy(source, directory) && !holdsLaterRelease(source, directory);
}
function bundleRemovals(directory) {
  return BUNDLE_FILES.map((name) => join(directory, name)).map((path) => ({ kind: "bundle", path, before: readText(path), after: void 0 }));
}

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text2.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text2.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text2.length && text2.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text2.substring(start, pos);
      }
    }
    let end2 = pos;
    if (pos < text2.length && (text2.charCodeAt(pos) === 69 || text2.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text2.length && text2.charCodeAt(pos) === 43 || text2.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
        end2 = pos;
      } else {
        scanError = 3;
      }
    }
    return text2.substring(start, end2);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text2.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text2.charCodeAt(pos);
      if (ch === 34) {
        result += text2.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text2.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text2.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text2.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text2.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text2.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text2.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text2.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text2.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text2.substring(start, pos);
          return token = 12;
        }
        if (text2.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text2.charCodeAt(pos);
            if (ch === 42 && text2.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text2.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text2.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text2.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text2.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text2.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parseTree(text2, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep2, offset, length) => {
      if (currentParent.type === "property") {
        if (sep2 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep2 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text2, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text2, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject2() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject2();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/main.js
var createScanner2 = createScanner;
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parseTree2 = parseTree;
var getNodeValue2 = getNodeValue;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// hooks/install/config/json_document.ts
var JsonSyntaxError = class extends Error {
  position;
  constructor(reason, position) {
    super(reason);
    this.position = position;
  }
};
var BOM = "\uFEFF";
var JsonDocument = class _JsonDocument {
  text;
  #root;
  #allowComments;
  /** @throws {JsonSyntaxError} */
  constructor(text2, allowComments) {
    this.text = text2;
    this.#allowComments = allowComments;
    const errors = [];
    const root = parseTree2(text2.replace(/^\ufeff/, " "), errors, {
      disallowComments: !allowComments
    });
    const [error] = errors;
    if (error || !root) {
      const offset = error?.offset ?? 0;
      throw new JsonSyntaxError(explain(text2, error), positionIn(text2, offset));
    }
    this.#root = root;
  }
  get value() {
    return getNodeValue2(this.#root);
  }
  has(path) {
    return this.#find(path) !== void 0;
  }
  position(path) {
    const node = this.#find(path);
    return positionIn(this.text, (node && member(node).offset) ?? 0);
  }
  /** Whether `path` is an object or array with nothing in it, not even a comment. */
  isEmpty(path) {
    const node = this.#find(path);
    return node?.children !== void 0 && this.text.slice(node.offset + 1, end(node) - 1).trim() === "";
  }
  /** Sets a property, or with no `key` adds to the end of an array, in the text's own style. */
  add(path, key, value) {
    const existing = key === void 0 ? void 0 : this.#find([...path, key]);
    if (existing) return this.#splice([existing.offset, end(existing), JSON.stringify(value)]);
    const container = this.#require(path);
    const last = container.children?.at(-1);
    const close2 = end(container) - 1;
    const at = this.text.slice(0, close2).trimEnd().length;
    const style = this.#styleOf(container, at);
    const item = (key === void 0 ? "" : `${JSON.stringify(key)}:${style.space}`) + JSON.stringify(value, null, style.unit).replaceAll("\n", style.lead);
    if (last) return this.#splice([end(last), end(last), ","], [at, at, style.lead + item]);
    const closing = this.text.slice(at, close2).includes("\n") ? "" : style.closing;
    return this.#splice([at, closing ? close2 : at, style.lead + item + closing]);
  }
  /** Takes out a property or an element, with its comma and the white space before it. */
  remove(path) {
    const node = member(this.#require(path));
    const siblings = node.parent?.children ?? [];
    const index = siblings.indexOf(node);
    const before = this.text.slice(0, node.offset).trimEnd().length;
    const followsComment = index > 0 && this.text.slice(end(siblings[index - 1]), before).includes("//");
    const keepsBreak = followsComment && !/^[ \t,]*\r?\n/.test(this.text.slice(end(node), end(node) + 200));
    const cut = [keepsBreak ? node.offset : before, end(node), ""];
    if (siblings.length === 1) return this.#splice(cut);
    const isLast = index === siblings.length - 1;
    const comma = this.#commaAfter(isLast ? siblings[index - 1] : node);
    return this.#splice(cut, [comma, comma + 1, ""]);
  }
  #commaAfter(node) {
    const scanner = createScanner2(this.text, true);
    scanner.setPosition(end(node));
    scanner.scan();
    return scanner.getTokenOffset();
  }
  #styleOf(container, at) {
    const { text: text2 } = this;
    const last = container.children?.at(-1);
    const sample = last ?? this.#root.children?.[0];
    const afterComment = at > (last ? end(last) : container.offset + 1);
    if (sample && indentBefore(text2, sample.offset) === void 0 && !afterComment) {
      return { unit: "", lead: "", closing: "", space: "" };
    }
    const eol = text2.includes("\r\n") ? "\r\n" : "\n";
    const unit = indentBefore(text2, this.#root.children?.[0]?.offset ?? 0) || "  ";
    const outer = /^[ \t]*/.exec(text2.slice(text2.lastIndexOf("\n", container.offset) + 1))?.[0];
    const inner = (last && indentBefore(text2, last.offset)) ?? outer + unit;
    return { unit, lead: eol + inner, closing: eol + outer, space: " " };
  }
  /** If a key is repeated, the last one counts, as it does for the providers. */
  #find(path) {
    return path.reduce(
      (node, step) => typeof step === "number" ? node?.children?.[step] : node?.children?.findLast((child) => child.type === "property" && child.children?.[0]?.value === step)?.children?.[1],
      this.#root
    );
  }
  #require(path) {
    const node = this.#find(path);
    if (!node) throw new Error(`Cannot edit ${path.join(".")}: there is no such value`);
    return node;
  }
  #splice(...splices) {
    const text2 = splices.sort((a, b) => a[0] - b[0]).reduceRight(
      (text3, [from, to, insert]) => text3.slice(0, from) + insert + text3.slice(to),
      this.text
    );
    return new _JsonDocument(text2, this.#allowComments);
  }
};
function end(node) {
  return node.offset + node.length;
}
function member(node) {
  return node.parent?.type === "property" ? node.parent : node;
}
function indentBefore(text2, offset) {
  const newline = text2.lastIndexOf("\n", offset);
  const lead = text2.slice(newline + 1, offset);
  return newline >= 0 && lead.trim() === "" ? lead : void 0;
}
function positionIn(text2, offset) {
  const lines = text2.slice(text2.startsWith(BOM) ? 1 : 0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
function explain(text2, error) {
  const here = text2.slice(error?.offset ?? 0);
  const previous = text2.slice(0, error?.offset ?? 0).trimEnd().at(-1);
  if (/^(?:<{7}|={7}|>{7})/.test(here)) return "a merge conflict marker";
  if (/^\/[/*]/.test(here)) return "a comment";
  if (previous === "," && /^[\]}]/.test(here)) return "a trailing comma";
  const code = error ? printParseErrorCode(error.error) : "ValueExpected";
  return `a syntax error (${code.replace(/\B[A-Z]/g, " $&").toLowerCase()})`;
}

// hooks/install/config/config_file.ts
var InvalidConfig = class extends Refusal {
  path;
  line;
  constructor(path, problem, position) {
    const where = position ? `, line ${position.line}, column ${position.column}` : "";
    super(`${path}${where}: ${problem}.`);
    this.path = path;
    this.line = position?.line;
  }
};
function readConfig(provider, path) {
  const text2 = readConfigText(path);
  return text2 === void 0 ? void 0 : parseConfig(provider, path, text2);
}
function parseConfig(provider, path, text2) {
  const format3 = CONFIG_FORMATS[provider];
  const refuse = (what, position = { line: 1, column: 1 }) => new InvalidConfig(
    path,
    `${PROTOCOLS[provider].title} cannot use a file with ${what}`,
    position
  );
  if (text2.startsWith("\uFEFF") && !format3.tolerates.bom) throw refuse("a byte order mark (BOM)");
  const isBlank = text2.trim() === "";
  try {
    const eol = text2.includes("\r\n") ? "\r\n" : "\n";
    const json = isBlank ? `${text2.startsWith("\uFEFF") ? "\uFEFF" : ""}{}${eol}` : text2;
    const document = new JsonDocument(json, format3.tolerates.comments);
    const { value } = document;
    if (!isObject(value)) throw refuse("anything but an object at the top", document.position([]));
    const objection = shapeObjection(provider, value) ?? format3.objection?.(value);
    if (objection) throw refuse(objection.reason, document.position(objection.path));
    return { path, text: text2, document, value, hooks: listHooks(format3, value) };
  } catch (error) {
    if (error instanceof JsonSyntaxError) throw refuse(error.message, error.position);
    throw error instanceof RangeError ? new InvalidConfig(path, "it is nested too deeply") : error;
  }
}
function ownHooks(file) {
  return file?.hooks.filter(({ moment }) => moment !== void 0) ?? [];
}
function isBare2(format3, document) {
  return Object.keys(format3.preamble ?? {}).reduce((rest, key) => rest.has([key]) ? rest.remove([key]) : rest, document).text.replace(/\s/g, "") === "{}";
}
function readConfigText(path) {
  if (!ifPresent(() => lstatSync(path))) return void 0;
  try {
    const stats = ifPresent(() => statSync(path));
    if (!stats) throw new Error("it is a symbolic link to a file that does not exist");
    if (!stats.isFile()) throw new Error("it is not a regular file");
    if (stats.size > MAX_CONFIG_BYTES) throw new Error(`it is over ${MAX_CONFIG_BYTES >> 20} MB`);
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (error) {
    throw new InvalidConfig(
      path,
      error instanceof TypeError ? "it is not UTF-8 text" : errorMessage(error)
    );
  }
}

// hooks/install/config/gaps.ts
function findGaps(target, hooks, runtime) {
  return MOMENTS.flatMap((moment) => {
    const { event } = TIMEOUTS[target.provider][moment];
    const entries = hooks.filter((hook) => hook.moment === moment && hook.event === event);
    if (entries.length === 0) return [{ kind: "hook", moment, event }];
    return entries.flatMap((entry) => {
      const first = entries.find(({ matcher }) => matcher === entry.matcher);
      if (entry !== first) return [{ kind: "duplicate", moment, event, entry }];
      const path = wholePathIn(target, entry.command);
      const faults = {
        timeout: declaredMs(target.format, entry) === void 0,
        runtime: runtime !== void 0 && runtimeOf(entry.command) !== runtime,
        path: path !== void 0 && path !== quotedBundle(target, moment)
      };
      return ["timeout", "runtime", "path"].filter((kind) => faults[kind]).map((kind) => ({ kind, moment, event, entry }));
    });
  });
}

// hooks/git/reflog.ts
var TAIL_BYTES2 = 64 << 10;

// hooks/platform/spawn_sync.ts
import { spawnSync } from "node:child_process";
function runAndWait(command, { cwd, env, timeoutMs }) {
  const [program = "", ...args] = command;
  const { status, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    timeout: timeoutMs,
    killSignal: "SIGKILL"
  });
  return { status, stderr: stderr ?? "", timedOut: errorCode(error) === "ETIMEDOUT" };
}
function runInShell(command, input, options) {
  return runAndWait(["/bin/sh", "-c", `exec <<'INPUT'
${input}
INPUT
${command}`], options);
}

// hooks/git/run.ts
var COMMAND_TIMEOUT_MS = 5e3;
var SETTINGS = [
  "core.fsmonitor=false",
  "core.quotePath=false",
  "color.ui=never",
  "color.diff=never",
  "i18n.logOutputEncoding=UTF-8",
  "log.showRoot=true",
  "log.showSignature=false",
  "log.mailmap=false",
  "log.follow=false",
  "log.diffMerges=separate",
  "diff.orderFile=/dev/null",
  "diff.relative=false",
  "status.branch=false",
  "status.showStash=false"
];
var VARIABLES = { LC_ALL: "C", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };
function gitSucceeds(root, args, env) {
  const git = gitCommand(root, args, env);
  return runAndWait(git.command, { cwd: root, env: git.env, timeoutMs: COMMAND_TIMEOUT_MS }).status === 0;
}
function gitCommand(root, args, inherited) {
  const options = ["--no-optional-locks", ...SETTINGS.flatMap((setting) => ["-c", setting])];
  const location = ["-C", root, `--work-tree=${root}`];
  const { GIT_DIR: _dir, GIT_COMMON_DIR: _common, GIT_INDEX_FILE: _index, ...env } = inherited;
  return { command: ["git", ...options, ...location, ...args], env: { ...env, ...VARIABLES } };
}

// hooks/git/commands.ts
function isIgnored(root, path, env) {
  return gitSucceeds(root, ["check-ignore", "--", relative(root, path)], env);
}
function isTracked(root, path, env) {
  return gitSucceeds(root, ["ls-files", "--error-unmatch", "--", relative(root, path)], env);
}

// hooks/install/git_exclude.ts
function excludeChanges(workspace, targets, hidden) {
  if (!workspace.project.repository) return [];
  const path = join(workspace.project.repository.commonDir, "info", "exclude");
  const before = readText(path);
  const after2 = targets.filter(({ scope }) => scope === "local").reduce((text2, target) => {
    const block = `
# capture install --local
/${relative(target.root, target.configPath)}
`;
    if (!hidden) return text2?.replace(block, "");
    return text2?.includes(block) ? text2 : (text2 ?? "") + block;
  }, before);
  return [{ kind: "exclude", path, before, after: after2 }];
}
function requireUntracked({ env }, { root, configPath: configPath2 }) {
  if (!isTracked(root, configPath2, env)) return;
  throw new Refusal(
    `${configPath2} is tracked by git, so a local install would be shared. Untrack it with \`git rm --cached\`, or install with --user.`
  );
}

// hooks/install/config/merge.ts
function merge(target, original, gaps, runtime) {
  const { format: format3 } = target;
  let document = original;
  for (const [key, value] of Object.entries(format3.preamble ?? {})) {
    if (!document.has([key])) document = document.add([], key, value);
  }
  for (const { kind, moment, event, entry } of gaps) {
    if (kind === "hook") {
      document = addToEvent(document, event, generatedItem(target, moment, runtime));
    } else if (kind === "timeout") {
      document = document.add(entry.path, format3.timeoutKey, timeoutValue(target, moment));
    } else if (kind !== "duplicate") {
      document = document.add(
        entry.path,
        format3.commandKey,
        mendedCommand(target, moment, entry, runtime)
      );
    }
  }
  const duplicates = gaps.flatMap((gap) => gap.kind === "duplicate" ? [gap.entry] : []);
  return removeEntries(document, duplicates);
}
function mendedCommand(target, moment, { command, event }, runtime) {
  const oldPath = wholePathIn(target, command);
  const moved = oldPath ? command.replace(oldPath, () => quotedBundle(target, moment)) : command;
  if (runtimeOf(command) === runtime) return moved;
  const [ours, wanted] = [
    hookCommand(target, moment, runtimeOf(command)),
    hookCommand(target, moment, runtime)
  ];
  if (moved.includes(ours)) return moved.replace(ours, () => wanted);
  throw new Refusal(
    `The ${event} command in ${target.configPath} has been edited. Change it to ${runtime} by hand: ${wanted}`
  );
}
function addToEvent(document, event, item) {
  const path = eventPath(event);
  const missing = path.findIndex((_, index) => !document.has(path.slice(0, index + 1)));
  if (missing < 0) return document.add(path, void 0, item);
  const value = path.slice(missing + 1).reduceRight((inner, key) => ({ [key]: inner }), [
    item
  ]);
  return document.add(path.slice(0, missing), path[missing], value);
}
function unmerge(format3, document) {
  const ours = listHooks(format3, document.value).filter(({ moment }) => moment);
  return removeEntries(document, ours);
}
function removeEntries(original, entries) {
  return entries.reduceRight((before, entry) => {
    let document = before.remove(entry.path);
    for (const { list: list2, container } of containersOf(entry)) {
      if (document.isEmpty(list2)) document = document.remove(container);
    }
    return document;
  }, original);
}

// hooks/install/presence.ts
function hasOwnHooks(target) {
  const text2 = target && readTail(target.configPath, MAX_CONFIG_BYTES)?.bytes.toString();
  return handlerIn(text2 ?? "") !== void 0;
}
function installedProviders(workspace, scope) {
  return PROVIDERS.filter((provider) => hasOwnHooks(targetOf(workspace, provider, scope)));
}
function unrecordedProviders(workspace, scope) {
  const recorded = [
    ...installedProviders(workspace, scope),
    ...installedProviders(workspace, "project")
  ];
  return PROVIDERS.filter(
    (provider) => !recorded.includes(provider) && CONFIG_FORMATS[provider].signsOfUse.some(
      (trace) => existsSync(join(workspace.project.root, trace))
    )
  );
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/character.js
var CharacterDiff = class extends Diff {
};
var characterDiff = new CharacterDiff();
function diffChars(oldStr, newStr, options) {
  return characterDiff.diff(oldStr, newStr, options);
}

// hooks/install/config/undo.ts
var isUndo = shape({
  predecessor: optional(flag),
  base: optional(text),
  patches: optional(list(shape({ at: number, cut: number, put: text })))
});
function undoPath({ bundleDirectory: bundleDirectory2, provider }) {
  return join(bundleDirectory2, `undo-${provider}.json`);
}
function readUndo(target) {
  const undo = parseObject(readText(undoPath(target))?.trim() ?? "");
  return isUndo(undo) ? undo : {};
}
function undoChange(target, undo) {
  const path = undoPath(target);
  return { kind: "undo", path, before: readText(path), after: undo && formatJson(undo) };
}
function undoFor(target, original, merged) {
  const base = restore(target, merged, {});
  if (base === original) return void 0;
  const patches = [];
  let at = 0;
  for (const { added, removed, value } of diffChars(base ?? "", original)) {
    if (added || removed) {
      patches.push({ at, cut: removed ? value.length : 0, put: added ? value : "" });
    }
    if (!removed) at += value.length;
  }
  return { base: hashOf(base), patches };
}
function restore(target, document, undo) {
  const { format: format3 } = target;
  const stripped = unmerge(format3, document);
  const base = isBare2(format3, stripped) ? void 0 : stripped.text;
  if (undo.predecessor && format3.predecessor) {
    const { config } = format3.predecessor;
    if (base === void 0) return formatJson(config);
    return itemsOf(config).reduce((edited, [event, item]) => addToEvent(edited, event, item), stripped).text;
  }
  if (undo.base !== hashOf(base)) return base;
  return (undo.patches ?? []).reduce(
    (text2, { at, cut, put }) => text2.slice(0, at) + put + text2.slice(at + cut),
    base ?? ""
  );
}
function hashOf(text2) {
  return shortHash(text2 ?? "");
}

// hooks/install/install_plan.ts
function planInstall(request) {
  const { workspace, source, providers, scope } = request;
  const targets = [...new Set(providers)].map(
    (provider) => requireTarget(workspace, provider, scope)
  );
  const configs = targets.map((target) => planConfig(target, request));
  const installed = configs.filter(({ action }) => action !== "left").map(({ target }) => target);
  return {
    configs,
    changes: effective([
      ...bundleChanges(source, bundleDirectory(workspace, scope)),
      ...excludeChanges(workspace, installed, true),
      ...configs.flatMap(({ changes: changes2 }) => changes2)
    ]),
    unasked: unrecordedProviders(workspace, scope).filter(
      (provider) => !providers.includes(provider)
    )
  };
}
function requireTarget(workspace, provider, scope) {
  const target = targetOf(workspace, provider, scope);
  const { title } = PROTOCOLS[provider];
  if (!target) throw new Refusal(`${title} has no ${scope} scope. Use --user, or neither flag.`);
  if (scope === "project" && target.configPath === targetOf(workspace, provider, "user")?.configPath) {
    throw new Refusal(
      `${target.configPath} holds ${title}'s settings for every project. Use --user.`
    );
  }
  return target;
}
function planConfig(target, request) {
  const file = readConfig(target.provider, target.configPath);
  if (file && target.scope === "local") requireUntracked(request.workspace, target);
  const [installed] = ownHooks(file);
  const runtime = request.runtime ?? (installed ? runtimeOf(installed.command) : currentRuntime());
  const gaps = findGaps(target, file?.hooks ?? [], request.runtime);
  const plan = (action, after2 = file?.text, ...undo2) => {
    const change = {
      kind: "configuration",
      path: target.configPath,
      before: file?.text,
      after: after2
    };
    return { target, runtime, action, gaps, changes: [...undo2, change] };
  };
  const generated = formatJson(generatedConfig(target, runtime));
  if (!file) return plan("created", generated, undoChange(target, void 0));
  if (gaps.length === 0) return plan("unchanged");
  if (isGenerated(target, file)) return plan("rewritten", generated);
  if (target.scope === "project" && file.text === formatJson(target.format.predecessor?.config)) {
    return plan("replaced", generated, undoChange(target, { predecessor: true }));
  }
  if (!request.merge) {
    return plan(gaps.every(({ kind }) => kind === "duplicate") ? "unchanged" : "left");
  }
  const merged = merge(target, file.document, gaps, runtime);
  verify(target, file, parseConfig(target.provider, target.configPath, merged.text));
  const undo = installed ? [] : [undoChange(target, undoFor(target, file.text, merged))];
  return plan("merged", merged.text, ...undo);
}
function isGenerated(target, { text: text2 }) {
  return RUNTIMES.some(
    (runtime) => [true, false].some((timed) => text2 === formatJson(generatedConfig(target, runtime, timed)))
  );
}
function verify(target, before, after2) {
  const foreign = ({ value, hooks }) => JSON.stringify([
    settingsOf2(target.format, value),
    hooks.filter(({ moment }) => !moment).map(({ path: _path, ...entry }) => entry)
  ]);
  if (foreign(before) === foreign(after2) && findGaps(target, after2.hooks).length === 0) return;
  throw new Refusal(`Could not merge into ${target.configPath} safely. Add the hooks by hand.`);
}

// hooks/install/trial_run.ts
import { tmpdir } from "node:os";

// hooks/platform/uptime.ts
function uptimeMs() {
  return node_process_default.uptime() * 1e3;
}

// hooks/providers/sample_event.ts
var SAMPLE_SESSION = "install trial";
function sampleEvent(provider, root) {
  const { rootVariable } = CONFIG_FORMATS[provider];
  return {
    payload: { session_id: SAMPLE_SESSION, cwd: root, prompt: "trial", trigger: "manual" },
    env: rootVariable ? { [rootVariable]: root } : {}
  };
}

// hooks/install/trial_run.ts
var HAS_RECORDED = {
  start: ({ starts }) => starts.length > 0,
  prompt: ({ prompts }) => prompts.length > 0,
  compact: ({ compactions }) => compactions.length > 0,
  end: ({ sealed }) => sealed !== void 0
};
function trialRun(target, system) {
  const { provider, format: format3, root } = target;
  const hooks = ownHooks(readConfig(provider, target.configPath));
  const sample = sampleEvent(provider, root);
  const scratch2 = mkdtempSync(join(tmpdir(), "capture-trial-"));
  const env = {
    ...system.env,
    ...sample.env,
    PATH: clientSearchPath(system.env),
    CAPTURE_STORE_DIR: scratch2,
    CAPTURE_DISABLE: ""
  };
  const { store } = openWorkspace(root, { ...system, env });
  try {
    return Object.keys(HAS_RECORDED).flatMap((moment) => {
      const entry = hooks.find((hook) => hook.moment === moment && isUnedited(target, hook));
      if (!entry) return [];
      const row = TIMEOUTS[provider][moment];
      const timeoutMs = declaredMs(format3, entry) ?? row.defaultMs;
      const beganMs = uptimeMs();
      const options = { cwd: root, env, timeoutMs: row.timeoutMs };
      const exit = runInShell(entry.command, JSON.stringify(sample.payload), options);
      const ms = Math.round(uptimeMs() - beganMs);
      const episode = latestEpisode(store, { provider, session: SAMPLE_SESSION });
      const whyNot = () => exit.stderr.trim().split("\n")[0] || exit.timedOut && "it timed out" || readProblems(store).at(-1)?.message || `it recorded nothing; is ${runtimeOf(entry.command)} on PATH?`;
      const problem = episode && HAS_RECORDED[moment](episode) ? null : whyNot();
      const budgetMs = grantedMs(row, timeoutMs);
      return [{ provider, event: row.event, ms, timeoutMs, budgetMs, problem }];
    });
  } finally {
    rmSync(scratch2, { recursive: true, force: true });
  }
}

// hooks/install/uninstall_plan.ts
function planUninstall(workspace, scope, targets) {
  const staying = targetsSharingBundles(workspace, scope).filter(
    (other) => hasOwnHooks(other) && !targets.some(({ configPath: configPath2 }) => configPath2 === other.configPath)
  );
  const gone = targets.filter(
    (target) => !staying.some(({ provider }) => provider === target.provider)
  );
  return effective([
    ...targets.flatMap((target) => [...withoutOwnHooks(target), undoChange(target, void 0)]),
    ...excludeChanges(workspace, gone, false),
    ...staying.length > 0 ? [] : bundleRemovals(bundleDirectory(workspace, scope))
  ]);
}
function targetsSharingBundles(workspace, scope) {
  const roots = scope === "local" && workspace.project.repository ? worktrees(workspace.project.repository) : [];
  const workspaces = [
    workspace,
    ...roots.map((root) => ({
      ...workspace,
      project: { ...workspace.project, root, repository: findRepository(root) }
    }))
  ];
  return workspaces.flatMap(
    (each) => PROVIDERS.flatMap((provider) => targetOf(each, provider, scope) ?? [])
  );
}
function withoutOwnHooks(target) {
  const file = hasOwnHooks(target) ? readConfig(target.provider, target.configPath) : void 0;
  if (!file || ownHooks(file).length === 0) return [];
  const { path, text: before, document } = file;
  const emptied = lstatSync(path).isSymbolicLink() ? formatJson({ ...target.format.preamble }) : void 0;
  return [{
    kind: "configuration",
    path,
    before,
    after: restore(target, document, readUndo(target)) ?? emptied
  }];
}

// hooks/install/warnings.ts
function warningsFor(target, env) {
  const { root, format: format3, configPath: configPath2, bundleDirectory: bundleDirectory2, scope } = target;
  const file = readConfig(target.provider, configPath2);
  const hooks = ownHooks(file);
  const setting = file && format3.disabledBy?.(file.value, hooks);
  const edited = hooks.filter((entry) => !isUnedited(target, entry));
  const shared = scope === "project" ? [configPath2, join(bundleDirectory2, HANDLER_FILES.prompt)] : [];
  return [
    ...setting ? [`"${setting.join(".")}" turns the hooks off.`] : [],
    ...edited.map(({ event }) => `The ${event} command has been edited, so it was not tried.`),
    ...shared.filter((path) => isIgnored(root, path, env)).map(
      (path) => `Git ignores ${displayPath(root, path)}, so other clones will lack it. Use \`git add -f\`, or install with --local or --user.`
    )
  ];
}

// hooks/install/installer.ts
function installFrom(source, options, system) {
  const { providers = ["claude-code"], scope = "project", runtime, merge: merge2 = false } = options;
  const workspace = checkedWorkspace(options, system);
  const { configs, changes: changes2, unasked } = planInstall({
    workspace,
    source,
    providers,
    scope,
    runtime,
    merge: merge2
  });
  if (!options.dryRun) {
    requireWritable(changes2);
    applyChanges(changes2, workspace.project.root);
  }
  const working = options.dryRun ? [] : configs.filter(({ action }) => action !== "left");
  return {
    root: workspace.project.root,
    scope,
    bundleDirectory: bundleDirectory(workspace, scope),
    configs: configs.map(reportOf),
    changes: changes2,
    proofs: working.flatMap(({ target }) => trialRun(target, system)),
    warnings: working.flatMap(
      ({ target }) => warningsFor(target, system.env).map((message) => ({ provider: target.provider, message }))
    ),
    unasked
  };
}
function uninstallFrom(options, system) {
  const { scope = "project" } = options;
  const workspace = checkedWorkspace(options, system);
  const targets = options.providers ? [...new Set(options.providers)].map((provider) => requireTarget(workspace, provider, scope)) : PROVIDERS.flatMap((provider) => targetOf(workspace, provider, scope) ?? []).filter(
    ({ provider, configPath: configPath2 }) => scope === "user" || configPath2 !== targetOf(workspace, provider, "user")?.configPath
  );
  const changes2 = planUninstall(workspace, scope, targets);
  if (!options.dryRun) {
    requireWritable(changes2);
    applyChanges(changes2, workspace.project.root);
  }
  return { root: workspace.project.root, scope, changes: changes2, history: workspace.store.directory };
}
function checkedWorkspace({ directory = ".", providers = [], scope, runtime }, system) {
  if (!existsSync(directory)) throw new Refusal(`There is no directory ${directory}.`);
  const check = (what, value, choices) => {
    if (value === void 0 || choices.includes(value)) return;
    throw new Refusal(`There is no ${what} "${value}". Use one of: ${choices.join(", ")}.`);
  };
  for (const provider of providers) check("provider", provider, PROVIDERS);
  check("scope", scope, SCOPES);
  check("runtime", runtime, RUNTIMES);
  return openWorkspace(directory, system);
}
function reportOf({ target, runtime, action, gaps }) {
  const { provider, format: format3 } = target;
  return {
    provider,
    path: target.configPath,
    runtime,
    action,
    gaps: gaps.map(({ kind, moment, event }) => ({
      kind,
      event,
      timeoutMs: TIMEOUTS[provider][moment].timeoutMs,
      add: {
        hook: generatedItem(target, moment, runtime),
        timeout: { [format3.timeoutKey]: timeoutValue(target, moment) },
        runtime: { [format3.commandKey]: hookCommand(target, moment, runtime) },
        path: { [format3.commandKey]: hookCommand(target, moment, runtime) },
        duplicate: {}
      }[kind]
    })),
    trustStep: format3.trustStep
  };
}

// hooks/install/library.ts
function install(options = {}) {
  const directory = fileURLToPath(new URL("../../dist/", import.meta.url));
  return installFrom({ directory }, options, currentSystem());
}
function uninstall(options = {}) {
  return uninstallFrom(options, currentSystem());
}

// hooks/providers/resume.ts
var RESUME = {
  "claude-code": (session) => `claude --resume ${session}`,
  codex: (session) => `codex resume ${session}`,
  gemini: (session) => `gemini --resume ${session}`,
  copilot: (session) => `copilot --resume=${session}`
};
function resumeCommand(provider, session) {
  return isProvider(provider) && /^\w[\w-]*$/.test(session) ? RESUME[provider](session) : void 0;
}

// hooks/budget/deadline.ts
var DeadlinePassed = class extends Error {
};
var Deadline = class {
  #atMs;
  #listeners = [];
  #stopped = false;
  /** `atMs` counts from the start of the process. */
  constructor(atMs) {
    this.#atMs = atMs;
  }
  get remainingMs() {
    return this.#stopped ? 0 : Math.max(0, this.#atMs - uptimeMs());
  }
  /** A signal that aborts with the step. It is made on demand, because making one slows a hook. */
  get signal() {
    const controller = new AbortController();
    this.onStop(() => controller.abort(new DeadlinePassed()));
    return controller.signal;
  }
  /** Throws once time is up. No timer can interrupt synchronous work, so loops call this. */
  check() {
    if (this.remainingMs === 0) throw new DeadlinePassed();
  }
  /** Calls `listener` when the step is over, for whatever reason. */
  onStop(listener) {
    if (this.#stopped) listener();
    else this.#listeners.push(listener);
  }
  stop() {
    this.#stopped = true;
    for (const listener of this.#listeners.splice(0)) listener();
  }
};

// hooks/budget/budget.ts
var StepFailure = class extends Error {
  code;
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
};
var BASE_RESERVE_MS = 150;
var LONGEST_TIMER_MS = 2 ** 31 - 1;
function failuresOf(reports) {
  return reports.flatMap(
    ({ step, status, detail = "", code }) => status === "done" ? [] : [{ step, kind: status, detail, ...code && { code } }]
  );
}
var Budget = class _Budget {
  totalMs;
  reserveMs;
  /** One report for each step, in the order in which they began. */
  reports = [];
  #running = /* @__PURE__ */ new Set();
  #startUptimeMs;
  #terminatedBy;
  constructor({ totalMs, startedAt, reserveMs }) {
    this.totalMs = totalMs;
    this.#startUptimeMs = startedAt === void 0 ? 0 : uptimeMs() - (Date.now() - startedAt);
    this.reserveMs = reserveMs ?? Math.round(BASE_RESERVE_MS + this.elapsedMs / 2);
  }
  /** Makes a budget whose time begins now, and not with the process. */
  static fromNow(totalMs) {
    return new _Budget({ totalMs, startedAt: Date.now() });
  }
  /** The time since the budget began. */
  get elapsedMs() {
    return uptimeMs() - this.#startUptimeMs;
  }
  /** The time left for steps. */
  get remainingMs() {
    return Math.max(0, this.totalMs - this.reserveMs - this.elapsedMs);
  }
  get failures() {
    return failuresOf(this.reports);
  }
  /** Stops the running steps at once, and starts no more. */
  terminate(detail) {
    this.#terminatedBy = detail;
    for (const stop of this.#running) stop(detail);
  }
  run(step, work) {
    const { name, costMs = 0, share = 1, limitMs = LONGEST_TIMER_MS } = step;
    const startMs = Math.round(this.elapsedMs);
    const allowedMs = Math.floor(Math.min(this.remainingMs * share, limitMs));
    const report = { step: name, startMs, ms: 0, status: "terminated" };
    this.reports.push(report);
    if (this.#terminatedBy !== void 0) {
      report.detail = this.#terminatedBy;
      return Promise.resolve(void 0);
    }
    if (allowedMs === 0 || allowedMs < costMs) {
      report.status = "budget_skipped";
      report.detail = `needs ${costMs} ms, had ${allowedMs} ms of a ${this.totalMs} ms budget`;
      return Promise.resolve(void 0);
    }
    return new Promise((resolve2) => {
      const deadline = new Deadline(this.#startUptimeMs + startMs + allowedMs);
      const finish = (status, detail, value) => {
        if (!this.#running.delete(terminate)) return;
        deadline.stop();
        Object.assign(report, { status, detail, ms: Math.round(this.elapsedMs) - startMs });
        resolve2(value);
      };
      const terminate = (detail) => finish("terminated", detail);
      const expire = () => finish("budget_exceeded", `stopped at its ${allowedMs} ms deadline`);
      const fail = (error) => {
        if (error instanceof DeadlinePassed) return expire();
        if (error instanceof StepFailure && this.#running.has(terminate)) report.code = error.code;
        finish("failed", errorMessage(error));
      };
      this.#running.add(terminate);
      try {
        const result = work(deadline);
        if (!isThenable(result)) return finish("done", void 0, result);
        const timer = setTimeout(expire, deadline.remainingMs);
        deadline.onStop(() => clearTimeout(timer));
        result.then((value) => finish("done", void 0, value), fail);
      } catch (error) {
        fail(error);
      }
    });
  }
};
function isThenable(value) {
  return typeof value?.then === "function";
}

// hooks/episode/end_steps.ts
var CHECKPOINT_STEP = { name: "checkpoint", costMs: 40, share: 0.6 };
var CONTINUATION_STEP = { name: "continuation", costMs: 30 };
var LEFT_OUT_BECAUSE = {
  branch_switched: "the branch was switched after the last turn",
  worktree_removed: "the worktree was removed before the end"
};
function endFailures(episode, observer) {
  const { ended, sealed, continuation, checkpoints, head } = episode;
  if (sealed) return failuresOf(sealed.steps).map(withCode);
  if (ended?.outcome !== "ended" || phaseOf(episode, observer) === "sealing") return [];
  const inGit = head !== void 0;
  return [
    ...inGit && checkpoints.at(-1)?.trigger !== "end" ? [CHECKPOINT_STEP] : [],
    ...!continuation || continuation.completedLater ? [CONTINUATION_STEP] : []
  ].map(({ name }) => ({ step: name, kind: "terminated", detail: "the end hook was killed" }));
}
function withCode(failure) {
  const [code] = Object.entries(LEFT_OUT_BECAUSE).find(([, words]) => words === failure.detail) ?? [];
  return code && !failure.code ? { ...failure, code } : failure;
}
function budgetSourceOf({ budgetSource, budgetSetBy }) {
  const named = ["table", "provider", "configuration"];
  return budgetSource ?? named.find((source) => source === budgetSetBy) ?? "variable";
}

// hooks/episode/title.ts
var LONGEST_TITLE = 160;
function titleOf({ continuation, prompts }) {
  const title = continuation?.title !== void 0 ? continuation.title : personsWords(continuation?.goal ?? prompts[0]?.text);
  return title ? keepStart(oneLine(title.slice(0, 1e3)), LONGEST_TITLE) : void 0;
}

// hooks/episode/views.ts
function summaryOf(episode, observer) {
  const { id, opened, ended } = episode;
  return {
    id,
    title: titleOf(episode) ?? null,
    provider: opened.provider,
    session: opened.session,
    state: ended ? "closed" : "open",
    outcome: ended?.outcome ?? null,
    reason: ended?.reason ?? null,
    branch: episode.branch ?? null,
    startedAt: opened.at,
    endedAt: endedAt(episode) ?? null,
    promptCount: episode.prompts.length,
    failures: [
      ...episode.compactions.flatMap(({ failures }) => failures),
      ...endFailures(episode, observer),
      ...transcriptFailures(episode)
    ],
    worktree: episode.worktree ?? null,
    previous: opened.previous ?? null
  };
}
function endedAt({ ended, lastSeenAt }) {
  return ended?.outcome === "interrupted" ? lastSeenAt : ended?.at;
}
function detailOf(episode, observer) {
  const { opened, sealed } = episode;
  return {
    ...summaryOf(episode, observer),
    prompts: episode.prompts.map(({ at, text: text2, cut }) => ({ at, text: text2, ...cut && { cut } })),
    turns: turnsOf(episode),
    resumeCommand: resumeCommand(opened.provider, opened.session) ?? null,
    notes: episode.notes.map(noteView),
    checkpoints: episode.checkpoints,
    continuation: episode.continuation ?? null,
    end: sealed ? {
      ms: sealed.ms,
      budgetMs: sealed.budgetMs,
      budgetSetBy: sealed.budgetSetBy,
      budgetSource: budgetSourceOf(sealed),
      reserveMs: sealed.reserveMs,
      steps: sealed.steps
    } : null
  };
}
function noteView({ id, at, text: text2, pinned = false, branch, by }) {
  return { id, at, text: text2, pinned, branch: branch ?? null, by: by ?? null };
}
function turnsOf({ turns, prompts }) {
  return turns?.map(({ fingerprints: _stored, ...shown }) => shown) ?? prompts.map(({ at, text: text2 }) => ({
    at,
    asked: text2 || null,
    said: [],
    outcome: "unknown",
    answer: null,
    plan: null,
    files: [],
    commits: [],
    pullRequests: [],
    commands: []
  }));
}
function transcriptFailures({ continuation, prompts }) {
  if (continuation?.transcript.status !== "unrecognised" || prompts.length === 0) return [];
  const detail = "no line of the transcript was recognised; its format may have changed";
  return [{ step: "transcript", kind: "failed", detail }];
}

// hooks/support/iterables.ts
function take(items, limit) {
  const taken = [];
  if (limit > 0) {
    for (const item of items) if (taken.push(item) >= limit) break;
  }
  return taken;
}

// hooks/recall/library.ts
function listEpisodes(options = {}) {
  const { directory = ".", limit = Infinity } = options;
  const workspace = openWorkspace(directory, currentSystem());
  return take(episodesOf(workspace.store, options), limit).map((episode) => summaryOf(episode, workspace));
}
function readEpisode(reference, options = {}) {
  const workspace = openWorkspace(options.directory ?? ".", currentSystem());
  return detailOf(findEpisode(workspace.store, reference), workspace);
}
export {
  Budget,
  MOMENTS,
  PROVIDERS,
  Refusal,
  TIMEOUTS,
  grantedMs,
  install,
  listEpisodes,
  readEpisode,
  uninstall
};

/* This file includes jsonc-parser:

The MIT License (MIT)

Copyright (c) Microsoft

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

/* This file includes diff:

BSD 3-Clause License

Copyright (c) 2009-2015, Kevin Decker <kpdecker@gmail.com>
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
