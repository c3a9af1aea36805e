// capture 0.4.0, MIT licence. Generated from hooks/handlers/prompt.ts: do not edit.
// @generated
// @ts-nocheck
// deno-lint-ignore-file
// deno-fmt-ignore-file
// biome-ignore-all lint: generated
// biome-ignore-all assist: generated
/* eslint-disable */
/* eslint max-lines: ["warn", 99] */
// biome-ignore format: generated
// prettier-ignore
{(function () {
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// hooks/handlers/prompt.ts
var prompt_exports = {};
__export(prompt_exports, {
  handle: () => handle
});
module.exports = __toCommonJS(prompt_exports);

// hooks/timeouts.ts
var TIMEOUTS = {
  "claude-code": {
    prompt: { event: "UserPromptSubmit", timeoutMs: 1e4, defaultMs: 3e4 },
    start: { event: "SessionStart", timeoutMs: 1e4, defaultMs: 6e5 },
    compact: { event: "PreCompact", timeoutMs: 2e4, defaultMs: 6e5 },
    end: {
      event: "SessionEnd",
      timeoutMs: 1e4,
      defaultMs: 1500,
      capMs: 6e4,
      pluginLimitMs: 1500
    },
    turn: { event: "Stop", timeoutMs: 1e4, defaultMs: 6e5 }
  },
  codex: {
    prompt: { event: "UserPromptSubmit", timeoutMs: 1e4, defaultMs: 6e5 },
    start: { event: "SessionStart", timeoutMs: 1e4, defaultMs: 6e5 },
    compact: { event: "PreCompact", timeoutMs: 2e4, defaultMs: 6e5 },
    end: { event: "SessionEnd", timeoutMs: 3e3, defaultMs: 1e3, capMs: 3e3 },
    turn: { event: "Stop", timeoutMs: 1e4, defaultMs: 6e5 }
  },
  gemini: {
    prompt: { event: "BeforeAgent", timeoutMs: 1e4, defaultMs: 6e4 },
    start: { event: "SessionStart", timeoutMs: 1e4, defaultMs: 6e4 },
    compact: { event: "PreCompress", timeoutMs: 2e4, defaultMs: 6e4 },
    end: { event: "SessionEnd", timeoutMs: 1e4, defaultMs: 6e4 },
    turn: { event: "AfterAgent", timeoutMs: 1e4, defaultMs: 6e4 }
  },
  copilot: {
    prompt: { event: "userPromptSubmitted", timeoutMs: 1e4, defaultMs: 3e4 },
    start: { event: "sessionStart", timeoutMs: 1e4, defaultMs: 3e4 },
    compact: { event: "preCompact", timeoutMs: 2e4, defaultMs: 3e4 },
    end: { event: "sessionEnd", timeoutMs: 1e4, defaultMs: 3e4, exitLimitMs: 1500 },
    turn: { event: "agentStop", timeoutMs: 1e4, defaultMs: 3e4 }
  }
};
var PROVIDERS = Object.keys(TIMEOUTS);
function isProvider(name) {
  return Object.hasOwn(TIMEOUTS, name);
}
function grantedMs(row, declaredMs = row.timeoutMs) {
  return Math.min(declaredMs, row.capMs ?? Infinity, row.exitLimitMs ?? Infinity);
}

// hooks/support/environment.ts
function numberFromEnv(env, variable) {
  const value = env[variable]?.trim();
  return value && Number(value) >= 0 ? Number(value) : void 0;
}
function hooksAreDisabled(env) {
  return /^(1|true|yes|on)$/i.test(env.CAPTURE_DISABLE ?? "");
}
function promptsAreOff(env) {
  return /^(off|0|false|no)$/i.test(env.CAPTURE_PROMPTS ?? "");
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
var BRIEFING = /(?:capture [^\n]{0,300}\n\s*)?<capture-history>[ \t]*\r?\n[^]*?(?:<\/capture-history>(?:\s*(?:Shortened to fit\.|To (?:look further|leave a note|read )).*)*|$)/g;
function withoutBriefings(text2) {
  return text2.includes("<capture-history>") ? text2.replace(BRIEFING, "").trim() : text2;
}
function personsWords(prompt) {
  if (typeof prompt !== "string") return void 0;
  let [words = ""] = prompt.split(APPENDED_FILES, 1);
  words = words.replace(PREFACE, "");
  const hasTags = words.includes("<");
  if (hasTags) words = withoutBriefings(withoutContext(words));
  const trimmed2 = words.trim();
  if (hasTags && INJECTED.test(trimmed2)) return void 0;
  if (NUDGES.some((nudge) => trimmed2.startsWith(nudge))) return void 0;
  return words === prompt ? prompt : trimmed2 || void 0;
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
    answer: asText(payload.last_assistant_message),
    reason: asText(payload.reason)
  };
}
function contextOutput(hookEventName, briefing) {
  return { hookSpecificOutput: { hookEventName, additionalContext: briefing.text } };
}

// builtin:node:path
var import_node_path = require("node:path");

// builtin:node:process
var node_process_default = process;

// hooks/platform/windows/is_windows.ts
var IS_WINDOWS = node_process_default.platform === "win32";

// hooks/platform/files/directories.ts
function userDirectory(env, variable, fallback) {
  const home = IS_WINDOWS ? env.USERPROFILE || env.HOME : env.HOME || env.USERPROFILE;
  return env[variable] || (0, import_node_path.join)(home || "/nonexistent", fallback);
}
var NULL_DEVICE = IS_WINDOWS ? "NUL" : "/dev/null";

// hooks/providers/claude_code/config.ts
var claudeHome = (env) => userDirectory(env, "CLAUDE_CONFIG_DIR", ".claude");
var claudeCodeConfig = {
  files: {
    project: () => ".claude/settings.json",
    local: () => ".claude/settings.local.json",
    user: (env) => (0, import_node_path.join)(claudeHome(env), "settings.json")
  },
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1e3,
  endTimeoutVariable: "CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS"
};

// hooks/providers/claude_code/transcript.ts
var parserFor = null;

// hooks/providers/claude_code/runtime.ts
var claudeCodeProtocol = {
  title: "Claude Code",
  parserFor,
  homeFolder: ".claude",
  resumeCommand: (session) => `claude --resume ${session}`,
  config: claudeCodeConfig,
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

// hooks/providers/codex/config.ts
var codexHome = (env) => userDirectory(env, "CODEX_HOME", ".codex");
var codexConfig = {
  files: { project: () => ".codex/hooks.json", user: (env) => (0, import_node_path.join)(codexHome(env), "hooks.json") },
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1e3
};

// hooks/providers/codex/transcript.ts
var parserFor2 = null;

// hooks/providers/codex/runtime.ts
var codexProtocol = {
  title: "Codex",
  parserFor: parserFor2,
  homeFolder: ".codex",
  resumeCommand: (session) => `codex resume ${session}`,
  config: codexConfig,
  sessionVariable: "CODEX_THREAD_ID",
  // A shared daemon runs the end hook 60 s after an interactive quit.
  endsLate: true,
  read: (payload, { parentPid }) => ({ ...commonFields("codex", payload), clientPid: parentPid }),
  // The person gets no notice, because Codex shows a systemMessage as a warning.
  output: (briefing, moment) => contextOutput(TIMEOUTS.codex[moment].event, briefing)
};

// builtin:node:fs
var import_node_fs = require("node:fs");

// hooks/support/errors.ts
function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
function errorCode(error) {
  return error?.code;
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
function removeFile(path) {
  if ((0, import_node_fs.existsSync)(path)) ifPresent(() => (0, import_node_fs.unlinkSync)(path));
}
function listDirectory(path) {
  return (0, import_node_fs.existsSync)(path) && ifPresent(() => (0, import_node_fs.readdirSync)(path)) || [];
}
function readTail(path, maxBytes) {
  return readPart(path, maxBytes, "end");
}
function readStart(path, maxBytes) {
  return readPart(path, maxBytes, "start")?.bytes;
}
function readPart(path, maxBytes, part) {
  if (!(0, import_node_fs.existsSync)(path)) return void 0;
  const fd = (0, import_node_fs.openSync)(path, import_node_fs.constants.O_RDONLY | import_node_fs.constants.O_NONBLOCK);
  try {
    const stats = (0, import_node_fs.fstatSync)(fd);
    if (!stats.isFile()) return void 0;
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
    const offset = part === "end" ? stats.size - bytes.length : 0;
    return { bytes: bytes.subarray(0, (0, import_node_fs.readSync)(fd, bytes, 0, bytes.length, offset)), offset };
  } finally {
    (0, import_node_fs.closeSync)(fd);
  }
}
function checkBefore(fd, offset) {
  const bytes = Buffer.alloc(Math.min(offset, 256));
  (0, import_node_fs.readSync)(fd, bytes, 0, bytes.length, offset - bytes.length);
  return shortHash(bytes.toString("latin1")).slice(0, 5);
}
function checkAt(path, offset) {
  let fd;
  try {
    return checkBefore(fd = (0, import_node_fs.openSync)(path, import_node_fs.constants.O_RDONLY | import_node_fs.constants.O_NONBLOCK), offset);
  } catch {
    return void 0;
  } finally {
    if (fd !== void 0) (0, import_node_fs.closeSync)(fd);
  }
}
function makePrivateDirectory(path) {
  if ((0, import_node_fs.existsSync)(path)) return;
  if ((0, import_node_path.dirname)(path) === path) throw new Error(`There is no drive ${path}`);
  makePrivateDirectory((0, import_node_path.dirname)(path));
  (0, import_node_fs.mkdirSync)(path, { recursive: true, mode: 448 });
  giveToFoldersOwner(path);
}
function giveToFoldersOwner(path) {
  const { uid, gid } = (0, import_node_fs.statSync)((0, import_node_path.dirname)(path));
  if (uid === 0 || (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false })?.uid !== 0) return;
  try {
    (0, import_node_fs.lchownSync)(path, uid, gid);
  } catch {
  }
}
function writePrivate(path, text2, flag2 = "w") {
  const isNew = !(0, import_node_fs.existsSync)(path);
  if (isNew) makePrivateDirectory((0, import_node_path.dirname)(path));
  (0, import_node_fs.writeFileSync)(path, text2, { flag: flag2, mode: 384 });
  if (isNew) giveToFoldersOwner(path);
}

// hooks/providers/copilot/config.ts
var PROJECT_HOOKS = ".github/hooks";
var LOCAL_FILE = "capture.local.json";
var copilotHome = (env) => userDirectory(env, "COPILOT_HOME", ".copilot");
var copilotConfig = {
  files: {
    project: () => `${PROJECT_HOOKS}/capture.json`,
    local: () => `${PROJECT_HOOKS}/${LOCAL_FILE}`,
    user: (env) => (0, import_node_path.join)(copilotHome(env), "hooks", "capture.json")
  },
  otherFiles(scope, root, env) {
    if (scope === "local") return [];
    const folder = scope === "user" ? (0, import_node_path.join)(copilotHome(env), "hooks") : (0, import_node_path.join)(root, PROJECT_HOOKS);
    return listDirectory(folder).filter((name) => name.endsWith(".json") && name !== LOCAL_FILE).map((name) => (0, import_node_path.join)(folder, name));
  },
  commandKey: "bash",
  timeoutKey: "timeoutSec",
  timeoutUnitMs: 1e3
};

// hooks/providers/copilot/transcript.ts
var parserFor3 = null;

// hooks/providers/copilot/runtime.ts
function transcriptOf(session, env) {
  if (!/^[\w-]+$/.test(session)) return void 0;
  return (0, import_node_path.join)(copilotHome(env), "session-state", session, "events.jsonl");
}
var copilotProtocol = {
  title: "Copilot CLI",
  parserFor: parserFor3,
  homeFolder: ".copilot",
  resumeCommand: (session) => `copilot --resume=${session}`,
  writesLate: true,
  config: copilotConfig,
  projectVariable: "COPILOT_PROJECT_DIR",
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

// hooks/providers/gemini/config.ts
var geminiHome = (env) => (0, import_node_path.join)(userDirectory(env, "GEMINI_CLI_HOME", "."), ".gemini");
var geminiConfig = {
  files: {
    project: () => ".gemini/settings.json",
    user: (env) => (0, import_node_path.join)(geminiHome(env), "settings.json")
  },
  commandKey: "command",
  timeoutKey: "timeout",
  timeoutUnitMs: 1,
  allowsComments: true
};

// hooks/providers/gemini/transcript.ts
var parserFor4 = null;

// hooks/providers/gemini/runtime.ts
var geminiProtocol = {
  title: "Gemini CLI",
  parserFor: parserFor4,
  homeFolder: ".gemini",
  resumeCommand: (session) => `gemini --resume ${session}`,
  config: geminiConfig,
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

// hooks/providers/runtime.ts
var PROTOCOLS = {
  "claude-code": claudeCodeProtocol,
  codex: codexProtocol,
  gemini: geminiProtocol,
  copilot: copilotProtocol
};

// hooks/git/repository.ts
var COMMIT = /^[0-9a-f]{40,64}$/;
function isCommit(text2) {
  return COMMIT.test(text2 ?? "");
}
function* ancestors(directory) {
  let current = (0, import_node_path.resolve)(directory);
  for (; !(0, import_node_fs.existsSync)(current); current = (0, import_node_path.dirname)(current)) {
    if (current === (0, import_node_path.dirname)(current)) return;
  }
  current = orUnknown(() => import_node_fs.realpathSync.native(current)) ?? current;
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
function worktrees(repository) {
  return [
    mainCheckout(repository),
    ...gitDirs(repository).slice(1).flatMap((gitDir) => {
      const dotGit = readLine((0, import_node_path.join)(gitDir, "gitdir"));
      return dotGit ? [(0, import_node_path.dirname)((0, import_node_path.resolve)(gitDir, dotGit))] : [];
    })
  ];
}
function gitDirs({ commonDir }) {
  const linked = (0, import_node_path.join)(commonDir, "worktrees");
  const names = orUnknown(() => listDirectory(linked)) ?? [];
  return [commonDir, ...names.map((name) => (0, import_node_path.join)(linked, name))];
}
function checkoutName({ gitDir, commonDir }) {
  return gitDir === commonDir ? "." : (0, import_node_path.basename)(gitDir);
}
function gitDirOf(root) {
  const dotGit = (0, import_node_path.join)(root, ".git");
  if (!(0, import_node_fs.existsSync)(dotGit)) return isBare(root) ? root : void 0;
  if ((0, import_node_fs.existsSync)((0, import_node_path.join)(dotGit, "HEAD"))) return dotGit;
  const linked = (0, import_node_fs.statSync)(dotGit).isFile() && after("gitdir: ", readLine(dotGit));
  return linked && (0, import_node_fs.existsSync)((0, import_node_path.resolve)(root, linked)) ? (0, import_node_path.resolve)(root, linked) : void 0;
}
function isBare(directory) {
  return ["HEAD", "objects", "refs"].every((name) => (0, import_node_fs.existsSync)((0, import_node_path.join)(directory, name))) && /^\s*bare\s*=\s*true/m.test(readLine((0, import_node_path.join)(directory, "config")) ?? "");
}
function readBranch(repository) {
  const { gitDir } = repository;
  const head = headText(repository);
  const ref = after("ref: ", head) ?? readLine((0, import_node_path.join)(gitDir, "rebase-merge", "head-name")) ?? readLine((0, import_node_path.join)(gitDir, "rebase-apply", "head-name"));
  const branch = after("refs/heads/", ref) ?? null;
  return head === void 0 || branch === ".invalid" ? void 0 : branch;
}
function readHead(repository) {
  const branch = readBranch(repository);
  if (branch === void 0) return void 0;
  const head = headText(repository);
  const ref = after("ref: ", head);
  const commit = ref === void 0 ? head : readRef(repository, ref);
  return commit === null || isCommit(commit) ? { branch, commit } : void 0;
}
function branchTip(repository, branch) {
  const commit = branch.includes("..") ? null : readRef(repository, `refs/heads/${branch}`);
  return isCommit(commit) ? commit : void 0;
}
function headText({ gitDir, standIns }) {
  return standIns?.get((0, import_node_path.join)(gitDir, "HEAD")) ?? readLine((0, import_node_path.join)(gitDir, "HEAD"));
}
function readRef({ commonDir, standIns }, ref) {
  if (standIns) return standIns.get((0, import_node_path.join)(commonDir, ref)) ?? null;
  return orUnknown(() => {
    const loose = readStart((0, import_node_path.join)(commonDir, ref), 1024)?.toString().trimEnd();
    if (loose !== void 0) return loose;
    const packed = readText((0, import_node_path.join)(commonDir, "packed-refs")) ?? "";
    const end = packed.indexOf(` ${ref}
`);
    return end < 0 ? null : packed.slice(packed.lastIndexOf("\n", end) + 1, end);
  });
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
    for (const name in fields) if (!fields[name]?.(value[name])) return false;
    return true;
  };
}
function lazyShape(fields) {
  let check;
  return (value) => (check ??= shape(fields()))(value);
}
function anyOf(...checks) {
  return (value) => checks.some((check) => check(value));
}

// hooks/providers/transcript/turns.ts
var isSaying = lazyShape(() => ({
  /**
   * A `request` begins a turn, and an `interjection` is typed while the model works. A `choice`
   * answers the model's question, and `feedback` comes with a rejected tool call or plan.
   */
  kind: word,
  text,
  /** The model's question, for a choice. */
  question: optional(text),
  /** It may lay something down, and so still matter many turns later. */
  isLasting: optional(flag)
}));
var isPlan = shape({ text, approved: flag });
var isCheck = lazyShape(() => ({
  /** `all` is a task such as `make check`, which may run any of the others. */
  kind: word,
  /** The language whose tool runs it. A general runner, such as make, has none. */
  language: optional(text),
  /** The files, packages or sub-task to which it is limited. */
  scope: list(text)
}));
var deed = { at: text, bySubagent: optional(flag) };
var isEdit = lazyShape(() => ({
  kind: oneOf("edit"),
  ...deed,
  /** Once it is stored, this leads from the top of the working tree. */
  path: text,
  /** Those of the lines that it added. They are absent if the transcript does not have the text. */
  fingerprints: optional(text)
}));
var isRun = lazyShape(() => ({
  kind: oneOf("run"),
  ...deed,
  /** With prompts off it is empty, unless the command failed. */
  command: text,
  /** `running` also covers a command that was sent to the background and never heard of again. */
  state: word,
  /** Absent if the transcript does not have it. After a signal it is 128 plus its number. */
  exitCode: optional(number),
  /** Only the end of a failure's output is stored. */
  output: optional(text),
  /** The names by which a later entry of the transcript may report its result. */
  ids: optional(list(text)),
  /** The lines of a failure's output that say what went wrong. */
  error: optional(text),
  mayWrite: optional(flag),
  checks: optional(list(isCheck)),
  verdict: optional(word),
  /** The paths that a failure's output names. */
  mentions: optional(list(text)),
  /** It made a commit. The hash and subject are absent if git did not print them. */
  commit: optional(
    shape({ hash: optional(text), subject: optional(text), amends: optional(flag) })
  )
}));
var isTaskChange = lazyShape(() => ({
  kind: oneOf("task"),
  ...deed,
  id: text,
  text: optional(text),
  status: optional(text)
}));
var isTaskReset = shape({ kind: oneOf("reset"), ...deed });
var isDeed = anyOf(isRun, isEdit, isTaskChange, isTaskReset);
var turn = {
  /** Tells it from the episode's other turns. It is where the turn begins, as a cursor counts. */
  key: number,
  at: text,
  /** The time of the model's last message or tool call. */
  lastAt: optional(text),
  said: list(isSaying),
  outcome: word,
  answer: optional(text),
  /** The model's last words in a turn that has no answer. */
  remark: optional(text),
  /** Answers after which the client woke the model again, as when a background task ended. */
  interimAnswers: list(text),
  /** What subagents reported when they had finished. */
  findings: optional(list(text)),
  plan: optional(isPlan),
  deeds: list(isDeed),
  pullRequests: list(text),
  /** The client's summary of the session, if it compacted during this turn. */
  summary: optional(text),
  /** The client's short account for a person who was away after this turn. */
  recap: optional(text)
};
var isTurn = shape(turn);
var GROWING_LISTS = ["said", "interimAnswers", "findings", "deeds"];
var isTurnChange = lazyShape(() => ({
  ...turn,
  kept: optional(
    shape({ said: number, interimAnswers: number, findings: optional(number), deeds: number })
  )
}));
var isTokens = shape({ input: number, output: number });
var isProgress = lazyShape(() => ({
  /** The name that the person or the client gave the session. */
  title: optional(text),
  model: optional(text),
  /** The episode's usage, its subagents' included. */
  tokens: optional(isTokens),
  /** The latest responses' share of that, since clients report a response more than once. */
  responses: list(shape({ id: text, input: number, output: number })),
  /** Nobody is at the keyboard. */
  headless: optional(flag),
  /** The client says that a turn has begun and not ended. */
  busy: optional(flag),
  /** The client has prompted the model since its last answer, and the person has not. */
  wasWoken: optional(flag),
  /** When the client wrote that it was quitting, after all else that it had to write. */
  quitAt: optional(text),
  /** The provider's own notes. They hold ids and flags, and no text. */
  parser: isObject
}));
function newTurn(key, at) {
  const lists2 = { said: [], interimAnswers: [], deeds: [], pullRequests: [] };
  return { key, at, outcome: "unanswered", ...lists2 };
}

// hooks/redaction/words.ts
var MARK = "[redacted]";
var MAX_TRACES = 200;
function withMarks(text2, spans) {
  let clean = "";
  let copied = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= copied) clean += text2.slice(copied, start) + MARK;
    copied = Math.max(copied, end);
  }
  return clean + text2.slice(copied);
}
function lowerCase(text2) {
  return text2.replaceAll("\u0130", "I").toLowerCase();
}
function withoutTabs(text2) {
  return text2.replaceAll("	", " ");
}
function hasLongWord(text2, length) {
  let start = 0;
  for (let space = text2.indexOf(" "); space >= 0; space = text2.indexOf(" ", start)) {
    if (space - start >= length) return true;
    start = space + 1;
  }
  return text2.length - start >= length;
}
function isIn(list2, word2 = "") {
  return ` ${list2} `.includes(` ${word2} `);
}
function wordsOf(name) {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word2) => word2.toLowerCase());
}

// hooks/support/time.ts
var MINUTE_MS = 6e4;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;
var LATEST_MS = Date.UTC(9999, 0);
var EARLIEST = "1970-01-01T00:00:00.000Z";
function isoTime(ms) {
  return new Date(Math.min(Math.max(ms || 0, 0), LATEST_MS)).toISOString();
}
function now(clock) {
  return isoTime(clock());
}
function msSince(time2, clock) {
  return clock() - Date.parse(time2);
}
function later(first, second) {
  return second !== void 0 && second > first ? second : first;
}
function sleep(ms) {
  return new Promise((resolve2) => setTimeout(resolve2, ms));
}

// hooks/episode/ids.ts
var LONGEST_CHAIN = 1e4;
function firstEpisodeId({ provider, session }) {
  return shortHash(provider, session);
}
function nextEpisodeId(id) {
  return shortHash("after", id);
}
function chainRoots(sessionKey) {
  return [sessionKey, shortHash("beside", sessionKey)];
}
function placeInChains(sessionKey, id) {
  const roots = chainRoots(sessionKey);
  for (let [ids, place2] = [roots, 0]; place2 < LONGEST_CHAIN; place2++) {
    const root = roots[ids.indexOf(id)];
    if (root) return { root, place: place2 };
    ids = ids.map(nextEpisodeId);
  }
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
  const { ended, sealed, transcript, isOutdated } = episode;
  const continuation2 = isOutdated ? void 0 : episode.continuation;
  if (ended === void 0) return "open";
  if (episode.opened.pulled) return isOutdated ? "unfinished" : "ended";
  if (ended.outcome === "interrupted") return continuation2 ? "interrupted" : "recovering";
  const endHookRuns = observer && !sealed && msSince(ended.at, observer.clock) < ended.budgetMs && observer.isRunning(ended.pid);
  if (endHookRuns) return "sealing";
  if (continuation2 === void 0) return "unfinished";
  const { status } = continuation2.transcript;
  const lacksTranscript = status === "late" || status === "missing" && continuation2.weight !== "none";
  return lacksTranscript && transcript && !continuation2.completedLater ? "unfinished" : "ended";
}
function actionOn(episode, event, observer) {
  return ACTIONS[phaseOf(episode, observer)][event];
}
function lifeEventOf({ opened, ended, starts, prompts }, hook) {
  if (opened.pulled) return "activity";
  const isMissingStart = hook.startsNewSession && starts.length === 0 && prompts.length === 0;
  const endedMeanwhile = ended && hook.beganAt < ended.at && ended.at <= hook.now;
  return endedMeanwhile || ended && isMissingStart ? "overtaken" : "activity";
}

// hooks/episode/records.ts
var FORMAT_VERSION = 1;
var place = {
  worktree: optional(text),
  /** Git's own name for the worktree, which is `.` for the main one. */
  checkout: optional(text),
  branch: optional(nullable(text)),
  /** Tells the branch from others that had its name. It is recorded whenever the name is. */
  branchId: optional(text)
};
var context = {
  ...place,
  cwd: optional(text),
  head: optional(nullable(text)),
  transcript: optional(text),
  headless: optional(flag),
  /** Prompt and answer text is not to be stored. */
  textOff: optional(flag)
};
var CONTEXT_FIELDS = Object.keys(context);
var timing = { ms: number, budgetMs: number };
var hookReport = { via: text, ...timing };
var author = {
  /** That clone's `user.email`. */
  author: text,
  /** This clone had the same address when it pulled. */
  isOwn: flag
};
var pulled = optional(shape(author));
var commits = list(shape({ hash: text, subject: text }));
var changes = { commits, commitCount: number, files: list(text), fileCount: number };
var checkpoint = lazyShape(() => ({
  at: time,
  trigger: word,
  branch: nullable(text),
  branchId: place.branchId,
  head: nullable(text),
  ...changes,
  /** Uncommitted deletions. capture cannot tell when a file was deleted, so it lists these apart. */
  missingFiles: list(text),
  /** How many files differ from HEAD, whoever changed them. */
  uncommittedCount: number,
  /** The first of those, each with its modification time, or null if it is deleted. */
  uncommitted: optional(list(shape({ path: text, modifiedMs: nullable(number) })))
}));
var fileFingerprints = { path: text, lines: text };
var storedTurn = lazyShape(() => ({
  at: text,
  asked: nullable(text),
  /** What else the person wrote or chose during the turn. */
  said: list(isSaying),
  outcome: word,
  /** The model's final answer or, if its whole result was a plan, that plan. */
  answer: nullable(text),
  plan: nullable(isPlan),
  /** The project's files that the model's tools edited, the latest first. */
  files: list(text),
  commits,
  pullRequests: list(text),
  /** The exit code is null if the transcript does not have it. `error` says why a command failed. */
  commands: list(shape({ command: text, exitCode: nullable(number), error: optional(text) })),
  /** What subagents reported when they had finished. */
  findings: optional(list(text)),
  /** What its edits added to those files, as far as the transcript shows. `show` leaves it out. */
  fingerprints: optional(list(shape(fileFingerprints)))
}));
var cursor = lazyShape(() => ({
  offset: number,
  /** A hash of the bytes before `offset`. If it no longer fits, the file is read anew. */
  check: optional(text),
  /** How much had been read before that happened. Places count from here, so that they only grow. */
  base: number,
  /** The time of the latest entry. */
  lastAt: text,
  /** Entries are passed over until one is later than this. */
  skipsUntil: optional(text),
  /** Some entry was in a known form. */
  isRecognised: optional(flag),
  /** Rises whenever a turn or the title changes. */
  revision: number,
  progress: isProgress,
  /** The subagents' transcripts that may still grow. Of each, only what is later than `since` counts. */
  subagents: list(shape({ name: text, offset: number, since: text, notes: isObject })),
  /** The other subagents' transcripts have been read up to this time. */
  subagentsAt: text
}));
var task = shape({ text, status: word });
var failedCommand = lazyShape(() => ({
  command: text,
  /** It is 0 if a pipe hid the failure, and -1 if the transcript has no exit code. */
  exitCode: number,
  output: text,
  /** Source files were edited after the run, and it was not repeated. */
  editedSince: optional(flag)
}));
var highlight = lazyShape(() => ({
  /** Where it is from: the person, a plan, an earlier or the last answer, or the client's summary. */
  part: word,
  /** The sentences of one prompt or answer share `passage`, and those of one paragraph `line`. */
  passage: number,
  line: number,
  /** Its place among all the episode's sentences, chosen or not. */
  order: number,
  /** What makes its line a list item. */
  marker: optional(text),
  text,
  /** The higher, the sooner it is chosen. */
  rank: number,
  /** The `order` of the heading that must be quoted with it. */
  under: optional(number)
}));
var continuation = lazyShape(() => ({
  at: time,
  title: optional(nullable(text)),
  highlights: optional(list(highlight)),
  /** How the turn ended with which the work stopped. */
  lastOutcome: optional(nullable(word)),
  /** Whether the person approved the latest plan. It is absent if there was none. */
  planApproved: optional(flag),
  pullRequests: optional(list(text)),
  /** The tasks that its model ticked off or dropped. They may be those of an earlier episode. */
  finishedTasks: optional(list(text)),
  /** It changed nothing and left nothing: it was one question, or a review beside other work. */
  isAside: optional(flag),
  /** The first request that says something. */
  goal: nullable(text),
  /** The last things asked after the goal, oldest first. */
  latestPrompts: list(text),
  lastAnswer: nullable(text),
  ...changes,
  failedCommands: list(failedCommand),
  tasks: list(task),
  /** The client's own summary, from its last compaction. */
  summary: nullable(text),
  model: nullable(text),
  tokens: nullable(isTokens),
  /** Releases up to 0.3.4 read only the end of a long transcript, and then set `truncated`. */
  transcript: shape({ status: word, truncated: flag }),
  /** `minor` is small talk or one headless prompt, with nothing changed; `none` is no prompt. */
  weight: oneOf("work", "minor", "none"),
  lastActiveAt: time,
  /** The episode in which this work was first asked for, if that is another. */
  continues: nullable(text),
  /** A later hook wrote this, and not the episode's own end. */
  completedLater: optional(flag),
  /** It draws on nothing of the session from before this time. */
  since: optional(text),
  /** It quoted what has since been withheld, so it is empty and has to be made anew. */
  erased: optional(flag)
}));
var recall = shape({
  /** The ids of those that are worth reading again, the most valuable first. */
  episodes: list(text),
  /** The keys of their tasks that are no longer open. */
  closedTasks: list(text)
});
var BODIES = {
  opened: shape({
    /** A provider, perhaps of a later release, or `manual` for a note left where no session had been. */
    provider: text,
    session: text,
    /** The episode that this one resumes. */
    previous: optional(text),
    /** Those of that episode. */
    traces: optional(list(text)),
    /** The client's process. Once it is gone, the session is over. */
    client: optional(
      shape({
        pid: number,
        startTicks: optional(text),
        name: optional(text),
        machine: optional(text),
        boot: optional(text),
        pidNamespace: optional(text)
      })
    ),
    /** Where this episode begins in the session's transcript, as in a cursor. */
    transcriptOffset: optional(number),
    transcriptCheck: optional(text),
    /** The time by the store's steady clock. */
    steadyMs: optional(number),
    /** `import` made the episode, when the transcript had this size. No hook ran for it. */
    imported: optional(shape({ bytes: number })),
    /** It was recorded in another clone, and had `id` there. `blob` is git's name for its file. */
    pulled: optional(shape({ ...author, blob: text, clone: optional(text), id: optional(text) })),
    ...context
  }),
  started: shape({ occasion: text, recall: optional(recall), ...hookReport }),
  moved: shape(context),
  /** A start hook's claim to deliver the briefing. Of several hooks, the first to claim delivers. */
  briefed: shape({ via: text, pid: number, from: optional(text) }),
  prompt: shape({ text, cut: optional(flag), transcriptOffset: optional(number), ...hookReport }),
  /** It has the `answer` only if the client told the hook of one that the transcript still lacked. */
  turn_ended: shape({ answer: optional(text), ...hookReport }),
  /** What one stretch of the transcript added. It is one line, so that it counts whole or not at all. */
  ingested: lazyShape(() => ({
    turns: list(isTurnChange),
    /** The keys of stored turns that have turned out to be none, or were taken back. */
    dropped: optional(list(number)),
    cursor
  })),
  /** What lets later hooks know the session's secrets again. It never leaves this clone. */
  traces: shape({ traces: list(text) }),
  /** At the record's time, the person took back all that had come after `since`. */
  rewound: shape({ since: text }),
  compacted: lazyShape(() => ({
    failures: list(
      shape({ step: text, kind: word, detail: text, code: optional(text) })
    ),
    ...hookReport
  })),
  checkpoint,
  /** Release 0.1.0 wrote only the text, the branch and the worktree. */
  note: lazyShape(() => ({
    text,
    id: optional(text),
    by: optional(word),
    /** It holds on every branch. */
    pinned: optional(flag),
    steadyMs: optional(number),
    pulled,
    ...place
  })),
  note_removed: shape({ id: text, pulled }),
  ended: lazyShape(() => ({
    outcome: oneOf("ended", "interrupted"),
    reason: nullable(text),
    /** The process that wrote this, and has `budgetMs` to finish the episode. */
    pid: number,
    budgetMs: number,
    ...context
  })),
  /** The client went on working by itself after its end, so that end is void. */
  reopened: shape({}),
  /** All turns at once, as a pull brings them and as releases up to 0.3.4 stored them. */
  turns: shape({ turns: list(storedTurn) }),
  /** What files gained that commands may have changed. `turnAt` is the turn whose command names one. */
  fingerprints: shape({ files: list(shape({ ...fileFingerprints, turnAt: optional(text) })) }),
  continuation,
  sealed: lazyShape(() => ({
    ...timing,
    /** The same as `budgetSource`, except that a variable is given by its name. */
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
  })),
  // These are marks. They stand only in a deletion journal, as `note_removed` may.
  /**
   * An episode was deleted, and with it this span of its session. It has a record for each span. Its
   * id may be used again, so `openedAt` is needed to identify it.
   */
  deleted: lazyShape(() => ({
    episode: text,
    openedAt: time,
    cause: word,
    pulled,
    from: optional(time),
    until: optional(time)
  })),
  /** What the session's transcript holds from before this time must never be read. */
  withheld: shape({ before: time }),
  /** What the person has opted out of. Without `until`, it holds until the next such record's time. */
  opted: shape({
    out: word,
    since: time,
    until: optional(time)
  }),
  /** The names of forgotten turns. A fork may bring them back under another session. */
  forgotten_turns: shape({ names: list(text) })
};
function isRecord(line) {
  const { v, type, at } = line;
  return v === FORMAT_VERSION && isKnownType(type) && time(at) && BODIES[type](line);
}
function isKnownType(type) {
  return text(type) && Object.hasOwn(BODIES, type);
}

// hooks/episode/stored_turns.ts
function unflattenedTurn(flat, key) {
  const { at, asked, said, outcome, answer, plan, fingerprints = [], pullRequests } = flat;
  const run = { kind: "run", at, state: "finished", command: "" };
  const lines = new Map(fingerprints.map(({ path, lines: lines2 }) => [path, lines2]));
  const paths = [.../* @__PURE__ */ new Set([...flat.files, ...lines.keys()])].reverse();
  return {
    ...newTurn(key, at),
    said: asked === null ? said : [{ kind: "request", text: asked }, ...said],
    outcome,
    answer: answer ?? void 0,
    plan: plan ?? void 0,
    findings: flat.findings,
    pullRequests,
    deeds: [
      ...paths.map((path) => ({ kind: "edit", at, path, fingerprints: lines.get(path) })),
      ...flat.commands.map((each) => ({ ...run, ...each, exitCode: each.exitCode ?? void 0 })),
      ...flat.commits.map((commit) => ({ ...run, commit }))
    ]
  };
}

// hooks/episode/fold.ts
var REPEAT_WINDOW_MS = 6e4;
var REPEAT_LOOKBACK = 200;
function foldEpisode(id, records) {
  const [first] = records;
  if (first === void 0) return void 0;
  const opened = records.find((record) => record.type === "opened") ?? { type: "opened", at: first.at, provider: "manual", session: id };
  const episode = {
    id,
    opened,
    traces: opened.traces,
    lastSeenAt: opened.at,
    starts: [],
    briefings: [],
    prompts: [],
    turnEnds: [],
    turns: [],
    rewinds: [],
    compactions: [],
    checkpoints: [],
    notes: []
  };
  for (const record of records) applyRecord(episode, record);
  episode.starts = oncePerEvent(episode.starts, (start) => start.occasion);
  episode.prompts = oncePerEvent(episode.prompts, (prompt) => prompt.text);
  episode.turnEnds = oncePerEvent(episode.turnEnds, (end) => end.answer ?? "");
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
    case "turn_ended":
      episode.turnEnds.push(record);
      return updateContext(episode, { at: record.at });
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
      episode.continuation = void 0;
      if (record.outcome === "ended") updateContext(episode, record);
      return;
    }
    case "reopened":
      if (actionOn(episode, "nudge") !== "reopen") return;
      episode.ended = episode.sealed = episode.continuation = void 0;
      episode.reopenedAt = record.at;
      return updateContext(episode, { at: record.at });
    case "turns":
      episode.turns = record.turns.map(unflattenedTurn);
      episode.cursor = void 0;
      return;
    case "ingested":
      return applyIngested(episode, record);
    case "traces":
      episode.traces = [.../* @__PURE__ */ new Set([...episode.traces ?? [], ...record.traces])].slice(-MAX_TRACES);
      return;
    case "rewound":
      episode.rewinds.push(record);
      episode.isOutdated = episode.continuation !== void 0;
      episode.turns = episode.turns.filter(
        ({ at, lastAt = at, outcome }) => (outcome === "unknown" ? lastAt : at) <= record.since || at >= record.at
      );
      return;
    case "fingerprints":
      episode.fingerprints = record.files;
      return;
    case "continuation":
      episode.continuation = bodyOf(record);
      episode.isOutdated = record.erased === true;
      return;
    case "sealed":
      episode.sealed = record;
      return;
  }
}
function applyIngested(episode, { turns, dropped, cursor: cursor2 }) {
  const known = episode.cursor;
  if (known && cursor2.base + cursor2.offset < known.base + known.offset) return;
  episode.cursor = cursor2;
  if (!known) episode.turns = [];
  if (dropped) episode.turns = episode.turns.filter(({ key }) => !dropped.includes(key));
  for (const change of turns) {
    const place2 = episode.turns.findLastIndex(({ key }) => key <= change.key);
    const stored = episode.turns[place2]?.key === change.key ? episode.turns[place2] : void 0;
    episode.turns.splice(stored ? place2 : place2 + 1, stored ? 1 : 0, changedTurn(stored, change));
  }
}
function changedTurn(stored, { kept, ...turn2 }) {
  if (!stored || !kept) return turn2;
  for (const list2 of GROWING_LISTS) {
    const before = stored[list2]?.slice(0, kept[list2]);
    if (before) Object.assign(turn2, { [list2]: [...before, ...turn2[list2] ?? []] });
  }
  return turn2;
}
function repeatsLastCheckpoint(episode, checkpoint2) {
  const state = ({ branch, head, files, missingFiles, ...counts }) => JSON.stringify([
    [branch, head, files.toSorted(), missingFiles],
    [counts.fileCount, counts.uncommittedCount]
  ]);
  const last = episode.checkpoints.at(-1);
  return last?.trigger === checkpoint2.trigger && state(last) === state(checkpoint2);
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
  const orSkipped = (name, read2) => {
    try {
      return read2(path(name));
    } catch (error) {
      if (errorCode(error) === void 0) throw error;
      skipped.set(path(name), error);
    }
  };
  return {
    has: (name) => (0, import_node_fs.existsSync)(path(name)),
    list: (folder) => orSkipped(folder, listDirectory) ?? [],
    read: (name, tailBytes) => orSkipped(
      name,
      (file) => tailBytes ? readTail(file, tailBytes)?.bytes.toString() : readText(file)
    ) ?? "",
    write(name, text2, flag2) {
      try {
        writePrivate(path(name), text2, flag2);
      } catch (error) {
        if (errorCode(error) !== "EACCES" || !(0, import_node_fs.existsSync)(path(name))) throw error;
        for (const each of [name, "complete", "recent"]) removeFile(path(each));
        writePrivate(path(name), text2, flag2);
      }
    },
    remove: (name) => removeFile(path(name)),
    writtenMs: (name) => (0, import_node_fs.statSync)(path(name), { throwIfNoEntry: false })?.mtimeMs
  };
}

// hooks/episode/withholding/texts.ts
var TEXT_FIELDS = "text title goal latestPrompts lastAnswer summary asked answer question remark interimAnswers recap finishedTasks command output error findings subject".split(" ");
function withTexts(value, change) {
  const copy = (each, field) => {
    if (typeof each === "string") return TEXT_FIELDS.includes(field) ? change(each, field) : each;
    if (Array.isArray(each)) return each.map((item) => copy(item, field));
    if (!isObject(each)) return each;
    return Object.fromEntries(Object.entries(each).map(([key, item]) => [key, copy(item, key)]));
  };
  return copy(value, "");
}

// hooks/redaction/cues.ts
var SEARCHES_BEFORE_COMPILING = 40;
var lists = /* @__PURE__ */ new Map();
function hasAny(text2, written) {
  const { cues, pattern: pattern2 } = listOf(written);
  if (pattern2) return pattern2.test(text2);
  for (const cue of cues) if (text2.includes(cue)) return true;
  return false;
}
function findCues(text2, written) {
  const { cues, pattern: pattern2 } = listOf(written);
  if (pattern2?.test(text2) === false) return [];
  const found = [];
  for (const cue of cues) {
    for (let at = text2.indexOf(cue); at >= 0; at = text2.indexOf(cue, at + 1)) {
      found.push([at, at + cue.length]);
    }
  }
  return found.sort((a, b) => a[0] - b[0] || b[1] - a[1]);
}
function listOf(written) {
  let list2 = lists.get(written);
  if (!list2) {
    const cues = written.includes("\xB7") ? written.replaceAll(" ", "\0").replaceAll("\xB7", " ").split("\0") : written.split(" ");
    lists.set(written, list2 = { cues, searches: 0 });
  }
  if (++list2.searches === SEARCHES_BEFORE_COMPILING) list2.pattern = patternOf(list2.cues);
  return list2;
}
function patternOf(cues) {
  return new RegExp(cues.map((cue) => cue.replace(/[$(-+.?[-^{|}]/g, "\\$&")).join("|"));
}

// hooks/redaction/prose/vocabulary.ts
var PASSWORD_WORDS = "password passphrase passcode passwort kennwort mot\xB7de\xB7passe mdp contrase\xF1a contrasena clave senha palavra-passe contrasenya parola wachtwoord l\xF6senord passord adgangskode kodeord salasana has\u0142o haslo has\u0142a heslo geslo lozinka \u0161ifra \u015Fifre sifre jelsz\xF3 jelszav parool slapta\u017Eod m\u1EADt\xB7kh\u1EA9u mat\xB7khau kata\xB7sandi nenosiri \u043F\u0430\u0440\u043E\u043B \u043B\u043E\u0437\u0438\u043D\u043A\u0430 \u03BA\u03C9\u03B4\u03B9\u03BA\u03CC\u03C2 \u5BC6\u7801 \u5BC6\u78BC \u53E3\u4EE4 \u30D1\u30B9\u30EF\u30FC\u30C9 \uBE44\uBC00\uBC88\uD638 \uBE44\uBC88 \uD328\uC2A4\uC6CC\uB4DC \uC554\uD638 \u0E23\u0E2B\u0E31\u0E2A\u0E1C\u0E48\u0E32\u0E19 \u092A\u093E\u0938\u0935\u0930\u094D\u0921 \u09AA\u09BE\u09B8\u0993\u09AF\u09BC\u09BE\u09B0\u09CD\u09A1 \u05E1\u05D9\u05E1\u05DE \u0643\u0644\u0645\u0629\xB7\u0627\u0644\u0645\u0631\u0648\u0631 \u0643\u0644\u0645\u0629\xB7\u0627\u0644\u0633\u0631 \u0631\u0645\u0632\xB7\u0639\u0628\u0648\u0631 \u067E\u0633\u0648\u0631\u062F";
var SHORT_PASSWORD_WORDS = "passwd pass pwd pw \u043F\u0430\u0441\u0441";
var LOGIN_WORDS = "login log\xB7in logged\xB7in logon sign\xB7in basic\xB7auth ftp\xB7is creds credential credencia credenzia account zugang anmeld identifiant connecte acceso acesso accesso usuario usu\xE1rio \u043B\u043E\u0433\u0438\u043D \u0434\u043E\u0441\u0442\u0443\u043F \u0443\u0447\u0435\u0442\u043A \u0443\u0447\u0451\u0442\u043A \u8D26\u53F7 \u5E10\u53F7 \u8D26\u6237 \u5E33\u865F \u767B\u5F55 \u30ED\u30B0\u30A4\u30F3 \u30A2\u30AB\u30A6\u30F3\u30C8 \uACC4\uC815 \uB85C\uADF8\uC778";
var KEY_WORDS = "token secret api\xB7key access\xB7key license\xB7key schl\xFCssel cl\xE9 jeton chave chiave klucz kl\xED\u010D sleutel anahtar \u043A\u043B\u044E\u0447 \u0442\u043E\u043A\u0435\u043D \u5BC6\u94A5 \u79D8\u94A5 \u91D1\u9470 \u4EE4\u724C \u30C8\u30FC\u30AF\u30F3 \u30AD\u30FC \uD1A0\uD070 api\xB7\uD0A4";
var CODE_WORDS = "otp totp 2fa mfa passcode two-factor one-time authenticator pin puk cvv cvc door\xB7code gate\xB7code alarm\xB7code unlock\xB7code verification\xB7code security\xB7code confirmation\xB7code auth\xB7code login\xB7code access\xB7code sms token-code best\xE4tigungscode sicherheitscode verifizierungscode einmalcode code\xB7de\xB7v\xE9rification code\xB7de\xB7confirmation code\xB7de\xB7s\xE9curit\xE9 c\xF3digo\xB7de\xB7verifica codigo\xB7de\xB7verifica c\xF3digo\xB7de\xB7segur c\xF3digo\xB7de\xB7confirma codice\xB7di\xB7verifica verificatiecode kod\xB7weryfikac ov\u011B\u0159ovac\xED\xB7k\xF3d do\u011Frulama\xB7kodu m\xE3\xB7x\xE1c kode\xB7verifikasi \u0441\u043C\u0441 \u043F\u0438\u043D \u043A\u043E\u0434\xB7\u043F\u043E\u0434\u0442\u0432\u0435\u0440\u0436\u0434 \u043A\u043E\u0434\xB7\u043F\u0456\u0434\u0442\u0432\u0435\u0440\u0434\u0436 \u043F\u0440\u043E\u0432\u0435\u0440\u043E\u0447\u043D\u044B\u0439\xB7\u043A\u043E\u0434 \u9A8C\u8BC1\u7801 \u9A57\u8B49\u78BC \u52A8\u6001\u7801 \u8A8D\u8A3C\u30B3\u30FC\u30C9 \u78BA\u8A8D\u30B3\u30FC\u30C9 \u6697\u8A3C\u756A\u53F7 \u30EF\u30F3\u30BF\u30A4\u30E0 \uC778\uC99D\uBC88\uD638 \uC778\uC99D\xB7\uBC88\uD638 \uC778\uC99D\xB7\uCF54\uB4DC \u0631\u0645\u0632\xB7\u0627\u0644\u062A\u062D\u0642\u0642";
var VAGUE_CODE_WORDS = "code c\xF3digo codigo codice kod k\xF3d \u043A\u043E\u0434 \u30B3\u30FC\u30C9 \uCF54\uB4DC";
var RECOVERY_WORDS = "recovery\xB7code recovery\xB7key backup\xB7code scratch\xB7code recovery_code backup_code recovery-code wiederherstellungs backup-code de\xB7r\xE9cup\xE9ration de\xB7secours de\xB7recupera de\xB7respaldo di\xB7recupero kody\xB7zapasowe \u0440\u0435\u0437\u0435\u0440\u0432\u043D\u044B\u0435\xB7\u043A\u043E\u0434 \u0432\u043E\u0441\u0441\u0442\u0430\u043D\u043E\u0432\u043B\u0435\u043D\u0438\u044F \u6062\u590D\u7801 \u5907\u7528\u7801 \u30EA\u30AB\u30D0\u30EA\u30FC\u30B3\u30FC\u30C9 \u30D0\u30C3\u30AF\u30A2\u30C3\u30D7\u30B3\u30FC\u30C9 \uBCF5\uAD6C\xB7\uCF54\uB4DC";
var SEED_WORDS = "seed mnemonic mnemoni phrase wallet words metamask ledger frase \u0444\u0440\u0430\u0437\u0430 \u52A9\u8BB0\u8BCD \u52A9\u8A18\u8A5E \u30B7\u30FC\u30C9 \uB2C8\uBAA8\uB2C9";
var DIGITS = "0 1 2 3 4 5 6 7 8 9";
var SYMBOLS = "! @ # $ % & *";
var LINKS = ": = - \u2013 \u2014 \u2192 -> => is was to be now it's ist lautet war auf est c'est es era \xE9 \xE8 e \xE4r er on je jest este ir yra l\xE0 adalah nya \u044D\u0442\u043E \u0442\u0430\u043A\u043E\u0439 \u0431\u0443\u0434\u0435\u0442 \u0454 \u0435 \u03B5\u03AF\u03BD\u03B1\u03B9 \u0939\u0948 \u0647\u064A \u0647\u0648 \u05D4\u05D9\u05D0 \u05D4\u05D5\u05D0";
var FILLERS = "just still simply actually currently literally probably jetzt einfach toujours ahora agora \u0442\u0435\u043F\u0435\u0440\u044C";
var NO_VALUE = "true false null nil none undefined yes no on off string str text number int bool boolean any unknown bytes object void never value new await function required optional empty missing invalid hidden expired wrong incorrect enabled disabled ok unset variable flag flags option options instead include omit todo redacted";
var COMMON = "a an the and or but so if then when to of in on at for from with as by is are was be not no it this that which i we you my our your must should can will does has have use see set please too";
function isKeyword(value) {
  return isIn(NO_VALUE, value.toLowerCase());
}
function isCommonWord(word2) {
  return isIn(COMMON, word2.toLowerCase());
}
function isPasswordWord(text2) {
  const word2 = lowerCase(text2).replaceAll(" ", "\xB7");
  return isIn(PASSWORD_WORDS, word2) || word2 === "\u043F\u0430\u0440\u043E\u043B\u044C";
}

// hooks/redaction/names.ts
var rules;
function compiled() {
  return rules ??= require("node:vm").compileFunction(
    `"use strict";
const TRANSLATED = /(?<![A-Z])(?:PASSWORT|KENNWORT|SENHA|CONTRASENA|MOT_DE_PASSE|MDP|WACHTWOORD|HASLO|PAROLA?)(?![A-Z])/;
const TELLING_WORD = /^(.*?)(pass(?:word|wd|phrase|code)?|pwd?|secret|token|key|cred(?:ential)?|auth(?:orization)?|salt|psk|mnemonic|jwt|^pat|^pin|^sig(?:nature)?)(s?)$/;
const GRANTING = "api access secret private auth oauth bearer refresh bot account signing encryption master license app client shared subscription service admin";
const GLUED = "db user root ssh smtp mail store key require jwt aes";
const OTHER_MEANING = "primary foreign public pub publishable cache sort partition row object idempotency unique index first second next last max min pre post one two single multi render";
const ABOUT = "id ids name file path dir url uri endpoint host type kind count length len size limit ttl expiry expires expiration timeout hint label field header prefix ref arn version policy pattern regex mode method provider algorithm username error message address fingerprint issuer audience scope location lifetime minutes seconds days rules";
const WHICH = "prod production dev staging test live local old new admin root db value base str string";
function strengthOf(name, wordBefore = "") {
  const words = wordsOf(name.includes("_") ? name.replace(TRANSLATED, "PASSWORD") : name);
  const index = words.findLastIndex((word2) => TELLING_WORD.test(word2));
  const [, glued, word, plural] = TELLING_WORD.exec(words[index] ?? "") ?? [];
  const rest = words.slice(index + 1);
  if (!word || isIn("is has existing", words[0]) || rest.some((each) => isIn(ABOUT, each))) {
    return void 0;
  }
  if (glued && isIn("key pass", word) && !isIn(\`\${GRANTING} \${GLUED}\`, glued)) return void 0;
  const isVariable = isVariableName(name);
  const qualifier = glued || (words[index - 1] ?? wordBefore.toLowerCase());
  const strength = strengthOfWord(word, qualifier, index > 0 || glued !== "", isVariable);
  if (!strength || strength === "key") return strength;
  if (rest.includes("user")) return "key";
  if ((!plural || word === "cred") && rest.every((each) => isIn(WHICH, each))) return strength;
  if (!isVariable) return strength === "token" ? "key" : "token";
  return index > 0 && !plural && word !== "pass" ? strength : "token";
}
function strengthOfWord(word, qualifier, isCompound, isVariable) {
  if (/^pass.|^pw|^psk/.test(word)) return "password";
  if (word === "secret" || word === "mnemonic" && isVariable) return "secret";
  if (isIn(OTHER_MEANING, qualifier)) {
    if (word === "key") return isVariable && qualifier === "primary" ? "key" : void 0;
    if (!isVariable) return "key";
  }
  if (isIn("pass pin", word) && isCompound) return "password";
  if (isIn("key token", word) && isIn(GRANTING, qualifier)) return "secret";
  if (word === "token") return isVariable ? "secret" : "token";
  return isIn("pass cred credential", word) || isVariable && isCompound ? "token" : "key";
}
function isVariableName(name) {
  return name === name.toUpperCase();
}
function speaksOfSecret(value) {
  return wordsOf(value).some((word) => TELLING_WORD.test(word));
}
return {
  isVariableName,
  speaksOfSecret,
  strengthOf
};`,
    ["isIn", "wordsOf"]
  )(isIn, wordsOf);
}
var isVariableName = (...args) => compiled().isVariableName(...args);
var speaksOfSecret = (...args) => compiled().speaksOfSecret(...args);
var strengthOf = (...args) => compiled().strengthOf(...args);

// hooks/redaction/value_shapes.ts
var rules2;
function compiled2() {
  return rules2 ??= require("node:vm").compileFunction(
    `"use strict";
const REFERENCE = /\\$\\{.*\\}|^(?:\\\\?\\$[{(]|\\$(?:[A-Z_\\d]+|[A-Za-z_][A-Za-z_.:>-]*\\d?)(?:$|[\\s/[])|%(?:[({]|\\w+%|[sv]\\b)|[#@]\\{|\\{(?:[{%\\s]|[\\w.!:[\\]()'"]*(?:\\}|\\[$))|![A-Za-z]{3,6}$)/;
const PLACEHOLDER = /^(?:<(?:[%?]|[^>]*>$|[A-Z]?[a-z-]+$|[A-Z]+$)|\\[redacted|\\[[A-Za-z _]*\\]$|(?:[\\w-]{0,12}[_-])?(?:\\*{3}|\\.{3}|\u2026|xxx(?:x|$)|XXX(?:X|$)|(?:your|YOUR)[_ -])|(?:~|\\.\\.?|\\/(?:run|etc|var|opt|tmp|home|Users))\\/|\\/[a-z/._-]+$|[A-Z]:\\\\|[a-z]{2,9}:\\/\\/)/;
const TECHNICAL = /^(?:(?:sha|md|aes|rsa|[hre]s|base|utf|latin|u?int|float|oauth|argon|pbkdf|pkcs|(?:id_)?ed|x|v|rfc|ec)-?\\d{1,5}(?:id|[.-][\\w.-]{1,10})?|0x[\\da-f]{1,8}|[\\d.,-]+-?(?:bits?|bytes?|chars?|characters?|digits?|ms|days?|hours?|min\\w*|sec\\w*)|[\\w/.-]+\\.[a-z]{1,4}(?:[:-]\\d+)+|\\d+(?:[.:/-]\\d+)+(?:T[\\d:.]+Z?)?)$/i;
const OTHER_WORD = /[(){}[\\]<>=|\\\\/\`"]|^[-.#@~]|::|\\.[a-z]{1,5}(?::\\d+)*$|\\d\\.[\\dx]|:\\d+$|^[a-z]+:|^[A-Z]{2,8}-\\d+$|^[A-Z]+\\d*(?:_[A-Z\\d]+)+$|^[a-z]+[A-Z_][A-Za-z_]*\\d$|^[a-z]+\\d?(?:[_-][a-z]+\\d?)*[_-]v?\\d\\d?$|^\\d+[-+]?[a-z]+$|^(?=.*\\d[a-f])[\\da-f]{7,12}$|^[\\da-f]{40}$|^[\\da-f]{8}-[\\da-f]{4}-|^(?:[Ss]ha|SHA|[Bb]ase|[Aa]rgon|OAuth|[Aa]uth|[bs]crypt|PBKDF|pbkdf|utf|UTF|[Ww]in|[Pp]ython|[Ss]qlite|SQLite|[Hh]ttp|HTTP|FIDO|ipv|IPv)-?\\d|1[Pp]assword|(?:^|[^A-Za-z\\d])(?:i18n|l10n|a11y|e2e|k8s|2fa|s3|ec2)(?![a-z\\d])/;
const VALIDATION = /^(?:required|nullable|string|min:\\d+)\\|/;
const KNOWN_OBJECT = /^(?:process|os|self|this|env|var|config|settings)\\./;
function isSecret(candidate) {
  const { name, strength, syntax, value, isEnclosed, rest } = candidate;
  if (value.length < 3 || !/[^\\W_]|[^\\0-\\x7f]/.test(value) || rest.startsWith("...")) return false;
  if (isStandIn(value)) return false;
  if (/(?:^|\\.)pwd$/i.test(name) && /^[\\\\/]|[\\\\/].*[\\\\/]/.test(value)) return false;
  if (syntax === "mention" && !isEnclosed && /^[([]/.test(value)) return false;
  if (syntax === "mention" && /^[a-z-]+=["'{]/.test(value + rest)) return false;
  if (!isEnclosed && /^[\\w\`*-]*\\]\\(/.test(value)) return false;
  const namesVariable = /^[A-Z]+(?:_[A-Z]+)+$/.test(value) && !isEnvironment(candidate);
  if (namesVariable || !isEnclosed && isCode(candidate)) return false;
  if (strength === "key") return /^[\\w+/=.,:~%-]{16,}$/.test(value) && isRandom(value);
  if (TECHNICAL.test(value) || VALIDATION.test(value)) return false;
  return isRandom(value) || isMixed(candidate) || isPlainSecret(candidate);
}
function isStandIn(value) {
  return REFERENCE.test(value) || PLACEHOLDER.test(value);
}
function isOpaque(value) {
  const isUuid = /[\\da-f]{8}(?:-[\\da-f]{4}){3}-/i.test(value);
  const hasLongRun = /[A-Za-z\\d]{14}/.test(value);
  return !isUuid && hasLongRun && /\\d|(?:[a-z][A-Z].*){5}/.test(value) && isRandom(value);
}
function isMadeUp(word) {
  if (word.length < 6 || !/[A-Za-z\\xc0-\\u052f]/.test(word)) return false;
  if (!/\\d|\\w[!@#$%^&*]+\\w|^[A-Z].*[#$%@]$/.test(word)) return false;
  return !isStandIn(word) && !TECHNICAL.test(word) && !OTHER_WORD.test(word);
}
function isDistinct(word) {
  return isMadeUp(word) || isOpaque(word);
}
function isRandom(value) {
  if (/\\s/.test(value) || !/[A-Za-z]/.test(value)) return false;
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\\d+/g) ?? [];
  const { length } = runs.join("");
  if (length < 8 || length < 16 && runs.length < 4) return false;
  if (value.split(/\\d[A-Za-z]/).length > 3) return true;
  const words = runs.filter((run) => !/\\d|^..?$|^[a-f]+$|^[^aeiouy]+$|[^aeiouy]{5}/i.test(run));
  const isChoppy = runs.length > 7 && length < runs.length * 3.6;
  return words.join("").length < length * (isChoppy ? 0.8 : 0.6);
}
function isMixed({ value, strength, syntax, isEnclosed }) {
  const isPassword = strength === "password";
  if (value.length < (isPassword ? 6 : 8) || /\\s|\\\\[dsw]|\\(\\?|\\[\\^/.test(value)) return false;
  if (/^\\d+$/.test(value)) return isPassword;
  const mayBeCode = syntax === "mention" || syntax !== "text" && !isEnclosed;
  if (mayBeCode && /^[a-z]+[A-Z_][A-Za-z_]*\\d$/.test(value)) return false;
  if (strength === "token" && /^[a-z_:./-]+[_:./-]v?\\d$/i.test(value)) return false;
  const isNameInProse = syntax === "mention" && /^[a-z]+\\d?(?:[_:./-][a-z]*\\d*)+$/.test(value);
  if (isNameInProse && (!isPassword || /\\/|\\.[a-z]+$/.test(value))) return false;
  return /\\d|\\w[!@#$%^&*]+\\w/.test(value) && /[A-Za-z]/.test(value);
}
function isPlainSecret(candidate) {
  const { name, strength, syntax, value, isEnclosed, rest, ownsLine } = candidate;
  if (syntax === "mention" || isKeyword(value)) return false;
  if (/^[\\d_]+$/.test(value)) return value.length >= (strength === "password" ? 4 : 8);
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
  const [, path = "", tail = ""] = /^[!&*(@:+-]*([A-Za-z_$](?:[\\w$]|[?!]?\\.#?|::|->)*)?(.*)/.exec(value) ?? [];
  const isToken = (part) => part.length >= 12 && isRandom(part) && !/Key|Token/.test(part);
  if (path.split(/\\W/).some(isToken)) return false;
  const isCall = path !== "" && /^[([<]/.test(tail);
  if (isCall && isEnvironment(candidate) && /^[^\\W_]+[([][^$()]+[)\\]]/.test(value)) return false;
  if (isCall) {
    return !/\\d/.test(value) || /[)\\]>([]$|[)\\]][.,;)]/.test(tail) || /^[\\s"'\`,)\\]]/.test(rest) && !isRandom(value);
  }
  const isMember = /\\w(?:[?!]?\\.|::|->)[#$A-Za-z_]/.test(path) && /^[!?]?(?:$|[)\\]}>,;])/.test(tail);
  if (isMember && syntax !== "text") {
    const fillsLine = isVariableName(name) && syntax === "setting" && rest === "";
    if (fillsLine && /^[a-z]+\\.[a-z]+$/.test(value)) {
      return KNOWN_OBJECT.test(path) || speaksOfSecret(value);
    }
    return !/\\d\\d!?$/.test(value) || /(?:32|64|256|512)$/.test(value);
  }
  if (isMember) return KNOWN_OBJECT.test(path) || !isVariableName(name) && speaksOfSecret(value);
  const isPatternOrParameters = /^\\/[\\^[(]|^\\(\\w+[),:]/.test(value + rest);
  const opensExpression = syntax !== "text" && /^[!&*([{/]/.test(value) && !/\\d\\d/.test(value);
  return isPatternOrParameters || opensExpression && !isRandom(value);
}
function isEnvironment({ name, syntax, isEnclosed }) {
  return syntax === "text" && !isEnclosed && isVariableName(name);
}
function isLabel(name, value) {
  const words = wordsOf(value);
  if (isPasswordWord(value)) return true;
  if (wordsOf(name).join("").endsWith(words.join("")) && words.length > 0) return true;
  return value.includes(" ") && (speaksOfSecret(value) || /^[A-Z]/.test(value) && isSentence(words));
}
function isSentence(words) {
  return words.some(isCommonWord);
}
function isSettingWord({ name, value, rest, ownsLine }) {
  const codeGoesOn = /^(?:[;)]|,(?!\\w| \\w+$)| *[|=?}+]|\\()/.test(rest);
  if (codeGoesOn || isCommonWord(value)) return false;
  const isVariable = isVariableName(name);
  if (!isVariable && /^[a-z]+(?:_[a-z]+)+$/.test(value) && value.includes(name.split(".").at(-1) ?? "")) return false;
  if (!isVariable && /^[A-Za-z_]+$/.test(value) && isIdentifier(name, value)) return false;
  const following = wordsOf(rest.split(/ [#(-]|["'\`]/)[0] ?? "");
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
  return speaksOfSecret(last) || /^[A-Z]/.test(value) && (words.length < 3 || isKeyword(last));
}
return {
  isDistinct,
  isMadeUp,
  isOpaque,
  isRandom,
  isSecret,
  isStandIn
};`,
    ["isVariableName", "speaksOfSecret", "isCommonWord", "isKeyword", "isPasswordWord", "isIn", "wordsOf"]
  )(isVariableName, speaksOfSecret, isCommonWord, isKeyword, isPasswordWord, isIn, wordsOf);
}
var isDistinct = (...args) => compiled2().isDistinct(...args);
var isMadeUp = (...args) => compiled2().isMadeUp(...args);
var isOpaque = (...args) => compiled2().isOpaque(...args);
var isRandom = (...args) => compiled2().isRandom(...args);
var isSecret = (...args) => compiled2().isSecret(...args);
var isStandIn = (...args) => compiled2().isStandIn(...args);

// hooks/redaction/known_places.ts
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
  // These parameters of a URL name a thing, a version or a place in a list. Any other may be a key.
  [
    ["? &", "="],
    () => /([?&](?!(?:\w{0,30}(?:_id|Id|sha|hash|cursor|rev|ref)|[a-z]{0,3}clid|u?u?id|ids|utm_\w{1,20}|commit|from|to|base|head|before|after|page|list|q|v|si|version|build|release|sku|order|trace|span|request|digest|etag|state|nonce|code_challenge)=)[\w.-]{1,40}=)[\w%+~.=-]{20,2000}(?<!\.)/g,
    isOpaque
  ],
  [
    "key/ token/ secret/",
    () => /(\/(?:api_?key|key|token|secret)\/)[\w-]{20,200}(?![\w.-])/g,
    isOpaque
  ],
  // AWS's secret key has no mark, but follows the key's id.
  [
    "AKIA ASIA",
    () => /(\bA[KS]IA[A-Z\d]{16}\b[^]{1,60}?(?<![\w+/]))[A-Za-z\d+/]{40}(?![\w+/])/g,
    isOpaque
  ],
  [
    ["icen roduct erial ctivat", DIGITS],
    () => /()(?<![\w-])[A-Z\d]{5}(?:-[A-Z\d]{5}){4}(?![\w-])/g,
    isRandom
  ],
  ["jdbc:oracle", () => /(jdbc:oracle:\w{1,9}:\w{1,60}\/)(?![$<{])[^\s@"']{1,100}(?=@)/g],
  ["AUTH", () => /((?:> |^|redis-cli )AUTH (?:\w{1,40} )?)\S{6,200}$/gm, isMadeUp],
  ["/v1/ /v2/ /v3/", () => /(\.[a-z]{2,6}\/v\d\/)[\w-]{28,64}(?![\w.-])/g, isOpaque],
  [
    `sess SESS Sess sid= sid: sid\xB7 sid" sid' SID ookie remember_`,
    () => /((?:sess(?:ion)?_?(?:id)?|(?<![a-z])sid|remember_\w{1,50}|cookie(?: is)?)(?:=|["']?: ?| (?== )= | )["'`]?)[\w%+/~.:-]{16,4000}=*(?<!\.)/gi,
    (value) => (isOpaque(value) || /^[a-z\d]{24,}$/.test(value)) && !/^[a-z]{2,9}_|[/.:][a-z]+\b/.test(value)
  ],
  // This is a line of `.pgpass`: host, port, database, user and password.
  [
    ":543 :643 :*:",
    () => /((?<![^\s"'`])(?:[\w.-]{1,100}|\*):(?:[56]43\d\d?|\*):(?:[A-Za-z_][\w-]{0,63}|\*):(?:[A-Za-z_][\w.@-]{0,63}|\*):)(?![$<{]|password\b)[^\s"'`]+/g
  ],
  // With another port, the host and the password must look the part.
  [
    "0: 1: 2: 3: 4: 5: 6: 7: 8: 9:",
    () => /((?<![^\s"'`])(?:localhost|[\w-]{1,63}(?:\.[\w-]{1,63}){2,6}):\d{4,5}:[A-Za-z_][\w-]{0,63}:[A-Za-z_][\w.-]{0,63}:)[^\s"'`]{1,200}/g,
    isDistinct
  ],
  // A user and a password stand as a pair, where the user or the words before say that it is one.
  [
    ["@ admin root", ": / |"],
    () => /((?<![^\s"'`(]|ch(?:own|grp) (?:-\w{1,4} )?)(?:admin(?:istrator)?|root|[\w.+-]{1,64}@[\w.-]{1,64}\.[a-z]{2,10})["'`]?(?::| ?\/ ?| \| )["'`]?)[^\s"'`]{5,64}[^\s"'`.,;)]/g,
    (value) => isMadeUp(value) && !/^[a-z]+\d$/.test(value)
  ],
  // Elsewhere the password must have two digits, or one in place of a letter.
  [
    "\xB7/\xB7",
    () => /((?:^ {0,8}|\b(?:as|with|use|try|is|are|mit|avec|con|com) |: )[a-z][\w.-]{1,30} \/ )(?=\S{0,60}(?:\d\d|[a-z]\d[a-z]))[^\s"'`]{7,64}[^\s"'`.,;)]/gm,
    isMadeUp
  ],
  // A user and a password are given to a call, as in `login("me", "\u2026")`.
  [
    "login( auth=( Auth( Credential getConnection(",
    () => /((?:\.login|\bauth=|BasicAuth|(?:Network|Password|Plain)Credentials?|getConnection)\((?:(?<=Connection\()[^\n,]{1,200}, ?)?["'][^\s"']{1,80}["'], ?["'])(?![$<{])[^\r\n"']{4,200}/g
  ],
  // A browser test types into the field for the password.
  [
    ").type( ).fill( _keys( Keys(",
    () => /(pass(?:word|wd)[^\n()]{0,30}\){1,2}\.(?:type|fill|send_?keys)\(["'])(?![$<{])[^\r\n"']{4,200}/gi
  ],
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
function findKnownPlaces(text2) {
  return findPlaces(text2, PLACES);
}
function findPlaces(text2, places) {
  const spans = [];
  const readable = withoutTabs(text2);
  for (const [cues, pattern2, isSecret2] of places) {
    const [some, others] = typeof cues === "string" ? [cues] : cues;
    if (!hasAny(readable, some) || others && !hasAny(readable, others)) continue;
    for (const { 0: whole, 1: kept = "", index } of readable.matchAll(pattern2())) {
      if (isSecret2?.(whole.slice(kept.length)) === false) continue;
      spans.push([index + kept.length, index + whole.length]);
    }
  }
  return spans;
}

// hooks/redaction/commands.ts
var PASSWORD = /(?![\s"'$<{[-])(?:(?<=["'](?:[^\s:%"']{0,100}[:%])?)[^\r\n"']{1,200}(?=["'])|[^\s"'`]+)/.source;
var OPTIONS = [
  ["curl", `(?:-[A-Za-z]{0,5}[uU] ?|--(?:proxy-)?user[ =])["']?[^\\s:"']{0,100}:`],
  ["curl", `(?:-b ?|--cookie[ =])["']?(?=[^\\s="']{1,80}=)`],
  ["mysql mysqldump mysqladmin mysqlimport mariadb mariadb-dump 7z 7za unrar", `-p["']?`],
  ["mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh cypher-shell", `-p ?["']?`],
  ["login", `(?<=\\b(?:docker|podman|az|oc|cf|registry) login [^\\n]{0,400})-p ?["']?`],
  ["sshpass", `(?<=sshpass )-p ?["']?`],
  ["redis-cli valkey-cli", `-a ["']?`],
  ["sqlcmd bcp zip unzip ipmitool mosquitto_pub mosquitto_sub", `-P ?["']?`],
  ["ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami add-generic-password", `-w ["']?`],
  ["xfreerdp xfreerdp3 cmdkey", `/(?:p|pass):["']?`],
  ["useradd usermod", `-p ["']?`],
  ["openssl", `-k ["']?`],
  ["ssh-keygen", `-[NP] ["']?`],
  ["smbclient rpcclient", `-U ?["']?[^\\s%"']{1,100}%`],
  ["http https xh lftp", `(?:-[au]|--auth)[ =]["']?[^\\s:,"']{1,100}[:,]`],
  ["sqlplus expdp impdp", `(?<=(?:sqlplus|dp) (?:-\\w{1,9} )?)\\w{1,60}/`],
  ["secret", `(?<=create secret [^|;]{0,400})--from-literal[= ]["']?[\\w.-]{1,80}=["']?`]
];
var READER = "(?:sudo(?: -\\w{1,9}){0,3} -\\w{0,3}S|(?:sudo )?(?:smbpasswd|chpasswd|passwd|kinit|su|cryptsetup)|[^\\n|]{0,200}--(?:password-stdin|with-token|passphrase-fd))\\b";
var PLACES2 = [
  ...OPTIONS.map(([programs, before]) => [
    programs.replaceAll(" ", "\xB7 ") + "\xB7",
    () => inCommand(programs, before)
  ]),
  [
    "htpasswd mosquitto_passwd",
    () => pattern(
      `_?passwd(?: -\\w{1,6}){0,2} -\\w{0,4}b\\w{0,4}(?: -\\w{1,6}(?: \\d\\d?)?){0,3}(?:(?<! -\\w{0,4}n[\\w -]{0,20}) \\S{1,200})? [^\\s-]\\S{0,80} ["']?`
    )
  ],
  [
    "net\xB7user _user\xB7 change_password\xB7 wpa_passphrase\xB7",
    () => pattern(
      `\\b(?:net user|rabbitmqctl (?:\\w{3,12}_user|change_password)|wpa_passphrase) \\S{1,80} ["']?(?![/*])`
    )
  ],
  ["<<<", () => pattern(`\\bsudo -\\w{0,3}S [^\\n<]{0,200}<<< ?["']?`)],
  [
    "sudo passwd kinit |\xB7su cryptsetup -stdin -token -fd",
    () => new RegExp(
      `(\\b(?:echo(?: -[ne]{1,2})?|yes|printf(?: ["']%s(?:\\\\n)?["'])?) ["']?(?:[\\w.-]{1,32}:)?)(?![\\s"'$<{[%-])[^\\r\\n|"']{1,200}?(?=(?:\\\\n)?["']? ?\\| ?${READER})`,
      "g"
    )
  ]
];
function findInCommands(text2) {
  return findPlaces(text2, PLACES2);
}
function pattern(before) {
  return new RegExp(`(${before})${PASSWORD}`, "g");
}
function inCommand(programs, before) {
  const program = `\\b(?:${programs.replaceAll(" ", "|")}) (?=(?:\\S{0,200} ){0,3}[-/\\\\]|\\w{1,60}/)`;
  const piece = /[^\n|;&"']|&(?!&)|(?<=\\\r?)\n|"[^"]{0,2000}"|'[^']{0,2000}'/.source;
  return pattern(`${program}(?:(?!${program})(?:${piece})){0,400}?(?<=\\s)${before}`);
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
function findKnownTokens(text2) {
  if (!hasLongWord(text2, SHORTEST_TOKEN)) return [];
  return TOKENS.flatMap(([prefixes, alphabet, length]) => {
    if (!hasAny(text2, prefixes)) return [];
    const prefix = prefixes.replaceAll(".", "\\.").replaceAll(" ", "|");
    const token = new RegExp(`${WORD_START}(?:${prefix})${alphabet}{${length}}${alphabet}*`, "g");
    return Array.from(
      text2.matchAll(token),
      ({ 0: { length: length2 }, index }) => [index, index + length2]
    );
  });
}

// hooks/redaction/layouts.ts
var rules3;
function compiled3() {
  return rules3 ??= require("node:vm").compileFunction(
    `"use strict";
const OTHER_HEADINGS = "pass pwd secret token api_key apikey";
function findInLayouts(text) {
  return [
    ...text.includes("\\n") && mayHaveHeading(text) ? inTables(text) : [],
    ...text.includes("Secret") ? inManifests(text) : []
  ];
}
function mayHaveHeading(text) {
  const lower = lowerCase(text);
  return hasAny(lower, PASSWORD_WORDS) || hasAny(lower, OTHER_HEADINGS);
}
function inTables(text) {
  const spans = [];
  let column;
  let start = 0;
  for (const line of text.split("\\n")) {
    const parts = column ? line.trimEnd().split(column.separator) : [];
    if (column && parts.length === column.count) {
      const cell = parts[column.place] ?? "";
      const value = textOf(cell);
      const at = start + parts.slice(0, column.place).join("").length + cell.indexOf(value);
      const isSecret = column.isVague ? isDistinct(value) : isValue(value);
      if (isSecret && !/\\s/.test(value)) spans.push([at, at + value.length]);
    } else if (!column || !/^[-+=| ]+\\r?$/.test(line)) column = columnIn(line);
    start += line.length + 1;
  }
  return spans;
}
function columnIn(line) {
  if (line.length > 300 || !mayHaveHeading(line) || /[=({:]|[,;]\\s*$/.test(line)) return void 0;
  for (const separator of [/([|\u2502])/, /([,;])(?! )/, /(?<=\\S)(\\t+| {2,})/]) {
    const parts = line.trimEnd().split(separator);
    const headings = parts.map((part) => lowerCase(textOf(part)));
    const place = headings.findIndex(
      (heading) => isPasswordWord(heading) || isIn(OTHER_HEADINGS, heading.replace(" ", "_"))
    );
    const isHeading = parts.length > 2 && headings.every((each) => each.length < 25 && !isKeyword(each));
    if (place >= 0 && isHeading) {
      const namesOwner = /user|login|name|mail|account|host|service|env|role|usu|nutzer|utilis|\u043B\u043E\u0433\u0438\u043D|\u043F\u043E\u043B\u044C\u0437|\u7528\u6237|\u8D26\u53F7|\u30E6\u30FC\u30B6/.test(headings.join());
      const isVague = !isPasswordWord(headings[place] ?? "");
      return namesOwner ? { separator, place, count: parts.length, isVague } : void 0;
    }
  }
}
function textOf(cell) {
  return cell.slice(0, 400).trim().replace(/^(["'\`]|\\*\\*)(.*)\\1$/, "$2");
}
function isValue(value) {
  return value.length > 3 && /[^-+=:|>{}]/.test(value) && !isStandIn(value) && !isKeyword(value);
}
function inManifests(text) {
  const spans = [];
  let start = 0;
  for (const document of text.split(/(?<=\\n)(?=---|[ \\t]{0,8}(?:- )?"?apiVersion)/)) {
    const isSecret = /\\bkind"?:[ \\t]*["']?Secret\\b/.test(document);
    for (const span of isSecret ? inBraces(document, start) : []) spans.push(span);
    const blocks = isSecret ? document.matchAll(/^([ \\t]{0,40})"?(?:data|stringData)"?:[ \\t{]*\\r?$/gm) : [];
    let at = 0;
    for (const { 0: heading, 1: indent = "", index } of blocks) {
      if (index < at) continue;
      const line = /\\r?\\n([ \\t]+)((?:"?[\\w.-]+"?:(?:[ \\t]+|(?=\\r?\\n))["']?)?)([^\\r\\n]*)/y;
      line.lastIndex = at = index + heading.length;
      for (let found; found = line.exec(document); at = line.lastIndex) {
        const [, depth = "", , rest = ""] = found;
        if (depth.length <= indent.length) break;
        const value = rest.replace(/["'],?$|[ \\t]#.*/, "");
        const from = start + line.lastIndex - rest.length;
        if (isValue(value) && value[0] !== "#") spans.push([from, from + value.length]);
      }
    }
    start += document.length;
  }
  return spans;
}
function inBraces(document, start) {
  const fields = /\\b(?:data|stringData)"?:[ \\t]?\\{([^{}\\n]{1,8000})\\}/g;
  return [...document.matchAll(fields)].flatMap(
    ({ 0: whole, 1: inner = "", index }) => [...inner.matchAll(/(:[ \\t]?["']?)([^\\s"',]+)/g)].flatMap(
      ({ 1: join = "", 2: value = "", index: at }) => {
        const from = start + index + whole.indexOf("{") + 1 + at + join.length;
        return isValue(value) ? [[from, from + value.length]] : [];
      }
    )
  );
}
return {
  findInLayouts
};`,
    ["hasAny", "isKeyword", "isPasswordWord", "PASSWORD_WORDS", "isDistinct", "isStandIn", "isIn", "lowerCase"]
  )(hasAny, isKeyword, isPasswordWord, PASSWORD_WORDS, isDistinct, isStandIn, isIn, lowerCase);
}
var findInLayouts = (...args) => compiled3().findInLayouts(...args);

// hooks/redaction/joins.ts
var rules4;
function compiled4() {
  return rules4 ??= require("node:vm").compileFunction(
    `"use strict";
const LINE_START = /(?<=(?:^|\\n|\\\\n)[ #>*+-]*(?:(?:export|set|ENV|ARG) +)?["'\`]?)/y;
const PAIR_NAME = /(?<=(?:name|key|variable)\\\\*["']?(?: *[:=>])? *\\\\*["']?)/iy;
const PAIR_VALUE = /^\\\\*["']?(?:<\\/\\w+>|,(?:\\s*"\\w+": ?"\\w+",)?|[^<>\\n]*>|\\r?\\n +\\w+: \\w+(?=\\s+value)| *\\{[^{}]*?(?=default))?\\s*(?:(<(?:value|string)>)|\\\\*["']?(?:[\\w:]*value|default|content)\\\\*["']? *[:=] *)/i;
const ASSIGNMENT = /^(?:\\\\*["'\`]|&quot;)?(?:\\[\\d*\\]|[\\]}]|\\*\\*)?(: *[\\w&'.<>[\\] |?]{1,30}?(?= =)| (?:string|As String)(?= =))? *(:=|=>|<-(?= )|[?|]{0,2}=(?![=~])|:(?!:)(?:\\*\\*(?= )|-(?=[^\\s}]+\\}))?) *(?:!!\\w+ )?/;
const ARGUMENT = /^(?:\\(\\s*|\\{|\\\\*["'],\\s*|\\\\*["']?[\\])]? +(?:\\|\\||\\?\\?|\\?:|or|[!=]==?) +)(?=b?\\\\*["'\`])/;
const PROSE = /^["'\`*]{0,2}(?:(?: (?:for|of|to|on|in|I|we|you)(?: \\S{1,40}){1,4}?| [([][^\\n]{1,30}?[)\\]])?(?::| is:?| was| to| =)(?: now)?| +(?:\\||->|--body|--value|[-\u2013\u2014\u2192]))? +/;
function readJoin(found) {
  return inElement(found) ?? inPair(found) ?? inAssignment(found) ?? inCall(found) ?? inProse(found);
}
function inElement({ before, after }) {
  const tagEnd = endsIn(before, /(?<=<(?:\\w+:)?)/y) && /^(?: [^<>]*)?(?<!\\/)>\\s*(?:<!\\[CDATA\\[)?/.exec(after);
  return tagEnd ? elementText(tagEnd[0], after) : void 0;
}
function elementText({ length }, after) {
  const isClosed = /^(?:[^<\\r\\n]*\\s*<\\/|[\\w+/=.-]{80})/.test(after.slice(length));
  return isClosed ? { length, syntax: "text", closer: /<|\\]\\]>|[\\r\\n]/ } : void 0;
}
function inPair({ before, name, after }) {
  if (!endsIn(before, PAIR_NAME) && !before.endsWith("<")) return void 0;
  const [join, element] = PAIR_VALUE.exec(after) ?? [];
  if (join === void 0) {
    const tagEnd = /<(?:property|entry|string|param|item)[^<]*$/.test(before) && /^\\\\*">/.exec(after);
    return tagEnd ? elementText(tagEnd[0], after) : void 0;
  }
  if (element) return elementText(join, after);
  const ownsLine = join.includes("\\n");
  return {
    length: join.length,
    syntax: ownsLine && isVariableName(name) && !join.includes(",") ? "text" : "setting",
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
    const isArgument = !isVariable && name[0] !== "-" && endsIn(before, /(?<=\\(|, |\\n +)/y);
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
function closerOf({ before, after }, operator) {
  if (operator === ":-") return /[}\\s]/;
  if (operator !== "=") return void 0;
  if (endsIn(before, /(?<=[?&])/y)) return /[&#\\s"'\`<)\\\\]/;
  const isConnectionString = endsIn(before, /(?<==[^\\n;]*; ?)/y) && /^.*[;"]/.test(after);
  if (isConnectionString) return /;(?![^{};=]{0,40}\\})|\\\\?["\`\\r\\n]|'(?!\\w)/;
  if (endsIn(before, /(?<=(?:^|[\\s=[(,])\\\\*")/y)) return /\\\\{0,7}"|[\\r\\n]|&\\w+=/;
  return endsIn(before, /(?<=(?:^|[\\s=[(,])')/y) ? /['\\r\\n]|&\\w+=/ : void 0;
}
function inCall({ before, name, after }) {
  const [join] = ARGUMENT.exec(after) ?? [];
  if (join === void 0) return void 0;
  let stores = !join.includes("=");
  if (join.includes("(")) stores = /(?:^|\\.)(?:set|with)|\\.password$/i.test(name);
  if (join.includes(",")) {
    stores = /(?:define|set\\w*|put|env\\w*|get|fetch)\\( ?\\\\*["']$/i.test(before);
  }
  return { length: join.length, syntax: stores ? "code" : "mention" };
}
function inProse(found) {
  const [join] = PROSE.exec(found.after) ?? [];
  if (join === void 0 || found.name === "pass" && join === " ") return void 0;
  const isDirective = join.trim() === "" && takesArgument(found);
  const quotesValue = join === " is " && found.after[join.length] === '"';
  return { length: join.length, syntax: isDirective || quotesValue ? "setting" : "mention" };
}
function takesArgument({ before, name, after }) {
  if (name[0] === "-" || before.endsWith(":") && after.startsWith(' "')) return true;
  if (isVariableName(name)) {
    return /^ +\\\\*["']/.test(after) || /\\b(?:ENV|setenv|set -\\w+) $/.test(before);
  }
  if (!/^ +\\S+ *(?:[\\r\\n]|$)/.test(after)) return false;
  const isNetrc = /\\blogin \\S+\\s+$/.test(before);
  return isNetrc || endsIn(before, LINE_START) && /^[a-z]+(?:_\\w+|pass)$/.test(name);
}
function endsIn(text, lookBehind) {
  lookBehind.lastIndex = text.length;
  return lookBehind.test(text);
}
return {
  readJoin
};`,
    ["isVariableName"]
  )(isVariableName);
}
var readJoin = (...args) => compiled4().readJoin(...args);

// hooks/redaction/name_search.ts
var NAME_CUES = "pass pw secret token key cred auth salt psk _pat _pin sig= signature mnemonic jwt kennwort senha contrasena wachtwoord haslo parol mdp";
var BEFORE = 60;
var AFTER = 200;
var LONGEST_HALF = 80;
function nameAround(text2, cue) {
  let start = cue;
  let end = cue;
  while (start > cue - LONGEST_HALF && isInName(text2, start - 1)) start--;
  while (end < cue + LONGEST_HALF && isInName(text2, end)) end++;
  while (end > cue + 1 && ".-".includes(text2.charAt(end - 1))) end--;
  return {
    name: text2.slice(start, end),
    end,
    before: text2.slice(Math.max(0, start - BEFORE), start),
    after: text2.slice(end, end + AFTER)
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

// hooks/redaction/values.ts
var rules5;
function compiled5() {
  return rules5 ??= require("node:vm").compileFunction(
    `"use strict";
const HEAD_LENGTH = 160;
const OPENING = /^(\\r?\\n\\s*)?((?:new )?[\\w.:[\\]]{1,30}\\(|\\[\\s*)?[bru@]?("""|&quot;|'''|\\\\*["'\`]|[\u201C\u2018])/;
const BLOCK = /^([|>][+-]?)? *\\r?\\n\\s*?( *)(?:- ["']?)?(?=\\S)/;
const WORD_END = /\\s|\\\\[nr]|\\\\{0,7}["'\`](?!\\w)|<\\/|[,;&][\\w.-]{1,40}=[^=\\s]|&&/;
const PROGRAMS = "npm npx pnpm yarn node deno bun python python3 pytest pip uv go cargo make docker kubectl helm terraform git gh curl psql pg_dump mysql bash sh sudo java mvn bundle rails php dotnet aws";
const LINE_WORD_END = /\\s|\\\\n[\\w.-]{0,60}["=:]|\\\\?["'\`](?![^\\s,}\\]])|&&|;(?=[\\w ]{1,40}=\\w)/;
const SHELL_WORD = /^(?:[#;|\\\\(<>]|&&|--?\\w|[.~]?\\/|[\\w.-]+=.)/;
function readValue(text, at, join) {
  const head = text.slice(at, at + HEAD_LENGTH);
  const opening = OPENING.exec(head);
  if (opening) return readString(text, at + opening[0].length, opening, join);
  const block = BLOCK.exec(head);
  if (block) return readBlock(text, at + block[0].length, block);
  const { syntax, closer } = join;
  if (closer) {
    const value2 = head.split(closer, 1)[0] ?? "";
    const findEnd2 = () => indexOf(text, closer, at);
    return { start: at, syntax, value: value2, isEnclosed: /\\s/.test(value2), rest: "", findEnd: findEnd2 };
  }
  const line = firstLine(head);
  const word = line.split(WORD_END, 1)[0] ?? "";
  const isPhrase = syntax === "text" && join.ownsLine && /^(?:my|the|this|an?|i) \\w+ \\w/i.test(line);
  const value = isPhrase ? line : withoutPunctuation(word);
  const findEnd = () => bareEnd(text, at, join);
  return { start: at, syntax, value, isEnclosed: false, rest: line.slice(value.length), findEnd };
}
function readString(text, start, opening, join) {
  const [, lineBreak, wrapper, quote = ""] = opening;
  const closing = wrapper?.[0] === "[" && !wrapper.endsWith("(") ? /["'][\\s,]{0,40}\\]/ : closingQuote(quote);
  const head = text.slice(start, start + HEAD_LENGTH);
  const value = firstLine((head.split(closingQuote(quote), 1)[0] ?? "").trimStart());
  const findEnd = () => {
    const lineEnd = indexOf(text, new RegExp(\`[\\\\r\\\\n]|\${closing.source}\`), start);
    if (text[lineEnd] !== "\\n" && text[lineEnd] !== "\\r") return lineEnd;
    const end = text.slice(lineEnd, lineEnd + 4e3).search(closing);
    const isClosed = end >= 0 && !/^(?:[ =:(]|.\\W\\w)/s.test(text.slice(lineEnd + end - 1, lineEnd + end + 2));
    return isClosed ? lineEnd + end : lineEnd;
  };
  const isNestedField = lineBreak !== void 0 && head[value.length + quote.length] === ":";
  const isUnsure = wrapper !== void 0 || isNestedField;
  const isCode = /^(?:[\\s,;)+]|\\.\\s?\\$)/.test(head) && quote.length < 3 && !isRandom(value);
  const syntax = isUnsure ? "mention" : join.syntax;
  return { start, syntax, value: isCode ? "" : value, isEnclosed: true, rest: "", findEnd };
}
function closingQuote(quote) {
  if (quote === '"') return /(?<!\\\\)"|(?<=\\\\\\\\)"/;
  if (quote === "'") return /(?<![\\\\'])'(?!')|^'/;
  if (/[\u201C\u2018]/.test(quote)) return /[\u201D\u2019]/;
  return new RegExp(\`(?<!\\\\\\\\)\${quote.replaceAll("\\\\", "\\\\\\\\")}\`);
}
function readBlock(text, start, [whole, scalar, indent]) {
  const line = firstLine(text.slice(start, start + HEAD_LENGTH));
  const isText = scalar !== void 0 && indent !== "";
  const word = /^[\\w+/.~!@#$%-]{8,}=*(?=["'\`]| *$)|^[\\w+/-]{20,}=*(?= \\w)/.exec(line)?.[0] ?? "";
  const isList = /- ["']?$/.test(whole);
  const blockEnd = isText || isList ? new RegExp(\`\\\\r?\\\\n(?!(?:\\\\r?\\\\n)?\${indent}\${isList ? "- " : ""})\`) : /[\\s"'\`]/;
  const findEnd = () => indexOf(text, blockEnd, start);
  const syntax = isText ? "text" : "mention";
  return {
    start,
    syntax,
    value: isText ? line : word,
    isEnclosed: isText,
    rest: "",
    findEnd
  };
}
function bareEnd(text, start, { syntax, ownsLine }) {
  const wordEnd = indexOf(text, ownsLine ? LINE_WORD_END : WORD_END, start);
  const word = text.slice(start, wordEnd);
  const rest = firstLine(text.slice(wordEnd, wordEnd + 400));
  const groups = word.length === 4 && /^(?: \\w{4}\\b){3,}/.exec(rest);
  if (groups && (!ownsLine || syntax === "mention")) return wordEnd + groups[0].length;
  const isData = syntax === "text" || syntax === "setting";
  const fillsLine = ownsLine && isData && rest.trim() === "" && !word.endsWith(";");
  let end = fillsLine ? wordEnd : start + withoutPunctuation(word).length;
  const isPlain = /^[A-Za-z]+$/.test(word);
  const mayGoOn = ownsLine ? isData && !word.endsWith(";") : isPlain && syntax === "text";
  if (!mayGoOn || !isPlain && rest.split(" ", 4).some(isCommonWord)) return end;
  for (const { 0: spaced, 1: next = "", index } of rest.matchAll(/ +((?:(?!\\\\?["\`](?!\\w))\\S)+)/gy)) {
    if (SHELL_WORD.test(next) || index === 0 && isIn(PROGRAMS, next)) break;
    if (!ownsLine && (isCommonWord(next) || !/^\\w+[.,]?$/.test(next))) break;
    end = wordEnd + index + spaced.length;
    if (!ownsLine && /\\W$/.test(next)) return end - 1;
  }
  return end;
}
function withoutPunctuation(word) {
  const closers = /[([{]/.test(word) ? ".,;:" : ".,;:)]}";
  let end = word.length;
  while (end > 0 && closers.includes(word.charAt(end - 1))) end--;
  return word.slice(0, end);
}
function firstLine(text) {
  return text.slice(0, indexOf(text, /[\\r\\n]/, 0));
}
function indexOf(text, pattern, start) {
  const index = text.slice(start).search(pattern);
  return index < 0 ? text.length : start + index;
}
return {
  readValue
};`,
    ["isCommonWord", "isRandom", "isIn"]
  )(isCommonWord, isRandom, isIn);
}
var readValue = (...args) => compiled5().readValue(...args);

// hooks/redaction/named_values.ts
function findNamedValues(text2) {
  const cues = findCues(lowerCase(text2), NAME_CUES);
  if (cues.length === 0) return [];
  const readable = withLineBreaks(withoutTabs(text2));
  const spans = [];
  let searched = 0;
  for (const [cue] of cues) {
    if (cue < searched) continue;
    const found = nameAround(readable, cue);
    const secret = mayHaveValue(found) ? secretOf(readable, found) : void 0;
    searched = secret?.findEnd() ?? found.end;
    if (secret) spans.push([secret.start, searched]);
  }
  return spans;
}
function withLineBreaks(text2) {
  if (!text2.includes("\\n")) return text2;
  return text2.replace(/["'].*/g, (quoted) => quoted.replaceAll("\\n", "\r\n"));
}
function secretOf(text2, found) {
  const { name, end, before, after: after2 } = found;
  const strength = strengthOf(name, before.endsWith(" ") ? before.split(" ").at(-2) : "");
  if (!strength || name === "PASS" && after2[0] !== "=") return void 0;
  if (strength === "key" && !/[\w+/=.~%-]{16}/.test(after2)) return void 0;
  const join2 = readJoin(found);
  if (!join2) return void 0;
  const value = readValue(text2, end + join2.length, join2);
  return isSecret({ name, strength, ownsLine: join2.ownsLine, ...value }) ? value : void 0;
}

// hooks/redaction/prose/clauses.ts
var MAX_WORDS = 9;
var REACH = 240;
var QUOTES = "\"'`*\u201C\u201D\u2018\u2019\u201E\xAB\xBB";
function findWords(lower, cues) {
  const words = [];
  for (const [start, cueEnd] of findCues(lower, cues)) {
    if (start < (words.at(-1)?.[1] ?? 0)) continue;
    let end = cueEnd;
    const isSpaced = !isUnspaced(lower.charAt(start));
    while (isSpaced && end < cueEnd + 4 && isLetter(lower.charAt(end))) end++;
    const isShort = cueEnd - start < 4 && lower.charAt(start) < "\u052F";
    const before = lower.charAt(start - 1);
    const isPart = isShort && (end > cueEnd || isLetter(before) || before >= "0" && before <= "9");
    if (!isPart && !(isSpaced && isLetter(lower.charAt(end)))) words.push([start, end]);
  }
  return words;
}
function wordsAfter(text2, from) {
  const words = [];
  const limit = Math.min(text2.length, from + REACH);
  let isLinked = false;
  for (let at = from; at < limit && words.length < MAX_WORDS; ) {
    const character = text2.charAt(at);
    if ("\u3002\uFF01\uFF1F".includes(character) || character === "\n" && !isLinked) break;
    if (isGap(character) || ":=".includes(character)) {
      isLinked = ":=\uFF1A\u662F\u4E3A\u70BA\u306F\u304C\uB294\uC740\u0E04\u0E37\u0E2D".includes(character) || isLinked && !isUnspaced(character) || "\u300C\u300E".includes(character);
      at++;
      continue;
    }
    if (at === from && "'\u2019".includes(character) && text2.startsWith("s ", at + 1)) {
      [at, isLinked] = [at + 2, true];
      continue;
    }
    let end = at;
    while (end < limit && !isGap(text2.charAt(end))) end++;
    const word2 = trimmed(text2, at, end, isLinked);
    const closing = text2.slice(word2.span[1], end);
    const isFiller = word2.text === "" || isLinked && isIn(FILLERS, word2.text);
    if (!isFiller) words.push(word2);
    if (closing.includes(".") || closing.includes("?") || closing.includes(";")) break;
    isLinked = closing.includes(":") || isIn(LINKS, word2.text.toLowerCase()) || isLinked && isFiller;
    at = end;
  }
  return words;
}
function trimmed(text2, from, to, isLinked) {
  let [start, end] = [from, to];
  while (start < end && `${QUOTES}(`.includes(text2.charAt(start))) start++;
  const isQuoted = start > from && text2[start - 1] !== "(";
  const closers = `.,;:?)${isQuoted ? `${QUOTES}}` : QUOTES.replace("*", "")}`;
  while (end > start && closers.includes(text2.charAt(end - 1))) end--;
  const next = text2.charAt(text2[to] === " " ? to + 1 : to);
  const isLast = next === "" || "\r\n".includes(next) || isUnspaced(next) || end < to && ".,;)".includes(text2.charAt(to - 1));
  return { text: text2.slice(start, end), span: [start, end], isLinked, isQuoted, isLast };
}
function isGap(character) {
  return character <= " " || character === "\xA0" || isUnspaced(character);
}
function isUnspaced(character) {
  return character >= "\u2E80" || character >= "\u0E00" && character <= "\u0E7F";
}
function isLetter(lower) {
  return lower >= "a" && lower <= "z" || lower >= "\xDF" && lower < "\u2000" && !isUnspaced(lower);
}
function hasDigitOrSymbol({ text: text2 }) {
  for (const character of text2) if ("0123456789!@#$%^&*".includes(character)) return true;
  return false;
}

// hooks/redaction/prose/codes.ts
var rules6;
function compiled6() {
  return rules6 ??= require("node:vm").compileFunction(
    `"use strict";
const BEFORE_OTHER_NUMBER = "port line issue pr rfc error status version id ticket after every than at in timeout ttl header length limit count";
function numbersAround(text, cue) {
  return [...numberBefore(text, cue), ...numberAfter(text, cue)];
}
function numberBefore(text, [start]) {
  const from = Math.max(0, start - 40);
  const before = text.slice(from, start);
  if (!hasAny(before, DIGITS)) return [];
  const found = /(?<![^\\s-])\\d{6}(?= (?:is|as|for|ist) (?:the|my|your|Ihr|dein) (?:\\w+ )?$)/.exec(
    before
  );
  return found ? [[from + found.index, from + found.index + 6]] : [];
}
function statedCode(text, [start, end]) {
  const word = wordsAfter(text, end).slice(0, 6).find(hasDigitOrSymbol);
  if (!word?.isLinked) return [];
  const [from] = word.span;
  const number = /^\\d{3}[ -]?\\d{3}(?![\\w%/-]|[.,: ]\\d)/.exec(text.slice(from, from + 12))?.[0];
  if (!number || number.endsWith("000")) return [];
  const isBare = /(?:^|\\n|[,.!] |\\b(?:the|my|your|new|der|le|el|o|il) |^here's )$/i.test(
    text.slice(Math.max(0, start - 12), start)
  );
  const isOther = /error|exit|status|fehler|erreur|\u043E\u0448\u0438\u0431|post|zip|colou?r|product/i.test(
    text.slice(Math.max(0, start - 30), from)
  );
  return isBare && !isOther ? [[from, from + number.length]] : [];
}
function numberAfter(text, [start, end]) {
  const words = wordsAfter(text, end);
  const place = words.findIndex((word2) => hasDigitOrSymbol(word2) || word2.text.includes(MARK));
  const word = words[place];
  if (!word) return [];
  const cue = text.slice(start, end);
  const least = /^cv/i.test(cue) ? 3 : 4;
  const from = word.span[0] + (/^[A-Z]-\\d{6}$/.test(word.text) ? 2 : 0);
  const number = /^(?:\\d{3,4}[ -]\\d{3,4}|\\d{3,8})(?![\\w%/-]|[.,:]\\d| ?(?:ms|sec|min|byte|time|user|char|request|mess))/.exec(text.slice(from, from + 24))?.[0] ?? "";
  const subject = words[place - (word.isLinked && place > 1 ? 2 : 1)]?.text.toLowerCase();
  if (number.length < least || isIn(BEFORE_OTHER_NUMBER, subject)) return [];
  if (/^[_.-](?!code\\b)\\w/i.test(text.slice(end, end + 8))) return [];
  const isDirect = place === 0 || place < 3 && word.isLinked;
  const isSure = /^(?:pin|sms|one-time)$/.test(cue.toLowerCase()) ? isDirect && words[0]?.text !== "to" && !/^(?:19|20)\\d\\d$/.test(number) || number.length >= 4 && word.isLinked && (cue === "PIN" || words[0]?.text === "code") : isDirect || number.length >= 6 && !number.endsWith("000");
  return isSure ? [[from, from + number.length]] : [];
}
function codesAfter(text, from) {
  const code = "(?![a-z]{1,9}-[a-z]{1,9}\\\\b(?!-))(?=[A-Za-z-]{0,40}\\\\d|[A-Z]{4,6}-)(?:[A-Za-z\\\\d]{4,8}(?:-[A-Za-z\\\\d]{4,8}){1,7}|\\\\d{4} \\\\d{4}|[A-Za-z\\\\d]{8,16})(?![\\\\w/-]|\\\\.\\\\w)";
  const first = new RegExp(\`(?:^|:|\\\\n| are| is)[\\\\s*\\\`"'[-]{1,12}(?:1[.)] )?(?=\${code})\`).exec(
    text.slice(from, from + 200)
  );
  if (!first) return [];
  const next = new RegExp(
    \`(?:[\\\\s,;*\\\`"'-]|\\\\d\\\\d?[.)] |and ){0,20}(\${code}|\\\\b[a-z]{5}-[a-z]{5}\\\\b)\`,
    "y"
  );
  next.lastIndex = from + first.index + first[0].length;
  const spans = [];
  for (let found; found = next.exec(text); ) {
    spans.push([next.lastIndex - (found[1] ?? "").length, next.lastIndex]);
  }
  return spans;
}
return {
  codesAfter,
  numbersAround,
  statedCode
};`,
    ["hasAny", "isIn", "MARK", "hasDigitOrSymbol", "wordsAfter", "DIGITS"]
  )(hasAny, isIn, MARK, hasDigitOrSymbol, wordsAfter, DIGITS);
}
var codesAfter = (...args) => compiled6().codesAfter(...args);
var numbersAround = (...args) => compiled6().numbersAround(...args);
var statedCode = (...args) => compiled6().statedCode(...args);

// hooks/redaction/prose/passwords.ts
var rules7;
function compiled7() {
  return rules7 ??= require("node:vm").compileFunction(
    `"use strict";
const DESCRIPTION = /(?:ed|ing|ly|[ai]ble|ive|less|ful|ous|tion|ent|[^h]ant|[^v]al|ary|ory|ic|where|thing|ever|text|enough)$|^(?:in|un|non-?)?(?:correct|valid|secure|safe|known|clear|set|weak|strong|short|long|blank|null|right|good|fine|same|there|here|below|above|gone|lost|stale|plain|random|private|secret|simple|easy|hard|default|unique|broken|shown|given|taken|stolen|written|forgotten|chosen|kept|again|today|already|empty|okay|done|ready|trivial|online|offline)(?:er)?!?$|^(?:case-|read-|[bs]crypt|argon|hash)/i;
const FOREIGN_DESCRIPTION = /(?:lich|ig|[ai]d[oa]|[ai]t[oa]|\xE9e?|[\u044B\u043E\u0438]\u0439|\u043E\u0435|[\u044B\u0438]\u0435|\u043D[\u043E\u0430]?|\u043D\u044B|ne|n\xE9)$|^(?:in|un)?(?:corre[ct]|v[a\xE1]lid|sicher|pflicht|erforder|fals|faux|leer|kurz|abgelaufen|geheim|oblig|obrig|requi|erron|errad|vide|vac[i\xED]|vazi|vuot|fout|onjuist|verplicht|wymag|b\u0142\u0119d)/i;
const WHOSE = "my our mein unser mon notre mi nuestra minha nossa mia mijn mitt moje \\u043C\\u043E\\u0439 \\u043D\\u0430\\u0448 \\u043C\\u0456\\u0439 wifi wlan admin root sudo vpn ssh db";
const BEFORE_NAME = "on in at from since under via for by of like and or than not into";
function passwordNear(words, text, cue) {
  return quotedAmong(words, text) ?? groupsAmong(words) ?? madeUpAmong(words) ?? plainAmong(words, text, cue) ?? plainToUse(words, text, cue) ?? madeUpBefore(text, cue[0]);
}
function passwordNearShortWord(words, text, [start, end]) {
  const isWhole = isIn(SHORT_PASSWORD_WORDS, lowerCase(text.slice(start, end))) && !isLetter(lowerCase(text.charAt(start - 1)));
  const isResult = text.startsWith("PASS", start) || text.startsWith("pass:", start);
  if (!isWhole || isResult) return void 0;
  return madeUpAmong(words.slice(0, 5).map(unlessSaidToBe)) ?? madeUpBefore(text, start);
}
function unlessSaidToBe(word) {
  const hasLetter = word.text.toLowerCase() !== word.text.toUpperCase();
  return hasDigitOrSymbol(word) && !(word.isLinked && hasLetter) ? { ...word, text: "" } : word;
}
function groupsAmong(words) {
  const from = Math.max(0, words.findLastIndex(({ isLinked }) => isLinked));
  const groups = words.slice(from, from + 4).filter(({ text }) => text.length === 4);
  const [first, , , last] = groups;
  const isCode = first && last?.isLast && groups.filter(({ text }) => /[^aeiouy]{3}|q[^u]|[jv]$/.test(text)).length > 1 && groups.every(({ text }) => /^[a-z]+$/.test(text) && !isCommonWord(text));
  return isCode ? [first.span[0], last.span[1]] : void 0;
}
function quotedAmong(words, text) {
  const place = words.findIndex(({ isLinked }) => isLinked);
  const [word, link] = [words[place], words[place - 1]?.text ?? ""];
  if (!word?.isQuoted || !isIn("is ist lautet est es \\xE9 \\xE8", link)) return void 0;
  const [start] = word.span;
  const phrase = /^[^\\s"'\`*]+(?:[ \\t][^\\s"'\`*]+){2,9}(?=["'\`\u201C\u201D\xBB])/.exec(
    text.slice(start, start + 120)
  )?.[0];
  const isOther = !phrase || /passw|[=(<{]/i.test(phrase) || phrase.split(/\\s/).some((each) => isKeyword(each) || isCommonWord(each));
  return isOther ? void 0 : [start, start + phrase.length];
}
function madeUpAmong(words) {
  return words.find((word, place) => {
    const { text, isLinked, isLast } = word;
    if (!hasDigitOrSymbol(word)) return false;
    if (/^\\d{4,}$/.test(text)) {
      return isLast && (text.length < 6 ? isLinked && place < 2 : isLinked || place === 0);
    }
    if (!isMadeUp(text)) return false;
    if (/\\d/.test(text) && /\\w[!@#$%^&*]/.test(text)) return true;
    const isOfOther = place === 2 && words[1]?.text === "is" && !isIn("now here again", words[0]?.text);
    if (isOfOther && text === text.toLowerCase()) return false;
    if (place > 1 && isIn(BEFORE_NAME, words[place - 1]?.text)) return false;
    return isLinked || place === 0 || isLast && /^[^-_.]*\\d\\d|\\d[A-Za-z].*\\d/.test(text);
  })?.span;
}
function plainAmong(words, text, [start, end]) {
  const word = words.slice(0, 6).find(({ isLinked }) => isLinked);
  if (!word || word.text.length < 5) return void 0;
  const link = text.slice(end, word.span[0] - Number(word.isQuoted)).replace(/^["'*]+|\\*\\*/g, "").trim();
  const before = lowerCase(text.slice(Math.max(0, start - 40), start)).trim().split(/[\\s-]/).slice(
    -3
  );
  const isMine = before.some((each) => isIn(WHOSE, each));
  const isEnglish = /^pass(?:word|phrase|code)$/i.test(text.slice(start, end)) && link !== "\\xE8";
  const isLatin = /^[A-Za-z]+(?:-[A-Za-z]+)*!?$/.test(word.text);
  const isStated = isEnglish ? /^(?:(?:for|to|of|on) [\\w .-]+ )?is:?(?: (?:just|still|simply|actually|currently|literally))?$/.test(link) : /^[:\uFF1A]$/.test(link) && !text.slice(end, word.span[0]).includes("\\n") || !link.includes(" ") && isMine || isLatin && text.charAt(start) > "\\u036F" && (!link.includes(" ") || link.endsWith(":"));
  const goesOn = !word.isLast && !word.isQuoted && !(isIn("and but so if please btw", words[words.indexOf(word) + 1]?.text) && isEnglish);
  if (!isStated || goesOn || !isLatin && !/^[\\xc0-\\u052fa-z]+$/i.test(word.text)) return void 0;
  const isOther = isKeyword(word.text) || text[word.span[1]] === " " && word.isQuoted || isCommonWord(word.text) || isStandIn(word.text) || isPasswordWord(word.text) || (DESCRIPTION.test(word.text) || !isEnglish && FOREIGN_DESCRIPTION.test(word.text)) && !/-.*-/.test(word.text);
  return isOther ? void 0 : word.span;
}
function plainToUse([word, next], text, [start]) {
  if (!word || word.text.length < 8 || !word.isLast && !isIn("for to and", next?.text)) {
    return void 0;
  }
  const isUsed = /\\b(?:use|using|with|try)[ \\t](?:the[ \\t])?$/i.test(
    text.slice(Math.max(0, start - 12), start)
  );
  const isThing = /(?:s|er|or|ry|cy|ty|th|ce|ure|age|out|up|over|box|list|base|flow|form|word)$/.test(word.text);
  const isPlain = /^[a-z]+$/.test(word.text) && !isKeyword(word.text);
  return isUsed && isPlain && !isThing && !DESCRIPTION.test(word.text) ? word.span : void 0;
}
function madeUpBefore(text, cue) {
  const start = Math.max(0, cue - 100);
  const before = text.slice(start, cue);
  if (!["as", "is", "for", "als", "ist", "como", "comme"].some((link) => before.includes(\` \${link} \`))) {
    return void 0;
  }
  const found = /(?<![^\\s"'\`(])([^\\s"'\`(]{6,64})["'\`]? (?:as|is|for|als|ist|como|comme) (?:(?:the|my|our|your|its|their|a|das|mein) (?:\\w+ )?)?$/.exec(before);
  const word = found?.[1] ?? "";
  return found && isMadeUp(word) ? [start + found.index, start + found.index + word.length] : void 0;
}
function pairAfter(words, text, cue) {
  const mayBePath = lowerCase(text.slice(...cue)).startsWith("account");
  for (const [place, word] of words.entries()) {
    if (!hasDigitOrSymbol(word)) continue;
    const user = /^[A-Za-z][\\w.@+-]{1,64}[:/]/.exec(word.text)?.[0] ?? "";
    const password = word.text.slice(user.length);
    const isPaired = user !== "" || words[place - 1]?.text === "/";
    const isName = user !== "" && /^[a-z\\d]+(?:[-_.][a-z\\d]+)+$|^[a-z]+\\d$|^\\d+:/.test(password);
    if (/^[A-Z][a-z]+\\d+\\/$/.test(user) || mayBePath && /\\/[a-z]+\\d+$/.test(word.text)) continue;
    const isSure = /^(?=.*\\d)(?=.*[A-Z]).*\\w[!@#$%^&*]/.test(password);
    if ((isPaired || isSure) && !isName && isMadeUp(password)) {
      return [word.span[0] + user.length, word.span[1]];
    }
  }
}
function keyAfter(after, text, [, end]) {
  const nextLine = text.slice(end, end + 2).indexOf("\\n");
  const below = nextLine >= 0 ? wordsAfter(text, end + nextLine + 1) : [];
  const words = below.length === 1 ? below : after;
  return words.find(
    ({ text: text2, isLinked }, place) => text2.length >= 20 && (isLinked || place === 0) && !isIn("hash sha id for", words[place - 1]?.text) && /^[\\w+/.~-]+=*$/.test(text2) && !/^[\\da-f]{40}$|\\.[a-z]{1,4}$|\\/[a-z]+\\//.test(text2) && isOpaque(text2)
  )?.span;
}
return {
  keyAfter,
  pairAfter,
  passwordNear,
  passwordNearShortWord
};`,
    ["isMadeUp", "isOpaque", "isStandIn", "isIn", "lowerCase", "hasDigitOrSymbol", "isLetter", "wordsAfter", "isCommonWord", "isKeyword", "isPasswordWord", "SHORT_PASSWORD_WORDS"]
  )(isMadeUp, isOpaque, isStandIn, isIn, lowerCase, hasDigitOrSymbol, isLetter, wordsAfter, isCommonWord, isKeyword, isPasswordWord, SHORT_PASSWORD_WORDS);
}
var keyAfter = (...args) => compiled7().keyAfter(...args);
var pairAfter = (...args) => compiled7().pairAfter(...args);
var passwordNear = (...args) => compiled7().passwordNear(...args);
var passwordNearShortWord = (...args) => compiled7().passwordNearShortWord(...args);

// hooks/redaction/prose/seed_phrases.ts
var rules8;
function compiled8() {
  return rules8 ??= require("node:vm").compileFunction(
    `"use strict";
const NOT_IN_SEEDS = "the and for are was but not with from have has had its your their which while been were should would could does why how der die das und ist les des une que est los las con por n\\xE3o het een";
const SEED_LENGTH = 12;
function seedPhrases(text, lower) {
  if (text.length < 5 * SEED_LENGTH) return [];
  const spans = [];
  const runs = /\\b[a-z]{3,8}(?:(?:,? |\\r?\\n| {0,4}\\r?\\n? {0,4}\\d\\d?[.)] )[a-z]{3,8}\\b){11,40}/g;
  for (const { 0: run, index } of text.matchAll(runs)) {
    const words = [...run.matchAll(/[a-z]+/g)];
    const phrase = words.slice(
      words.findLastIndex(
        ([word], place) => place <= words.length - SEED_LENGTH && isIn(\`\${NOT_IN_SEEDS} seed phrase words mnemonic\`, word)
      ) + 1
    );
    const stop = phrase.findIndex(([word]) => isIn(NOT_IN_SEEDS, word));
    if (stop >= 0) phrase.length = stop;
    const [first, last] = [phrase[0], phrase.at(-1)];
    const inflected = phrase.filter(([word]) => /(?:[^e]ed|...ing|[^su]s)$/.test(word));
    if (!first || !last || phrase.length < SEED_LENGTH || inflected.length > phrase.length / 6) {
      continue;
    }
    const span = [index + first.index, index + last.index + last[0].length];
    const isNamed = hasAny(lower.slice(Math.max(0, span[0] - 80), span[0]), SEED_WORDS);
    const isBare = phrase.length % SEED_LENGTH === 0 && /^[a-z ]+$/.test(text.slice(...span)) && /(?:^|\\n|: )$/.test(text.slice(Math.max(0, span[0] - 3), span[0])) && !/[^\\r\\n]/.test(text.charAt(span[1]));
    if (isNamed || isBare) spans.push(span);
  }
  return spans;
}
return {
  seedPhrases
};`,
    ["hasAny", "isIn", "SEED_WORDS"]
  )(hasAny, isIn, SEED_WORDS);
}
var seedPhrases = (...args) => compiled8().seedPhrases(...args);

// hooks/redaction/prose/search.ts
var SHORTEST_KEY = 20;
function findInProse(given) {
  const text2 = withoutTabs(given);
  const lower = lowerCase(text2);
  const hasDigit = hasAny(text2, DIGITS);
  const isMixed = hasDigit || hasAny(text2, SYMBOLS);
  const found = [];
  const search = (cues, judge) => {
    for (const cue of findWords(lower, cues)) {
      const next = text2[cue[1]] ?? ".";
      if ("_./([-".includes(next) && text2[cue[1] + 1]?.trim()) continue;
      if (!isMixed && ".?".includes(next)) continue;
      const words = wordsAfter(text2, cue[1]);
      const marked = words.findIndex((word2) => word2.text.includes(MARK));
      const span = judge(marked < 0 ? words : words.slice(0, marked), text2, cue);
      if (span) found.push([span]);
    }
  };
  search(PASSWORD_WORDS, passwordNear);
  if (hasLongWord(text2, SHORTEST_KEY)) search(KEY_WORDS, keyAfter);
  if (isMixed) {
    search(SHORT_PASSWORD_WORDS, passwordNearShortWord);
    search(LOGIN_WORDS, pairAfter);
  }
  if (hasDigit) {
    for (const cue of findWords(lower, CODE_WORDS)) found.push(numbersAround(text2, cue));
    for (const cue of findWords(lower, VAGUE_CODE_WORDS)) found.push(statedCode(text2, cue));
  }
  let listed = 0;
  for (const [, end] of hasDigit || text2.includes("-") ? findWords(lower, RECOVERY_WORDS) : []) {
    if (end < listed) continue;
    found.push(codesAfter(text2, end));
    listed = found.at(-1)?.at(-1)?.[1] ?? listed;
  }
  if (hasAny(lower, SEED_WORDS) || text2.split("\n").some(mayEndInSeed)) {
    found.push(seedPhrases(text2, lower));
  }
  return found.flat();
}
function mayEndInSeed(line) {
  const end = line.slice(line.indexOf(":") + 1);
  return end.length > 46 && end.length < 220 && !hasAny(end, ". , ? \xB7a\xB7 \xB7to\xB7 \xB7the\xB7");
}

// hooks/redaction/prose/strong_words.ts
var rules9;
function compiled9() {
  return rules9 ??= require("node:vm").compileFunction(
    `"use strict";
const [SHORTEST, LONGEST] = [8, 40];
const OTHER = /@[\\da-f]{6,}$|@[a-z][a-z\\d-]{2,}$|#L\\d|#\\d+!$|%[\\dA-Fa-f]{2}|&&|\\*\\*|\\$[A-Za-z_]{3}|\\$\\d+$|^[!@#$%&*]/;
const TELLING = /!.*\\d|\\d.*\\d.*!|[a-z]@\\d{3}|[A-Za-z]\\d[a-z]{2}|[a-z]\\d[A-Z][a-z]+!/;
function findStrongWords(text) {
  const spans = [];
  let end = 0;
  for (const [at] of findCues(text, SYMBOLS)) {
    if (at < end) continue;
    let start = at;
    while (start > end && isInWord(text.charAt(start - 1))) start--;
    for (end = at; isInWord(text.charAt(end)); ) end++;
    if (end - start < SHORTEST || end - start > LONGEST) continue;
    const isApart = !"\\\\.+;".includes(text[start - 1] ?? " ") && !"([=/".includes(text[end] ?? " ") && !(text[end] === "." && isInWord(text.charAt(end + 1)));
    if (isApart && isStrong(text.slice(start, end))) spans.push([start, end]);
  }
  return spans;
}
function isStrong(word) {
  if (word === word.toLowerCase() || word === word.toUpperCase()) return false;
  if (![...word].some((character) => character >= "0" && character <= "9")) return false;
  return TELLING.test(word) && !OTHER.test(word) && isMadeUp(word);
}
function isInWord(character) {
  return character >= "a" && character <= "z" || character >= "A" && character <= "Z" || character >= "0" && character <= "9" || character !== "" && "!@#$%&*^_-".includes(character);
}
return {
  findStrongWords
};`,
    ["findCues", "isMadeUp", "SYMBOLS"]
  )(findCues, isMadeUp, SYMBOLS);
}
var findStrongWords = (...args) => compiled9().findStrongWords(...args);

// hooks/redaction/redact.ts
var FINDERS = [
  [findKnownPlaces, `: = / ~ | ' " - Bearer AUTH AKIA ASIA sess Sess ookie`],
  [findInCommands, "\xB7- 	- | / net\xB7user _user _pass"],
  [findInLayouts, "\n Secret"],
  [findNamedValues],
  [findKnownTokens],
  [findInProse],
  [findStrongWords, SYMBOLS]
];
var MAX_PASSES = 4;
function redact(text2) {
  return redaction(text2).clean;
}
function redaction(text2) {
  const secrets = [];
  let clean = text2;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const before = clean;
    for (const [find, cues] of FINDERS) {
      const spans = cues === void 0 || hasAny(clean, cues) ? find(clean) : [];
      if (spans.length === 0) continue;
      for (const span of spans) secrets.push(clean.slice(...span));
      clean = withMarks(clean, spans);
    }
    if (clean === before) break;
  }
  return { clean, secrets };
}

// hooks/store/journal/old_text.ts
var REDACTION = 3;
var TYPES_WITH_TEXT = [
  "prompt",
  "note",
  "checkpoint",
  "turns",
  "ingested",
  "turn_ended",
  "continuation"
];
function redactionMark(type) {
  return TYPES_WITH_TEXT.includes(type) ? { redaction: REDACTION } : {};
}
function withTodaysRedaction({ redaction: redaction2, ...record }) {
  const isCurrent = typeof redaction2 === "number" && redaction2 >= REDACTION || !TYPES_WITH_TEXT.some((type) => type === record.type);
  return isCurrent ? record : withTexts(record, (text2) => redact(text2));
}

// hooks/store/journal/lines.ts
var RECORD_START = '{"v":';
var TYPE_START = `${RECORD_START}${FORMAT_VERSION},"type":"`;
var NEWLINE = 10;
function appendRecords(path, records, { sync, create } = {}) {
  const flags = import_node_fs.constants.O_RDWR | import_node_fs.constants.O_APPEND | (create ? import_node_fs.constants.O_CREAT : 0);
  const fd = (0, import_node_fs.openSync)(path, flags, 384);
  try {
    if (create) giveToFoldersOwner(path);
    const bytes = Buffer.from((endsMidLine(fd) ? "\n" : "") + linesOf(records));
    if ((0, import_node_fs.writeSync)(fd, bytes) < bytes.length) throw new Error("ENOSPC: a record was cut short");
    if (sync) (0, import_node_fs.fdatasyncSync)(fd);
  } finally {
    (0, import_node_fs.closeSync)(fd);
  }
}
function linesOf(records) {
  return records.map(
    ({ type, at, ...body }) => JSON.stringify({ v: FORMAT_VERSION, type, at, ...body, ...redactionMark(type) }) + "\n"
  ).join("");
}
function endsMidLine(fd) {
  const { size } = (0, import_node_fs.fstatSync)(fd);
  const last = new Uint8Array(1);
  return size > 0 && (0, import_node_fs.readSync)(fd, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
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
    const value = valueOf(line);
    const record = value && withTodaysRedaction(value);
    if (record && isRecord(record)) records.push(record);
  }
  return records;
}
function valueOf(line) {
  return parseObject(line) ?? parseObject(line.slice(line.lastIndexOf(RECORD_START)));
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

// hooks/episode/abridge.ts
var FIRST = 3;
var LATEST = 40;
var LONGEST_TEXT = 16e3;
var MIDDLE_CHARACTERS = 6e3;
var MIDDLE_DEEDS = { file: 1500, commit: 200, writer: 1, task: 100, other: 0 };
function abridged(episode) {
  const { turns, prompts, turnEnds } = episode;
  return {
    ...episode,
    turns: turns.length > FIRST + 1 + LATEST ? [...turns.slice(0, FIRST), merged(turns.slice(FIRST, -LATEST)), ...turns.slice(-LATEST)] : turns,
    prompts: prompts.toSpliced(FIRST, prompts.length - FIRST - LATEST).map((prompt) => ({ ...prompt, text: keepEnds(prompt.text, LONGEST_TEXT) })),
    turnEnds: turnEnds.slice(-LATEST)
  };
}
function merged(turns) {
  const [{ key, at }] = turns;
  let room = MIDDLE_CHARACTERS;
  return {
    ...newTurn(key, at),
    lastAt: turns.findLast(({ lastAt }) => lastAt)?.lastAt,
    outcome: "unknown",
    said: turns.flatMap(({ said }) => said).reverse().filter(({ isLasting, text: text2 }) => isLasting && text2.length <= room && (room -= text2.length)).reverse(),
    plan: turns.findLast(({ plan }) => plan)?.plan,
    summary: turns.findLast(({ summary }) => summary)?.summary,
    pullRequests: turns.flatMap(({ pullRequests }) => pullRequests).slice(-LATEST),
    deeds: lastingDeeds(turns.flatMap(({ deeds }) => deeds))
  };
}
function lastingDeeds(deeds) {
  const room = { ...MIDDLE_DEEDS };
  const paths = /* @__PURE__ */ new Set();
  const kindOf = (deed2) => {
    if (deed2.kind === "run") return deed2.commit ? "commit" : deed2.mayWrite ? "writer" : "other";
    if (deed2.kind !== "edit") return "task";
    return paths.size < paths.add(deed2.path).size ? "file" : "other";
  };
  return deeds.reverse().filter((deed2) => room[kindOf(deed2)]-- > 0).reverse().map((deed2) => {
    if (deed2.kind === "edit") return { ...deed2, fingerprints: void 0 };
    return deed2.kind === "run" ? { ...deed2, verdict: void 0, error: void 0 } : deed2;
  });
}

// hooks/platform/heap.ts
var setFlags;
function takeChargeOfHeap() {
  setFlags = () => {
    const { setFlagsFromString } = require("node:v8");
    setFlagsFromString("--heap-growing-percent=50");
    setFlagsFromString("--semi-space-growth-factor=1");
  };
}
function keepHeapSmall() {
  setFlags?.();
  setFlags = void 0;
}

// hooks/store/journal/abridgement.ts
var WORTH_SAVING_BYTES = 64 << 10;
var CHUNK_BYTES = 1 << 20;
var OPENING_BYTES = 128;
var NEWLINE2 = 10;
var CONVERSATION = ["prompt", "turn_ended", "ingested", "traces"];
function readAbridged(path, skipped, file) {
  const fd = (0, import_node_fs.openSync)(path, "r");
  try {
    const { size } = (0, import_node_fs.fstatSync)(fd);
    const bytesAt = (start, length) => {
      const bytes = Buffer.allocUnsafe(Math.min(length, size - start));
      return bytes.subarray(0, (0, import_node_fs.readSync)(fd, bytes, 0, bytes.length, start));
    };
    const checkOf = (end2) => checkBefore(fd, OPENING_BYTES) + checkBefore(fd, end2);
    const [header = "", ...saved] = file.read().split("\n");
    const { end, check, count } = parseObject(header) ?? {};
    const fits = Number.isSafeInteger(end) && Number(end) > 0 && Number(end) <= size && count === saved.length && check === checkOf(Number(end));
    const isFresh = fits && size - Number(end) < WORTH_SAVING_BYTES;
    const wanted = saved.filter(
      (line) => !isFresh || !skipped.includes(typeOfLine(line))
    );
    let records = fits ? recordsIn(wanted.join("\n")) : [];
    let offset = fits && records.length === wanted.length ? Number(end) : 0;
    if (offset === 0) records = [];
    if (offset === 0 || !isFresh) {
      for (let length = CHUNK_BYTES; offset < size; ) {
        if (size - offset > CHUNK_BYTES) keepHeapSmall();
        const chunk = bytesAt(offset, length);
        const whole = chunk.lastIndexOf(NEWLINE2) + 1;
        if (whole === 0 && chunk.length < length) break;
        if (whole === 0) length *= 2;
        records = abridge([...records, ...recordsIn(chunk.toString("utf8", 0, whole))]);
        offset += whole;
      }
      const summary = { end: offset, check: checkOf(offset), count: records.length };
      file.write?.(`${JSON.stringify(summary)}
${linesOf(records).trimEnd()}`);
    }
    return [...records, ...recordsIn(bytesAt(offset, Infinity).toString(), skipped)];
  } finally {
    (0, import_node_fs.closeSync)(fd);
  }
}
function abridge(records) {
  const episode = foldEpisode("", records);
  if (!episode) return [];
  const { prompts, turnEnds, turns, cursor: cursor2, traces } = abridged(episode);
  return [
    ...records.filter(({ type }) => !CONVERSATION.includes(type)),
    ...prompts,
    ...turnEnds,
    ...traces ? [{ type: "traces", at: episode.opened.at, traces }] : [],
    ...cursor2 ? [{ type: "ingested", at: episode.opened.at, turns, cursor: cursor2 }] : []
  ];
}

// hooks/store/words/changes.ts
var SEGMENTS = "index/words";
var MARKS = "index/unindexed";
var SEAL = "index/words.seal";
function unlessRefused(action) {
  try {
    return action();
  } catch (error) {
    if (errorCode(error) === void 0) throw error;
  }
}
function folderStamps({ directory }) {
  return ["episodes", SEGMENTS, MARKS].map((name) => {
    const stats = (0, import_node_fs.statSync)(`${directory}/${name}`, { throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
  }).join();
}
function readSeal(store) {
  return unlessRefused(() => {
    const [words, stamps] = readText(`${store.directory}/${SEAL}`)?.split("\n") ?? [];
    return stamps === folderStamps(store) ? words : void 0;
  });
}
function writeSeal(store, words) {
  const path = `${store.directory}/${SEAL}`;
  breakSeal(store);
  unlessRefused(() => writePrivate(path, `${words}
${folderStamps(store)}`));
}
function breakSeal({ directory }) {
  unlessRefused(() => removeFile(`${directory}/${SEAL}`));
}
function keepingSeal(store, change) {
  const words = readSeal(store);
  const result = change();
  if (words) writeSeal(store, words);
  return result;
}
function changingJournal(store, id, change) {
  markChanged(store, id);
  const result = change();
  markChanged(store, id);
  return result;
}
function placingJournal(store, id, place2) {
  return changingJournal(store, id, () => keepingSeal(store, place2));
}
function markChanged(store, id) {
  if (!(0, import_node_fs.existsSync)(markPath(store, id))) writeMark(store, id, "");
}
function writeMark(store, id, stamp) {
  try {
    keepingSeal(store, () => writePrivate(markPath(store, id), stamp));
  } catch {
    breakSeal(store);
  }
}
function markPath({ directory }, id) {
  return `${directory}/${MARKS}/${id}`;
}

// hooks/store/store.ts
var EXTENSION = ".jsonl";
var SHORT_BYTES = 256 << 10;
var SKIPPED = {
  none: ["prompt", "turn_ended", "ingested", "turns", "fingerprints"],
  prompts: ["ingested", "turns", "fingerprints"],
  latest: []
};
var INDEX = /* @__PURE__ */ Symbol();
var Store = class {
  directory;
  [INDEX];
  /** The files that could not be read, each with its error. Readers go on without them. */
  skipped;
  /** Its appends are not written. They are kept in `unsaved`, by episode. */
  isPreview = false;
  unsaved = /* @__PURE__ */ new Map();
  #savesAbridgements;
  constructor(directory, { index, savesAbridgements = false, skipped = /* @__PURE__ */ new Map() } = {}) {
    this.directory = directory;
    this[INDEX] = index ?? indexOnDisk(`${directory}/index`, skipped);
    this.skipped = skipped;
    this.#savesAbridgements = savesAbridgements;
  }
  read(id, options = {}) {
    if (!id || !isEpisodeId(id)) return void 0;
    const path = journalPath(this, id);
    const part = options.conversation;
    try {
      const size = (0, import_node_fs.statSync)(path, { throwIfNoEntry: false })?.size;
      if (!size) return void 0;
      const isWhole = part === void 0 || size < SHORT_BYTES;
      const records = isWhole ? readRecords(path, part && SKIPPED[part]) : readAbridged(path, SKIPPED[part], this.#abridgement(id));
      if (records.length === 0 && fileSize(path) === size) {
        this.skipped.set(path, new Error("the journal holds no record"));
      }
      return foldEpisode(id, records);
    } catch (error) {
      if (errorCode(error) === void 0) throw error;
      if (errorCode(error) !== "ENOENT" && ((0, import_node_fs.existsSync)(path) || errorCode(error) === "EACCES")) {
        this.skipped.set(path, error);
      }
    }
  }
  #abridgement(id) {
    const name = abridgementName(id);
    const stamp = this.#savesAbridgements && journalStamp(this, id);
    const write2 = (text2) => {
      try {
        this[INDEX].write(name, text2);
        if (journalStamp(this, id) !== stamp) dropAbridgement(this, id);
      } catch {
      }
    };
    return {
      read: () => this[INDEX].read(name),
      write: this.#savesAbridgements ? write2 : void 0
    };
  }
  /** Writes `records`, and brings `episode` up to date with them. */
  append(episode, records, options) {
    if (records.length === 0) return;
    const path = journalPath(this, episode.id);
    changingJournal(this, episode.id, () => appendRecords(path, records, options));
    for (const record of records) applyRecord(episode, record);
  }
};
function journalsDirectory({ directory }) {
  return `${directory}/episodes`;
}
function journalPath(store, name) {
  return `${journalsDirectory(store)}/${name}${EXTENSION}`;
}
function abridgementName(id) {
  return `abridged/${id}`;
}
function dropAbridgement(store, id) {
  store[INDEX].remove(abridgementName(id));
}
function hasJournal(store, id) {
  return isEpisodeId(id) && (0, import_node_fs.existsSync)(journalPath(store, id));
}
function journalStamp(store, id) {
  const stats = isEpisodeId(id) && (0, import_node_fs.statSync)(journalPath(store, id), { throwIfNoEntry: false });
  return stats ? `${stats.size}.${Math.floor(stats.mtimeMs)}` : void 0;
}

// hooks/support/recent_map.ts
var RecentMap = class {
  #capacity;
  #newer = /* @__PURE__ */ new Map();
  #older = /* @__PURE__ */ new Map();
  #weight = 0;
  /** It keeps at least the latest entries whose weights add up to `capacity`. */
  constructor(capacity = 2e4) {
    this.#capacity = capacity;
  }
  has(key) {
    return this.#newer.has(key) || this.#older.has(key);
  }
  get(key) {
    return (this.#newer.has(key) ? this.#newer : this.#older).get(key);
  }
  set(key, value, weight = 1) {
    if (this.#weight >= this.#capacity) {
      this.#older = this.#newer;
      this.#newer = /* @__PURE__ */ new Map();
      this.#weight = 0;
    }
    this.#weight += weight;
    this.#newer.set(key, value);
  }
};

// hooks/store/episode_index.ts
var wholeLists = new RecentMap(8);
function markCovered(store, coverage) {
  store[INDEX].write(coverage, "");
}
function markUnsettled(store, id) {
  store[INDEX].write(`unsettled/${id}`, "");
}
function latestListedId(store, root) {
  const id = store[INDEX].read(`resumed/${root}`);
  return isEpisodeId(id) ? id : root;
}
function markLatest(store, { id, opened }) {
  const sessionKey = firstEpisodeId(opened);
  const own = placeInChains(sessionKey, id);
  if (!own?.place) return;
  const { place: place2 = 0 } = placeInChains(sessionKey, latestListedId(store, own.root)) ?? {};
  if (own.place > place2) store[INDEX].write(`resumed/${own.root}`, id);
}
function listOpening(store, { id, opened: { at, steadyMs } }) {
  addListing(store, `days/${(steadyMs ? isoTime(steadyMs) : at).slice(0, 10)}`, {
    at,
    id,
    steadyMs
  });
}
function addListing(store, name, entry) {
  store[INDEX].write(name, lineOf(entry), "a");
}
function lineOf({ at, id, steadyMs, placeKey }) {
  return `
${at} ${id} ${steadyMs ?? "-"} ${placeKey ?? ""}`.trimEnd();
}

// hooks/episode/author.ts
function teammateOf({ pulled: pulled2 }) {
  return pulled2 && !pulled2.isOwn ? pulled2.author : void 0;
}

// hooks/providers/transcript/entry_time.ts
function justAfter(at) {
  return isoTime(Date.parse(at) + 1);
}

// hooks/platform/uptime.ts
function uptimeMs() {
  return node_process_default.uptime() * 1e3;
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
var CHANGED_BRANCH = "changed_branch";

// hooks/episode/withholding/marks.ts
function withheldBy(marks, teammate) {
  const withheld = {
    forgotten: [],
    pruned: [],
    unrecorded: [],
    textless: [],
    unread: []
  };
  const optings = teammate ? [] : marks.filter((mark) => mark.type === "opted");
  for (const mark of marks) {
    if (mark.type === "withheld") withheld.unread.push({ from: "", until: mark.before });
    if (mark.type !== "deleted" || teammateOf(mark) !== teammate) continue;
    const span = spanOf(mark);
    if (span) withheld[mark.cause === "prune" ? "pruned" : "forgotten"].push(span);
    else if (mark.pulled) withheld.unread.push({ from: mark.openedAt, until: mark.at });
  }
  optings.forEach(({ out, since: from, until: given }, place2) => {
    const next = optings.slice(place2 + 1).filter(({ until: until2 }) => !until2).map(({ since }) => since);
    const until = given ?? next.sort()[0] ?? isoTime(LATEST_MS);
    if (out === "nothing" || from >= until) return;
    withheld[out === "prompts" ? "textless" : "unrecorded"].push({ from, until });
  });
  return withheld;
}
function spanOf({ from, until }) {
  return from && until ? { from, until } : void 0;
}
function closedSpans({ forgotten, pruned, unrecorded, unread }) {
  return [...forgotten, ...pruned, ...unrecorded, ...unread];
}
function withholdsAnything(withheld) {
  return allSpans(withheld).length > 0;
}
function allSpans(withheld) {
  return [...closedSpans(withheld), ...withheld.textless].filter(({ from, until }) => from < until);
}

// hooks/bundles.ts
var SCOPES = ["local", "project", "user"];
var PLUGIN_SCOPE = "plugin";
var PROJECT_BUNDLES = ".capture";

// hooks/store/location.ts
function userStateDirectory(env) {
  return (0, import_node_path.join)(userDirectory(env, "XDG_STATE_HOME", ".local/state"), "capture");
}
function findProject(directory, env) {
  const repository = findRepository(directory);
  const root = repository?.root ?? rootOutsideGit(directory);
  const chosen = env.CAPTURE_STORE_DIR ?? "";
  const storeDirectory = (0, import_node_path.isAbsolute)(chosen) ? chosenStore(chosen, root, repository) : repository ? (0, import_node_path.join)(repository.commonDir, "capture") : storeOutsideGit(root, env);
  return { root, repository, storeDirectory };
}
function chosenStore(chosen, root, repository) {
  const storeOf = (path) => (0, import_node_path.join)(chosen, shortHash(path));
  if (!repository) return storeOf(root);
  if ((0, import_node_path.basename)(repository.commonDir) === ".git") return storeOf(mainCheckout(repository));
  return worktrees(repository).map(storeOf).find((path) => (0, import_node_fs.existsSync)(path)) ?? storeOf(repository.commonDir);
}
function storeBeforeGit(project, env) {
  const { root, repository, storeDirectory } = project;
  const belongsInGit = repository && storeDirectory.startsWith(repository.commonDir);
  if (!belongsInGit || (0, import_node_fs.existsSync)(storeDirectory)) return void 0;
  const earlier = storeOutsideGit(root, env);
  return (0, import_node_fs.existsSync)(earlier) ? earlier : void 0;
}
function storeOutsideGit(root, env) {
  return (0, import_node_path.join)(userStateDirectory(env), "projects", shortHash(root));
}
function rootOutsideGit(directory) {
  const candidates = (0, import_node_fs.existsSync)(directory) ? [...ancestors(directory)] : [];
  return candidates.find((candidate) => (0, import_node_fs.existsSync)((0, import_node_path.join)(candidate, PROJECT_BUNDLES))) ?? candidates[0] ?? (0, import_node_path.resolve)(directory);
}

// hooks/store/quoting/folder.ts
function quotingPath(store, name = "") {
  return `${store.directory}/briefings/${name}`;
}

// hooks/store/quoting/held_briefings.ts
function takeBriefing(store, id) {
  const path = quotingPath(store, id);
  const output = readText(path);
  if (!output) return void 0;
  return ifPresent(() => {
    (0, import_node_fs.unlinkSync)(path);
    return output;
  });
}

// hooks/store/steady_clock.ts
var FILE = "clock";
var TAIL_BYTES = 512;
function steadyNow(store, wallMs) {
  const { latestMs, aheadMs } = readClock(store);
  return Math.max(Math.round(wallMs) + aheadMs, latestMs + 1);
}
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

// hooks/store/words/pages.ts
var PAGE_BYTES = 2048;
var PAGE_WORDS = PAGE_BYTES / 4;

// hooks/store/words/segment.ts
var WEIGHT_BITS = 8;
var MAX_WEIGHT = 2 ** WEIGHT_BITS - 1;
var PARTS = [
  "version",
  "firstTurns",
  "startTimes",
  "directory",
  "blockStarts",
  "ids",
  "entryStarts",
  "entries",
  "dictionary",
  "postings"
];
var HEADER_BYTES = 8 * PARTS.length;

// hooks/store/words/segment_files.ts
var ABANDONED_MS = 10 * MINUTE_MS;

// hooks/store/words/rewriting.ts
var LARGEST_SEGMENT_BYTES = 16 << 20;

// hooks/store/sessions.ts
function latestEpisode(store, session, options) {
  let id = latestListedId(store, firstEpisodeId(session));
  let before;
  while (hasJournal(store, nextEpisodeId(id))) [before, id] = [id, nextEpisodeId(id)];
  return store.read(id, options) ?? store.read(before, options);
}
function draftEpisode(store, opened, clock) {
  const id = opened.previous ? nextEpisodeId(opened.previous) : latestListedId(store, firstEpisodeId(opened));
  return foldEpisode(id, [{ steadyMs: steadyNow(store, clock()), ...opened }]);
}
function makeJournalsDirectory(store) {
  if ((0, import_node_fs.existsSync)(journalsDirectory(store))) return;
  markCovered(store, "complete");
  makePrivateDirectory(journalsDirectory(store));
}
function createEpisode(store, draft, clock) {
  makeJournalsDirectory(store);
  markUnsettled(store, draft.id);
  listOpening(store, draft);
  advanceClock(store, draft.opened.steadyMs ?? 0, clock());
  const path = journalPath(store, draft.id);
  placingJournal(store, draft.id, () => appendRecords(path, [draft.opened], { create: true }));
  markLatest(store, draft);
}
function appendEnd(store, episode, ended) {
  if (episode.ended) markUnsettled(store, episode.id);
  store.append(episode, [ended], { sync: true });
}
function appendReopening(store, episode, at) {
  markUnsettled(store, episode.id);
  store.append(episode, [{ type: "reopened", at }], { sync: true });
}

// hooks/store/deletion/old_marks.ts
function oldMarkPath(store, key = "") {
  return `${store.directory}/withheld/${key}`;
}
function oldMarkOf(store, key) {
  const before = readText(oldMarkPath(store, key));
  return time(before) ? [{ type: "withheld", at: before, before }] : [];
}

// hooks/store/deletion/marks.ts
var DELETIONS = ".deletions";
function withheldOf(keeper, session) {
  return withheldBy(marksOf(keeper, firstEpisodeId(session)));
}
function marksOf(keeper, key) {
  const own = storesMarks(keeper.store, key);
  return [...own, ...usersOtherMarks(keeper, key, own)].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
function usersOtherMarks(keeper, key, own = storesMarks(keeper.store, key)) {
  return lackedBy(own, orUnknown(() => readRecords(usersJournal(keeper, key))) ?? []);
}
function storesMarks(store, key) {
  return [...oldMarkOf(store, key), ...readRecords(journalPath(store, key + DELETIONS))];
}
function addStoresMarks(store, key, marks, sync = true) {
  makeJournalsDirectory(store);
  addTo(journalPath(store, key + DELETIONS), marks, sync);
}
function addUsersMarks(keeper, key, marks, sync = true) {
  addTo(usersJournal(keeper, key), marks.filter((mark) => !teammateOf(mark)), sync);
}
function usersJournal({ env }, key) {
  return (0, import_node_path.join)(userStateDirectory(env), "withheld", `${key}.jsonl`);
}
function addTo(path, marks, sync) {
  const added = lackedBy(readRecords(path), marks);
  if (added.length === 0) return;
  makePrivateDirectory((0, import_node_path.dirname)(path));
  appendRecords(path, added, { create: true, sync });
}
function lackedBy(known, marks) {
  if (marks.length === 0) return marks;
  const meaning = (mark) => {
    const fields = [
      "type",
      "episode",
      "openedAt",
      "cause",
      "from",
      "until",
      "before",
      "id",
      "names"
    ];
    if (mark.type === "opted") fields.push("at", "out", "since");
    return JSON.stringify(mark, fields) + teammateOf(mark);
  };
  const meanings = new Set(known.map(meaning));
  return marks.filter((mark) => !meanings.has(meaning(mark)));
}

// hooks/store/exchange/branches.ts
var isBranchOrigin = shape({
  name: text,
  formerNames: list(text),
  /** When it was made. It is null if the clone that tells this got the branch from elsewhere. */
  madeMs: nullable(number),
  /** The branch from which it was made. */
  parent: nullable(text)
});

// hooks/support/fingerprints.ts
var LONGEST_CHANGE = 256 << 10;

// hooks/redaction/stored_text.ts
var MAX_WHOLE_BYTES = 256 << 10;
var CUT_MARK = "\n[cut: the rest was over 256 KB]";
var MAX_REDACTED = 4 * MAX_WHOLE_BYTES;
var LONGEST_LOOK_AHEAD = 17e3;
function storedWhole(raw, clean = redact) {
  const isHuge = raw.length > MAX_REDACTED;
  const text2 = redactedStart(raw, MAX_REDACTED - LONGEST_LOOK_AHEAD, clean);
  if (!isHuge && Buffer.byteLength(text2) <= MAX_WHOLE_BYTES) return { text: text2 };
  const bytes = Buffer.from(text2.slice(0, MAX_WHOLE_BYTES));
  const kept = bytes.toString("utf8", 0, MAX_WHOLE_BYTES - CUT_MARK.length);
  return { text: kept.replace(/\ufffd$/, "") + CUT_MARK, cut: true };
}
function redactedStart(raw, length, clean = redact) {
  const start = raw.slice(0, length + LONGEST_LOOK_AHEAD);
  return start === raw ? clean(raw) : clean(start).slice(0, -LONGEST_LOOK_AHEAD);
}
function storedExcerpt(raw, length, clean = redact) {
  return keepEnds(clean(raw.trim()), length);
}

// hooks/store/hook_log.ts
var MAX_BYTES = 32 << 10;
function hookLogFiles({ directory }) {
  const current = (0, import_node_path.join)(directory, "hooks.log");
  return { current, older: `${current}.old` };
}
function logProblem(store, problem) {
  const { current, older } = hookLogFiles(store);
  try {
    if ((fileSize(current) ?? 0) > MAX_BYTES) (0, import_node_fs.renameSync)(current, older);
    const line = { ...problem, message: storedExcerpt(problem.message, 300) };
    writePrivate(current, JSON.stringify(line) + "\n", "a");
  } catch {
  }
}

// hooks/store/journal/late_redaction.ts
var TAIL_BYTES2 = 1 << 20;

// hooks/store/session_location.ts
function findSessionProject(event, env) {
  const launchedIn = event.projectDir ?? event.cwd ?? (0, import_node_path.resolve)();
  if (!(0, import_node_fs.existsSync)(launchedIn)) {
    const storeDirectory = readText(locationPath(event, env)) ?? findProject(launchedIn, env).storeDirectory;
    return { root: launchedIn, repository: void 0, storeDirectory };
  }
  const launched = findProject(launchedIn, env);
  if (!event.cwd || event.cwd === launchedIn || !launched.repository) return launched;
  if (!(0, import_node_fs.existsSync)(event.cwd)) return launched;
  const current = findProject(event.cwd, env);
  return current.repository?.commonDir === launched.repository.commonDir ? current : launched;
}
function saveLocation(session, project, env) {
  const { repository, storeDirectory } = project;
  if (repository?.gitDir === repository?.commonDir) return;
  writePrivate(locationPath(session, env), storeDirectory);
}
function locationPath(session, env) {
  return (0, import_node_path.join)(userStateDirectory(env), "trails", firstEpisodeId(session));
}

// hooks/store/settings.ts
var BRIEFING_CHARACTERS = { least: 500, usual: 4e3, most: 9e3 };
function settingsPath({ directory }) {
  return `${directory}/config.json`;
}
function settingsFile(store) {
  const file = parseObject(readText(settingsPath(store))?.trim() || "{}");
  if (file) return file;
  throw new Error(`${settingsPath(store)} is not a JSON object. Mend it or delete it.`);
}
function storedSettings(store) {
  const { recording, prompts, briefing, "other-hooks": others, everywhere } = settingsFile(store);
  const { least, usual, most } = BRIEFING_CHARACTERS;
  const size = Number(briefing) ? Math.min(Math.max(Number(briefing), least), most) : usual;
  return {
    recording: switchOf(recording),
    prompts: switchOf(prompts),
    briefing: switchOf(briefing) === "off" ? "off" : briefing === true ? usual : size,
    "other-hooks": switchOf(others),
    everywhere: everywhere === "on" || everywhere === true ? "on" : "off"
  };
}
var OFF_WORDS = ["off", "false", "no", "0"];
function switchOf(value) {
  return OFF_WORDS.includes(`${value}`.trim().toLowerCase()) ? "off" : "on";
}
function settingsOf({ store, env }) {
  return {
    ...storedSettings(store),
    ...hooksAreDisabled(env) && { recording: "off" },
    ...promptsAreOff(env) && { prompts: "off" }
  };
}
function pausedAt(store) {
  return asText(settingsFile(store).pausedAt);
}

// hooks/store/workspace.ts
function storeForReading(project, { env }) {
  return new Store(storeBeforeGit(project, env) ?? project.storeDirectory);
}
function storeForWriting(project, { env, pid }, options) {
  const earlier = storeBeforeGit(project, env);
  if (earlier) move(earlier, project.storeDirectory, pid);
  return new Store(project.storeDirectory, options);
}
function move(from, to, pid) {
  const copy = `${to}.${pid}.tmp`;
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

// hooks/store/user/projects.ts
var MISSING_MS = 30 * DAY_MS;
function projectFolder({ root, repository }) {
  if (!repository || repository.gitDir === repository.commonDir) return root;
  const main = findRepository(repository.commonDir);
  return main?.commonDir === repository.commonDir ? main.root : root;
}
function listProject(workspace) {
  const { project, env } = workspace;
  const folder = projectFolder(project);
  const path = entryPath(env, shortHash(folder));
  if (!(env.HOME || env.USERPROFILE || env.XDG_STATE_HOME)) return;
  orUnknown(() => {
    const isNew = readText(path) !== folder && (0, import_node_fs.existsSync)(folder) && hasHistory(workspace);
    if (isNew) writePrivate(path, folder);
  });
}
function entryPath(env, name) {
  return (0, import_node_path.join)(userStateDirectory(env), "known-projects", name);
}
function hasHistory({ store }) {
  return (0, import_node_fs.existsSync)(journalsDirectory(store));
}

// hooks/briefing/deliver.ts
var START_WAIT_MS = 1e3;
async function outputAtPrompt({ store, event, clock }, { id, opened, starts }) {
  if (!PROTOCOLS[event.provider].ignoresStartOutput) return void 0;
  let hasStarted = starts.length > 0;
  while (!hasStarted && msSince(opened.at, clock) < START_WAIT_MS) {
    await sleep(20);
    hasStarted = store.read(id, { conversation: "none" })?.starts.length !== 0;
  }
  return takeBriefing(store, id);
}

// hooks/git/reflog.ts
var TAIL_BYTES3 = 64 << 10;
var ENTRY = /^([0-9a-f]{40,64}) ([0-9a-f]{40,64}) [^\t\n]* (\d+) [+-]\d{4}(?:\t(.*))?$/gm;
function headLogPath(gitDir) {
  return (0, import_node_path.join)(gitDir, "logs", "HEAD");
}
function entriesIn(text2) {
  return Array.from(text2.matchAll(ENTRY), ([, from = "", to = "", seconds, message = ""]) => ({
    from,
    to,
    atMs: Number(seconds) * 1e3,
    message
  }));
}

// hooks/git/branch_identity.ts
var FIRST_LINE_BYTES = 2048;
var SLACK_MS = 50;
function branchLogPath({ commonDir }, branch) {
  return (0, import_node_path.join)(commonDir, "logs", "refs", "heads", branch.replaceAll("..", "_"));
}
function creationOf(repository, branch) {
  const path = branchLogPath(repository, branch);
  const start = repository.standIns?.get(path) ?? orUnknown(() => readStart(path, FIRST_LINE_BYTES));
  const [line = ""] = start?.toString().split("\n", 1) ?? [];
  const [entry] = entriesIn(line);
  if (!entry || /[^0]/.test(entry.from)) return void 0;
  const bornMs = birthOf(path);
  const isBornThen = bornMs > entry.atMs - SLACK_MS && bornMs < entry.atMs + 1e3 + SLACK_MS;
  const isExact = isBornThen && Math.abs(bornMs - birthOf(headLogPath(repository.commonDir))) > SLACK_MS;
  return {
    ...entry,
    atMs: isBornThen ? bornMs : entry.atMs + 999,
    id: shortHash(line) + (isExact ? `.${bornMs - entry.atMs + SLACK_MS}` : "")
  };
}
function isSameBranch(id, other) {
  return id === other || id.split(".")[0] === other || other.split(".")[0] === id;
}
function birthOf(path) {
  return Math.floor(orUnknown(() => (0, import_node_fs.statSync)(path, { throwIfNoEntry: false }))?.birthtimeMs ?? 0);
}

// hooks/recording/branches.ts
function isOnBranch(repository, { branch, branchId, head }, place2) {
  if (!repository || branch === void 0 || place2.branch === void 0) return true;
  if (branch === place2.branch || head === null) return true;
  return Boolean(
    branch && branchId && place2.branchId && isSameBranch(branchId, place2.branchId) && !branchTip(repository, branch)
  );
}
function hasLeftBranch({ store, project }, episode, place2) {
  if (isOnBranch(project.repository, episode, place2)) return false;
  const { prompts = [], turnEnds = [] } = store.read(episode.id, { conversation: "prompts" }) ?? {};
  return prompts.length + turnEnds.length > 0;
}

// hooks/recording/context.ts
function placeOf({ root, repository }, branch) {
  return {
    worktree: root,
    checkout: repository && checkoutName(repository),
    branch,
    branchId: repository && branch ? creationOf(repository, branch)?.id : void 0
  };
}
function contextOf({ event, project, env, store }, head = project.repository && readHead(project.repository)) {
  return {
    ...placeOf(project, head?.branch),
    cwd: event.cwd,
    head: head?.commit,
    transcript: event.transcript,
    headless: event.headless || void 0,
    textOff: settingsOf({ store, env }).prompts === "off" || void 0
  };
}
function changesTo(episode, context2) {
  const changed = CONTEXT_FIELDS.filter(
    (field) => context2[field] !== void 0 && context2[field] !== episode[field]
  );
  if (changed.includes("branch") && context2.branchId) changed.push("branchId");
  return Object.fromEntries(changed.map((field) => [field, context2[field]]));
}
function movedRecords(episode, context2, at) {
  const changes2 = changesTo(episode, context2);
  return Object.keys(changes2).length > 0 ? [{ type: "moved", at, ...changes2 }] : [];
}

// hooks/platform/unix/bare_spawn.ts
function spawnBare(args, env, events) {
  if (node_process_default.versions.deno || !/^v2[02]\./.test(node_process_default.version)) return void 0;
  if (Object.hasOwn(node_process_default, "permission") || args.join().includes("\0")) return void 0;
  const { noDeprecation } = node_process_default;
  Reflect.set(node_process_default, "noDeprecation", true);
  const internals = node_process_default;
  const { Pipe } = internals.binding("pipe_wrap");
  const child = new (internals.binding("process_wrap")).Process();
  Reflect.set(node_process_default, "noDeprecation", noDeprecation);
  const pipes = { stdin: new Pipe(0), stdout: new Pipe(0), stderr: new Pipe(0) };
  const closePipes = () => Object.values(pipes).forEach((pipe) => pipe.close());
  const failure = child.spawn({
    file: args[0],
    args,
    detached: true,
    envPairs: Object.entries(env).flatMap((pair) => pair[1] === void 0 ? [] : pair.join("=")),
    stdio: Object.values(pipes).map((handle2) => ({ type: "pipe", handle: handle2 }))
  });
  if (failure) {
    child.close();
    return void closePipes();
  }
  let [awaited, status] = [3, null];
  const partEnded = () => --awaited === 0 && events.close(status);
  child.onexit = (code, signal) => {
    status = signal ? null : code;
    child.close();
    pipes.stdin.close();
    partEnded();
  };
  for (const stream of ["stdout", "stderr"]) {
    pipes[stream].onread = (bytes) => {
      if (bytes) return events.data(stream, Buffer.from(bytes));
      pipes[stream].close();
      partEnded();
    };
    pipes[stream].readStart();
  }
  return closePipes;
}

// hooks/platform/windows/programs.ts
var SPAWNABLE = [".com", ".exe"];
function windowsVariable(env, name) {
  return env[name] ?? Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1];
}
function programPath(name, env) {
  return IS_WINDOWS && !(0, import_node_path.isAbsolute)(name) ? findProgram(name, env) : name;
}
function findProgram(name, env, extensions = SPAWNABLE) {
  const directories = (windowsVariable(env, "PATH") ?? "").replaceAll('"', "").split(";");
  return directories.filter(import_node_path.isAbsolute).flatMap((directory) => extensions.map((extension) => (0, import_node_path.join)(directory, name + extension))).find(isProgram);
}
function systemProgram(path, env) {
  return (0, import_node_path.join)(windowsVariable(env, "SYSTEMROOT") ?? "C:\\Windows", "System32", path);
}
function powerShell(env) {
  const program = findProgram("pwsh", env) ?? systemProgram("WindowsPowerShell/v1.0/powershell.exe", env);
  return [program, "-NoProfile", "-NonInteractive", "-Command"];
}
function isProgram(path) {
  try {
    return (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false })?.isDirectory() === false;
  } catch {
    return false;
  }
}

// hooks/platform/spawn.ts
var GUARD = `exec 3<&0
{ read -r _ <&3; kill -s KILL -- "-$$"; } >/dev/null 2>&1 &
"$@" </dev/null 3<&-
status=$?
kill -s KILL $!; wait $! 2>/dev/null
exit $status`;
var MAX_OUTPUT_BYTES = 128 << 20;
var TASKKILL_TIMEOUT_MS = 500;
function runChild(command, options) {
  const { env, limits, timeoutMs = Infinity, input } = options;
  return new Promise((resolve2, reject) => {
    limits?.check();
    const chunks = { stdout: [], stderr: [] };
    let size = 0;
    let stop;
    const expire = () => events.fail(new Error(`${command[0]} did not answer in time`));
    const timer = timeoutMs < Infinity ? setTimeout(expire, timeoutMs) : void 0;
    const events = {
      data(stream, chunk) {
        if ((size += chunk.length) <= MAX_OUTPUT_BYTES) chunks[stream].push(chunk);
        else events.fail(new Error(`${command[0]} printed more than ${MAX_OUTPUT_BYTES >> 20} MB`));
      },
      close(status) {
        stop = void 0;
        clearTimeout(timer);
        const stderr = Buffer.concat(chunks.stderr).toString();
        resolve2({ status, stdout: Buffer.concat(chunks.stdout), stderr });
      },
      fail(error) {
        reject(error);
        clearTimeout(timer);
        stop?.();
        stop = void 0;
      }
    };
    const started = (stopChild) => {
      stop = stopChild;
      limits?.onStop(() => stop && expire());
    };
    const isGuarded = !input && !IS_WINDOWS;
    const words = isGuarded ? ["/bin/sh", "-c", GUARD, "sh", ...command] : command;
    const stopBare = isGuarded && spawnBare(words, env, events);
    if (stopBare) started(stopBare);
    else spawnWithStreams(words, isGuarded, options, events).then(started, events.fail);
  });
}
async function spawnWithStreams([name = "", ...args], isGuarded, { env, input }, { data, close: close2, fail }) {
  const { spawn, spawnSync } = await Promise.resolve().then(() => __toESM(require("node:child_process"), 1));
  const program = programPath(name, env);
  if (!program) {
    data("stderr", Buffer.from(`${name} is not on PATH`));
    close2(127);
    return () => {
    };
  }
  const windowsHide = !(input && node_process_default.stdin.isTTY);
  const child = spawn(program, args, { env, detached: isGuarded, windowsHide });
  child.on("error", fail).on("close", close2);
  child.stdout.on("data", (chunk) => data("stdout", chunk));
  child.stderr.on("data", (chunk) => data("stderr", chunk));
  const parts = (input ?? [])[Symbol.iterator]();
  const feed = () => {
    try {
      for (let part = parts.next(); !part.done; part = parts.next()) {
        if (!child.stdin.write(part.value)) return;
      }
      child.stdin.end();
    } catch (error) {
      stop();
      fail(error);
    }
  };
  const stop = () => {
    if (IS_WINDOWS && child.pid && child.exitCode === null && !child.killed) {
      const options = { stdio: "ignore", timeout: TASKKILL_TIMEOUT_MS, windowsHide: true };
      spawnSync(systemProgram("taskkill.exe", env), ["/pid", `${child.pid}`, "/t", "/f"], options);
    }
    if (!isGuarded) child.kill();
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    child.unref();
  };
  child.stdin.on("error", () => {
  }).on("drain", feed);
  if (!isGuarded) feed();
  return stop;
}

// hooks/platform/runtime.ts
function currentRuntime() {
  return node_process_default.versions.deno ? "deno" : "node";
}

// hooks/git/run.ts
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
  `diff.orderFile=${NULL_DEVICE}`,
  "diff.relative=false",
  "status.branch=false",
  "status.showStash=false"
];
var VARIABLES = { LC_ALL: "C", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };
var LOCATION = ["GIT_DIR", "GIT_COMMON_DIR", "GIT_INDEX_FILE"];
var PROJECTS_OWN = [
  "GIT_WORK_TREE",
  "GIT_OBJECT_DIRECTORY",
  "GIT_QUARANTINE_PATH",
  "GIT_SHALLOW_FILE",
  "GIT_CONFIG_COUNT",
  "GIT_CONFIG_PARAMETERS"
];
async function tryGit(call, args) {
  const { command, env } = gitCommand(call.repository.root, args, call.env, call.gitDir);
  const { status, stdout, stderr } = await runChild(command, { env, limits: call.deadline });
  return { status, output: status === 0 ? stdout.toString() : stderr };
}
async function runGit(call, args) {
  return (await feedGit(call, args)).toString();
}
async function feedGit(call, args, input) {
  const { command, env } = gitCommand(call.repository.root, args, call.env, call.gitDir);
  const timeoutMs = input && call.deadline.remainingMs;
  const options = { env, limits: call.deadline, timeoutMs, input };
  const { status, stdout, stderr } = await runChild(command, options);
  if (status === 0) return stdout;
  throw new Error(`git ${args[0]} exited with ${status}: ${stderr.trim().split("\n", 1)[0]}`);
}
function gitCommand(root, args, inherited, gitDir) {
  const options = ["--no-optional-locks", ...SETTINGS.flatMap((setting) => ["-c", setting])];
  const env = { ...withoutLocation(inherited, gitDir), ...VARIABLES };
  return { command: ["git", ...options, ...locationOf(root, gitDir), ...args], env };
}
function locationOf(root, gitDir) {
  return ["-C", root, gitDir ? `--git-dir=${gitDir}` : `--work-tree=${root}`];
}
function withoutLocation(inherited, gitDir) {
  const env = { ...inherited };
  for (const name of [...LOCATION, ...gitDir ? PROJECTS_OWN : []]) delete env[name];
  return env;
}

// hooks/git/reftable.ts
var MAX_ENTRIES = 2e3;
var ENTRY2 = /^([0-9a-f]+) (\S+)@\{(\d+ [+-]\d{4})\} (<.*?>) (.*)$/gm;
var CREATES = /^(?:branch: Created from|commit \(initial\)|clone:)/;
async function askForRefs(call) {
  const [heads, logs] = await Promise.all([headsOf(call), logsOf(call)]);
  call.repository.standIns = new Map([...logs, ...heads]);
}
async function headsOf(call) {
  const { commonDir } = call.repository;
  const entries = (await runGit(call, ["worktree", "list", "--porcelain"])).split("\n\n");
  return entries.flatMap((entry, index) => {
    const [, root = "", commit, ref] = /^worktree (.+)\nHEAD (\w+)(?:\nbranch (.+))?/.exec(entry) ?? [];
    const directory = index === 0 ? commonDir : findRepository(root)?.gitDir;
    if (!commit || !directory) return [];
    const head = [(0, import_node_path.join)(directory, "HEAD"), ref ? `ref: ${ref}` : commit];
    return ref && /[^0]/.test(commit) ? [head, [(0, import_node_path.join)(commonDir, ref), commit]] : [head];
  });
}
async function logsOf(call) {
  const { commonDir } = call.repository;
  const heads = new Map(
    gitDirs(call.repository).map((gitDir) => [headRef(call.repository, gitDir), gitDir])
  );
  const { status, output } = await tryGit(call, [
    "log",
    "--walk-reflogs",
    "--ignore-missing",
    "--date=raw",
    "--format=%H %gD <%ge> %gs",
    `--max-count=${MAX_ENTRIES}`,
    "--glob=refs/heads",
    ...heads.keys(),
    "--"
  ]);
  const files = /* @__PURE__ */ new Map();
  const entries = status === 0 ? [...output.matchAll(ENTRY2)].reverse() : [];
  for (const [, to = "", ref = "", time2, who, message = ""] of entries) {
    const gitDir = heads.get(ref);
    const log = gitDir ? (0, import_node_path.join)(gitDir, "logs", "HEAD") : (0, import_node_path.join)(commonDir, "logs", ref);
    const tip = (0, import_node_path.join)(commonDir, ref);
    const from = files.get(tip) ?? (CREATES.test(message) ? "0".repeat(to.length) : to);
    files.set(log, `${files.get(log) ?? ""}${from} ${to} - ${who} ${time2}	${message}
`);
    files.set(tip, to);
  }
  return [...files];
}
function headRef(repository, gitDir) {
  const name = checkoutName({ ...repository, gitDir });
  return name === "." ? "main-worktree/HEAD" : `worktrees/${name}/HEAD`;
}

// hooks/git/commands.ts
async function resolveHead(call) {
  const { repository } = call;
  if (!readHead(repository)) await askForRefs(call);
  const head = readHead(repository);
  if (head) return head;
  throw new Error("neither git nor its files tell where HEAD is");
}

// hooks/recording/head.ts
var GIT_AT_START_MS = 700;
async function currentHead({ project: { repository }, env }, budget) {
  if (!repository) return void 0;
  const step = { name: "head", limitMs: GIT_AT_START_MS };
  return readHead(repository) ?? await budget.run(step, (deadline) => resolveHead({ repository, env, deadline }));
}

// hooks/recording/hook_run.ts
function tableBudgetMs({ event, moment }) {
  return grantedMs(TIMEOUTS[event.provider][moment]);
}
function sourceAndTiming(hook) {
  return { via: hook.via, ms: Math.round(hook.elapsedMs()), budgetMs: tableBudgetMs(hook) };
}

// hooks/platform/process_listing.ts
var LONGEST_MS = 3e3;
var SHARE = 1 / 3;
function listingBy(command, env, limits) {
  const timeoutMs = Math.min(LONGEST_MS, SHARE * (limits?.remainingMs ?? Infinity));
  return runChild(command, { env, limits, timeoutMs }).then(({ status, stdout }) => status === 0 ? stdout.toString() : "", () => "");
}

// hooks/platform/unix/proc_files.ts
var PID_NAMESPACE = "/proc/self/ns/pid";
var PRINT_FIRST_LINES = `for file; do line=; read -r line <"$file"; printf '%s\\n' "$line"; done; PATH=$PATH:/usr/bin:/bin exec readlink ${PID_NAMESPACE}`;
function readProcLines(paths) {
  if (node_process_default.platform !== "linux") return [];
  const { Deno } = globalThis;
  if (!Deno) {
    const lines = paths.map((path) => readProcFile(path).split("\n", 1)[0] ?? "");
    return [...lines, orEmpty(() => (0, import_node_fs.readlinkSync)(PID_NAMESPACE))];
  }
  const shell = new Deno.Command("/bin/sh", { args: ["-c", PRINT_FIRST_LINES, "sh", ...paths] });
  return orEmpty(() => Buffer.from(shell.outputSync().stdout).toString()).split("\n");
}
function readProcFile(path) {
  return orEmpty(() => (0, import_node_fs.readFileSync)(path, "utf8"));
}
function parseStat(stat2 = "") {
  const fields = stat2.slice(stat2.lastIndexOf(")") + 2).split(" ");
  return { state: fields[0], parentPid: Number(fields[1]), startTicks: fields[19] };
}
function orEmpty(read2) {
  try {
    return read2();
  } catch {
    return "";
  }
}

// hooks/platform/windows/process_table.ts
var FILE_TIME = { perMs: 1e4, epochMs: Date.UTC(1601, 0, 1) };
var LIST_PROCESSES = "Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object { '{0}|{1}|{2}|{3}|{4}' -f $_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToFileTime(), $_.Name, ($_.CommandLine -replace '\\s', ' ') }";
async function readProcessTable(env, limits) {
  return parsePowerShellListing(await listingBy([...powerShell(env), LIST_PROCESSES], env, limits));
}
function parsePowerShellListing(output) {
  const rows = output.matchAll(/^(\d+)\|(\d+)\|(\d+)\|([^|]+)\|(.*)/gm);
  return new Map(Array.from(rows, ([, pid, parentPid, time2, name = "", commandLine]) => [
    Number(pid),
    {
      pid: Number(pid),
      parentPid: Number(parentPid),
      name: name.toLowerCase(),
      startedMs: Number(time2) / FILE_TIME.perMs + FILE_TIME.epochMs,
      commandLine
    }
  ]));
}

// hooks/platform/processes.ts
var CLOCK_STEP_MS = 30 * MINUTE_MS;
function identifyProcess(pid) {
  if (pid === void 0 || !Number.isInteger(pid) || pid <= 1) return void 0;
  const { here, stats } = lookAt([pid]);
  return { pid, startTicks: stats[0]?.startTicks, ...here };
}
function lookAt(pids) {
  const [machineId = "", host, boot, ...rest] = readProcLines([
    "/etc/machine-id",
    "/proc/sys/kernel/hostname",
    "/proc/sys/kernel/random/boot_id",
    ...pids.map((pid) => `/proc/${pid}/stat`)
  ]);
  const name = host || node_process_default.getBuiltinModule?.("node:os").hostname() || "";
  const here = {
    machine: shortHash(node_process_default.platform, machineId, name),
    boot: boot || void 0,
    pidNamespace: rest[pids.length] || void 0
  };
  return { here, stats: pids.map((_, index) => parseStat(rest[index])) };
}
function isRunning(pid) {
  try {
    return pid > 0 && node_process_default.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

// hooks/platform/unix/client.ts
function clientOnUnix(parentPid, bundle) {
  const launches = (pid2) => readProcFile(`/proc/${pid2}/cmdline`).includes(`/${bundle}`);
  let pid = parentPid;
  while (pid && launches(pid)) pid = parseStat(readProcFile(`/proc/${pid}/stat`)).parentPid;
  return identifyProcess(pid);
}

// hooks/platform/windows/client.ts
var SHELL = /^(?:pwsh|powershell|cmd|bash|sh)\.exe$/;
async function clientOnWindows(parentPid, bundle, env) {
  const client = clientInTable(await readProcessTable(env), parentPid, bundle);
  return client && { pid: client.pid, name: client.name, ...identifyProcess(client.pid) };
}
function clientInTable(table, pid, script) {
  const seen = /* @__PURE__ */ new Set();
  for (let each = table.get(pid); each && !seen.has(each); each = parentOf2(each, table)) {
    if (!SHELL.test(each.name) && !each.commandLine?.includes(script)) return each;
    seen.add(each);
  }
}
function parentOf2(child, table) {
  const parent = table.get(child.parentPid);
  return parent && parent.startedMs > child.startedMs ? void 0 : parent;
}

// hooks/recording/client.ts
async function withClient(hook) {
  const { moment, store, event, parentPid, env } = hook;
  if (!IS_WINDOWS || moment === "end" || event.clientPid !== parentPid) return hook;
  const latest = latestEpisode(store, event, { conversation: "none" });
  if (latest && !latest.ended && event.occasion !== "resume") return hook;
  return { ...hook, client: await clientOnWindows(parentPid, (0, import_node_path.basename)(hook.script), env) };
}
function clientOf(hook) {
  const { event: { clientPid }, parentPid } = hook;
  if (clientPid !== parentPid) return identifyProcess(clientPid);
  return IS_WINDOWS ? hook.client : clientOnUnix(parentPid, (0, import_node_path.basename)(hook.script));
}

// hooks/recording/open.ts
function joinOrOpen(hook, context2) {
  const latest = latestEpisode(hook.store, hook.event, { conversation: "none" });
  return latest && joins(hook, latest) ? latest : open2(hook, draftFor(hook, latest, context2));
}
function reopenIfNudged(hook) {
  const { store, event, beganAt } = hook;
  const latest = latestEpisode(store, event, { conversation: "none" });
  if (!latest?.ended || beganAt < latest.ended.at) return;
  const pid = clientOf(hook)?.pid;
  const isSameClient = pid !== void 0 && pid === latest.opened.client?.pid;
  if (isSameClient && actionOn(latest, "nudge") === "reopen") {
    appendReopening(store, latest, beganAt);
  }
}
function joins({ moment, event, beganAt, clock }, episode) {
  const startsNewSession = moment === "start" && event.occasion === "new";
  return actionOn(episode, lifeEventOf(episode, { beganAt, now: now(clock), startsNewSession })) === "join";
}
function draftFor(hook, previous, context2, { at, offset } = { at: hook.beganAt, offset: fileSize(hook.event.transcript) }) {
  const { provider, session, transcript, occasion } = hook.event;
  const hasPast = previous !== void 0 || occasion === "resume" || occasion === "fork" || // Its earlier episodes may have been deleted.
  withholdsAnything({ ...withheldOf(hook, hook.event), textless: [] });
  return draftEpisode(hook.store, {
    type: "opened",
    at,
    provider,
    session,
    previous: previous?.id,
    traces: previous?.traces,
    client: clientOf(hook),
    transcriptOffset: hasPast ? offset : void 0,
    transcriptCheck: hasPast && transcript && offset ? checkAt(transcript, offset) : void 0,
    ...context2
  }, hook.clock);
}
function open2(hook, draft) {
  const { store, clock } = hook;
  createEpisode(store, draft, clock);
  listProject(hook);
  if (outlivesWorktree(hook)) saveLocation(draft.opened, hook.project, hook.env);
  return draft;
}
function splitOff(hook, episode, context2, beginning) {
  const next = open2(hook, draftFor(hook, episode, context2, beginning));
  const closing = { outcome: "ended", reason: CHANGED_BRANCH, pid: hook.pid, budgetMs: 0 };
  appendEnd(hook.store, episode, { type: "ended", at: next.opened.at, ...closing });
  return next;
}
function outlivesWorktree({ scope }) {
  return scope !== "project";
}

// hooks/redaction/session/usual_replies.ts
var [LONGEST, MAX_WORDS2] = [300, 8];
var USUAL_REPLIES = "yes yep yeah yup nope nah okay sure done continue proceed skip stop cancel abort quit exit retry again later wait next thanks help why what how idk dunno nevermind unknown forgot please try use run leave ask check fix add make show commit push merge update deploy ship review test build revert undo implement approved agreed lgtm go-ahead good great perfect fine exactly absolutely nein weiter oui non merci sim n\xE3o \u043D\u0435\u0442";
function isUsualReply(reply) {
  if (reply.length > LONGEST) return true;
  const words = reply.trim().split(" ");
  if (words.length === 1) return isUsual(reply.trim());
  return words.length > MAX_WORDS2 || !hasAny(reply, `${DIGITS} ${SYMBOLS}`) && !words.every(isUnusualWord);
}
function isUnusualWord(word2) {
  for (const letter of word2) if (letter.toLowerCase() === letter.toUpperCase()) return false;
  return word2.length > 2 && !isUsual(word2);
}
function isUsual(word2) {
  const bare = (".!,".includes(word2.slice(-1)) ? word2.slice(0, -1) : word2).toLowerCase();
  return bare.length < 3 || isIn(USUAL_REPLIES, bare) || isCommonWord(bare) || isKeyword(bare);
}

// hooks/redaction/session/replies.ts
var rules10;
function compiled10() {
  return rules10 ??= require("node:vm").compileFunction(
    `"use strict";
const LAST_CHARACTERS = 4e3;
const REQUEST = /\\b(?:what(?:['\u2019]s| is| was)|(?:what|which)(?= (?:\\w+ )?$)|provide|enter|paste|send|share|give|tell|supply|type|needs?(?! to (?!know|have))|know|you have|reply with|ask(?:s|ing)? for|prompt(?:s|ing)? for|requires?)\\b[^.?!\\n]{0,60}$/;
const LATER_REQUEST = /\\b(?:(?:send|paste|provide|share|enter|type) it|what it is|what is it|let me know(?! if| wh| how))\\b/;
const OTHER_THING = /^s? (?:module|fixture|field|polic|hash|reset|manager|length|rule|form|input|column|strength|valid|stor|librar|algorithm|name|variable|file|limit|count|budget|type|format|provider|expir)/;
function secretInReply(reply, question) {
  const text = reply.trim().replace(/(?<=^[A-Za-z]+)\\.$/, "");
  const words = text.replaceAll("\\n", " ").split(" ").filter((word) => word !== "");
  const isPlain = words.every(isUnusualWord);
  const unlike = words.length === 1 ? loneSecret(text) : wordsAfter(words.join(" "), 0).filter(hasDigitOrSymbol).map((word) => word.text).find(
    (word) => word.length > 5 && looksSecret(word)
  );
  if (!unlike && !isPlain) return void 0;
  const asked = lowerCase(question()?.slice(-LAST_CHARACTERS) ?? "");
  const secret = unlike ?? text;
  const offered = asked.split(/[\\s,\`*"'()]|[.?:](?!\\S)/).includes(lowerCase(secret));
  if (offered) return void 0;
  if (words.length === 1 && isMadeUp(secret) && findWords(asked, PASSWORD_WORDS).length > 0) {
    return secret;
  }
  return findWords(asked, cuesFor(secret, !unlike)).some((cue) => asksFor(asked, cue, !unlike)) ? secret : void 0;
}
function cuesFor(secret, isPlain) {
  if (!isPlain && looksSecret(secret)) {
    return \`\${PASSWORD_WORDS} \${KEY_WORDS} \${CODE_WORDS} key credential digit\\xB7code\`;
  }
  const { length } = secret.split(" ");
  return length === 2 || length === 3 ? "passphrase" : PASSWORD_WORDS;
}
function asksFor(asked, [start, end], mustBeSure) {
  const after = asked.slice(end);
  if (OTHER_THING.test(after)) return false;
  if (LATER_REQUEST.test(after.slice(0, 120))) return true;
  if (REQUEST.test(asked.slice(Math.max(0, start - 80), start).replace(/[*\`]/g, ""))) return true;
  if (/^[*\`]{0,2} ?[?:\uFF1F\uFF1A]/.test(after) && /(?:^|[\\n.!] ?)\\W*(?:\\w+ )?$/.test(asked.slice(0, start))) {
    return true;
  }
  const isEnglish = /^pass(?:word|phrase|code)/.test(asked.slice(start)) && /\\b(?:the|you|i)\\b/.test(asked);
  const asks = /^[^.\\n\u3002]{0,80}[?\uFF1F]|^[^.\\n]{0,60}[:\uFF1A]\\s*$/.test(after) || /please|bitte|brauche|veuillez|besoin|favor|necesito|preciso|podaj|\u043F\u043E\u0436\u0430\u043B\u0443\u0439\u0441\u0442\u0430|\u0432\u0432\u0435\u0434\u0438|\u043F\u0440\u0438\u0448\u043B\u0438|\u0443\u043A\u0430\u0436\u0438|\u043D\u0443\u0436\u0435\u043D|\u8BF7|\u8ACB|\u304F\u3060\u3055\u3044|\uC8FC\uC138\uC694/.test(asked);
  return asks && !(mustBeSure && isEnglish);
}
function loneSecret(text) {
  const isQuoted = "\\"'\`".includes(text.charAt(0)) && text.endsWith(text.charAt(0));
  const word = isQuoted ? text.slice(1, -1) : text;
  if (isUnusualWord(word)) return void 0;
  const isOther = new RegExp("^(?:[~.]{0,2}\\\\/[a-z.]|[a-z-]+\\\\/[\\\\w-]+$|\\\\.env|\\\\$[A-Z_]+$|\\\\w+:\\\\/\\\\/|\\\\[redacted|\\\\P{L}{0,3}$|[\\\\p{L}'\\u2019]+[.?]+$|[\\\\u2e80-\\\\uffff]+$)", "u");
  return isOther.test(word) ? void 0 : word;
}
function looksSecret(word) {
  return /^\\d{4,}$/.test(word) || isDistinct(word);
}
return {
  secretInReply
};`,
    ["findWords", "hasDigitOrSymbol", "wordsAfter", "CODE_WORDS", "KEY_WORDS", "PASSWORD_WORDS", "isDistinct", "isMadeUp", "lowerCase", "isUnusualWord"]
  )(findWords, hasDigitOrSymbol, wordsAfter, CODE_WORDS, KEY_WORDS, PASSWORD_WORDS, isDistinct, isMadeUp, lowerCase, isUnusualWord);
}
var secretInReply = (...args) => compiled10().secretInReply(...args);

// hooks/redaction/session/traces.ts
var rules11;
function compiled11() {
  return rules11 ??= require("node:vm").compileFunction(
    `"use strict";
const HASHED_LENGTH = 64;
const [DIGIT, SPACE, OTHER] = [1, 2, 4];
function traceOf(secret, salt) {
  let [hash, kind] = [seedOf(salt), 0];
  for (let at = 0; at < Math.min(secret.length, HASHED_LENGTH); at++) {
    hash = withCode(hash, secret.charCodeAt(at));
    kind |= kindOf(secret.charCodeAt(at));
  }
  return \`\${kind}.\${secret.length}.\${keptBits(hash, kind, secret.length)}\`;
}
function searchFor(traces, salt) {
  const seed = seedOf(salt);
  const wanted = [];
  let kinds = 0;
  for (const trace of traces) {
    const [kind = 0, length = 0, bits = 0] = trace.split(".").map(Number);
    if (length > 0) (wanted[Math.min(length, HASHED_LENGTH)] ??= []).push({ kind, length, bits });
    kinds |= kind;
  }
  return (text) => {
    const spans = [];
    for (let start = 0; start < text.length && wanted.length > 0; start++) {
      if (!mayStart(text, start)) continue;
      const limit = Math.min(text.length, start + wanted.length - 1);
      for (let [end, hash, kind] = [start, seed, 0]; end < limit; ) {
        const code = text.charCodeAt(end++);
        hash = withCode(hash, code);
        kind |= kindOf(code);
        if (kind & SPACE & ~kinds) break;
        const candidates = wanted[end - start];
        if (!candidates) continue;
        for (const { kind: its, length, bits } of candidates) {
          if (its !== kind || isInsideWord(text, start + length)) continue;
          if (bits === keptBits(hash, kind, length)) spans.push([start, start + length]);
        }
      }
    }
    return spans;
  };
}
function keptBits(hash, kind, length) {
  const count = Math.min(32, kind === DIGIT && length < 8 ? 2 * length : Math.max(16, length));
  return Math.imul(hash ^ hash >>> 15, 2246822507) >>> 32 - count;
}
function seedOf(salt) {
  return parseInt(shortHash(salt).slice(0, 8), 16) | 0;
}
function withCode(hash, code) {
  return Math.imul(hash ^ hash >>> 13 ^ code, 16777619);
}
function kindOf(code) {
  return code <= 32 ? SPACE : code >= 48 && code <= 57 ? DIGIT : OTHER;
}
function mayStart(text, at) {
  if (!isInsideWord(text, at)) return text.charCodeAt(at) > 32;
  return text[at - 2] === "-" || text[at - 2] === "\\\\" || text[at - 3] === "%";
}
function isInsideWord(text, at) {
  return isInWord(text.charCodeAt(at - 1)) && isInWord(text.charCodeAt(at));
}
function isInWord(code) {
  const lower = code | 32;
  return lower >= 97 && lower <= 122 || code >= 48 && code <= 57 || code >= 192 && code < 3584;
}
return {
  searchFor,
  traceOf
};`,
    ["shortHash"]
  )(shortHash);
}
var searchFor = (...args) => compiled11().searchFor(...args);
var traceOf = (...args) => compiled11().traceOf(...args);

// hooks/redaction/session/session_secrets.ts
var DEFAULTS = "password passwd secret token admin administrator root guest user test testing example sample dummy fake demo local localhost development changeme postgres postgresql mysql mariadb redis mongo mongodb rabbitmq minio elastic grafana keycloak docker ubuntu vagrant 1234 12345 123456 0000";
var SessionSecrets = class {
  /** Rises with each secret that is new. */
  learned = 0;
  #salt;
  #traces;
  #stored;
  /** Replies that were nothing but a secret. Some are too short or too usual for a trace. */
  #replies = /* @__PURE__ */ new Set();
  #search;
  /** `stored` are the traces that the episode has, and `inherited` those of the episodes before it. */
  constructor(salt, stored = [], inherited = []) {
    this.#salt = salt;
    this.#stored = stored;
    this.#traces = new Set([...inherited, ...stored].slice(-MAX_TRACES));
  }
  /** Redacts a text, and learns its secrets. */
  redact = (text2) => {
    const { clean, secrets } = redaction(text2);
    for (const secret of secrets) this.#learn(secret);
    const hidden = this.hide(text2);
    return hidden === text2 ? clean : redaction(hidden).clean;
  };
  /** Takes out only the secrets that are known. */
  hide = (text2) => {
    if (this.#replies.has(text2.trim())) return MARK;
    if (this.#traces.size === 0) return text2;
    this.#search ??= searchFor(this.#traces, this.#salt);
    return withMarks(text2, this.#search(text2));
  };
  /** Learns a secret that the person gives because the model has asked for it. */
  hearReply(reply, question) {
    const secret = isUsualReply(reply) ? void 0 : secretInReply(reply, question);
    if (secret === void 0) return;
    this.#learn(secret);
    if (reply.trim().length > secret.length + 2 || this.#replies.has(reply.trim())) return;
    this.#replies.add(reply.trim());
    this.learned++;
  }
  /** Learns from a text that is not stored. It may be code, so a plain word does not count. */
  overhear(text2) {
    for (const secret of redaction(text2).secrets) if (isDistinct(secret)) this.#learn(secret);
  }
  /** Gives the traces that the episode has yet to store. */
  takeNew() {
    const stored = new Set(this.#stored);
    this.#stored = [...this.#traces];
    return this.#stored.filter((trace) => !stored.has(trace));
  }
  #learn(found) {
    for (const secret of formsOf(found).filter(isTraceable)) {
      const trace = traceOf(secret, this.#salt);
      if (this.#traces.has(trace)) continue;
      this.#traces.add(trace);
      const [oldest = ""] = this.#traces;
      if (this.#traces.size > MAX_TRACES) this.#traces.delete(oldest);
      this.#search = void 0;
      this.learned++;
    }
  }
};
function formsOf(found) {
  if (found.length > 4e3 || found.includes("\n")) return [];
  const parts = found.split(/[\s;,]|=(?=[^=])|!$/);
  return [found, ...parts.length > 1 ? parts.filter(isDistinct) : []];
}
function isTraceable(secret) {
  const isOrdinary = isIn(DEFAULTS, secret.toLowerCase()) || isKeyword(secret) || isCommonWord(secret);
  return secret.length >= (/\d/.test(secret) ? 4 : 5) && !isOrdinary && !secret.includes(MARK);
}

// hooks/recording/secrets.ts
function secretsOf({ opened, traces }, earlier = []) {
  return new SessionSecrets(opened.session, traces, earlier.flatMap((each) => each.traces ?? []));
}
function traceRecords(secrets, at) {
  const traces = secrets.takeNew();
  return traces.length > 0 ? [{ type: "traces", at, traces }] : [];
}
function lastWordsIn(turn2) {
  return turn2?.answer ?? turn2?.remark;
}
function lastWordsOf(store, { id, opened }) {
  for (const each of [id, opened.previous]) {
    const { turns = [], turnEnds = [] } = store.read(each, { conversation: "latest" }) ?? {};
    const [turn2, end] = [turns.at(-1), turnEnds.at(-1)];
    const isLate = end?.answer !== void 0 && end.at >= (turn2?.at ?? "");
    if (isLate || turn2) return isLate ? end.answer : lastWordsIn(turn2);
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

// hooks/platform/launch.ts
function ownLaunch() {
  const [, script = "", ...args] = node_process_default.argv;
  if (!isThisBundle(script)) return void 0;
  takeChargeOfHeap();
  return { ...currentSystem(), script, args, cwd: "." };
}
function isThisBundle(script) {
  try {
    return script === __filename || require.main === module || (0, import_node_fs.realpathSync)(script) === (0, import_node_fs.realpathSync)(__filename);
  } catch {
    return false;
  }
}

// hooks/providers/caller.ts
function readEvent(host, payload, system) {
  const caller = PROTOCOLS[host].caller?.(payload, system.env) ?? host;
  return caller === "unsupported" ? void 0 : PROTOCOLS[caller].read(payload, system);
}

// hooks/recording/opt_out.ts
var STRICTEST_LAST = ["nothing", "prompts", "recording"];
function followOptOut(hook, onError) {
  const out = optedOut(hook);
  try {
    markChange(hook, out);
  } catch (error) {
    onError(error);
  }
  return out;
}
function markChange(hook, out) {
  const { moment, event, beganAt, clock } = hook;
  const beginsTurn = moment === "start" || moment === "prompt";
  if (out === "nothing" && !beginsTurn) return;
  const key = firstEpisodeId(event);
  const last = marksOf(hook, key).filter((mark2) => mark2.type === "opted").findLast(
    ({ until }) => !until
  );
  const was = last?.out ?? "nothing";
  if (moment === "end" && last?.out === "nothing") return;
  const marks = [];
  const mark = (out2, since) => marks.push({ type: "opted", at: now(clock), out: out2, since });
  if (STRICTEST_LAST.indexOf(out) > STRICTEST_LAST.indexOf(was)) {
    mark(out, earliestOptOut(hook, last));
  } else if (beginsTurn && out !== was && !staysTextOff(hook, out)) {
    mark(out, beganAt);
  }
  if (moment === "end") mark("nothing", now(clock));
  if (marks.length > 0) keep(hook, key, marks, out);
}
function optedOut(hook) {
  if (hooksAreDisabled(hook.env)) return "recording";
  const { recording, prompts } = settingsOf(hook);
  return recording === "off" ? "recording" : prompts === "off" ? "prompts" : "nothing";
}
function earliestOptOut(hook, last) {
  const { store, env, event, moment, beganAt } = hook;
  if (moment === "start" && event.occasion === "resume") return beganAt;
  const seenAt = latestEpisode(store, event, { conversation: "prompts" })?.lastSeenAt;
  const since = [
    seenAt && justAfter(seenAt),
    last?.since,
    hooksAreDisabled(env) ? void 0 : pausedAt(store)
  ].reduce(later, EARLIEST);
  return since < beganAt ? since : beganAt;
}
function staysTextOff({ store, event }, out) {
  const latest = out === "nothing" ? latestEpisode(store, event, { conversation: "none" }) : void 0;
  return !!latest?.textOff && !latest.ended && event.occasion !== "resume";
}
function keep(hook, key, marks, out) {
  try {
    addUsersMarks(hook, key, marks);
    if (out === "recording") return;
  } catch {
  }
  addStoresMarks(hook.store, key, marks);
}

// hooks/platform/stdin.ts
function readStdinOnce(buffer, waitMs) {
  if (IS_WINDOWS) return Promise.resolve(0);
  if (currentRuntime() === "node") return Promise.resolve(readWithoutBlocking(buffer));
  return new Promise((resolve2) => {
    setTimeout(() => resolve2(void 0), waitMs);
    (0, import_node_fs.read)(0, buffer, 0, buffer.length, null, (error, size) => resolve2(error ? 0 : size));
  });
}
function readWithoutBlocking(buffer) {
  try {
    node_process_default.noDeprecation = true;
    const { Pipe } = node_process_default.binding("pipe_wrap");
    return new Pipe(0).open(0) === 0 ? (0, import_node_fs.readSync)(0, buffer) : 0;
  } catch {
    return 0;
  }
}

// hooks/handlers/payload.ts
var MAX_BYTES2 = 32 << 20;
var FIRST_READ_BYTES = 64 << 10;
var MAX_SILENCE_MS = 1e3;
var MAX_WAIT_MS = 5e3;
async function readPayload() {
  const chunks = [];
  let size = 0;
  const add = (chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BYTES2) throw new Error(`the payload is over ${MAX_BYTES2 >> 20} MB`);
    const mayBeWhole = chunk.toString().trimEnd().endsWith("}");
    return mayBeWhole ? parseObject(Buffer.concat(chunks).toString().trim()) : void 0;
  };
  const problem = () => new Error(size ? `${size} bytes of input held no whole JSON object` : "no input came");
  const buffer = Buffer.allocUnsafe(FIRST_READ_BYTES);
  const firstSize = await readStdinOnce(buffer, MAX_SILENCE_MS);
  if (firstSize === void 0) throw problem();
  return add(buffer.subarray(0, firstSize)) ?? new Promise((resolve2, reject) => {
    const giveUp = () => reject(problem());
    const silence = setTimeout(giveUp, MAX_SILENCE_MS);
    setTimeout(giveUp, MAX_WAIT_MS);
    node_process_default.stdin.on("error", reject).on("end", giveUp).on("data", (chunk) => {
      try {
        silence.refresh();
        const payload = add(chunk);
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
var HOOK_SCOPES = [...SCOPES, PLUGIN_SCOPE];
function defineHook(moment, body) {
  const handle2 = (launch) => runHook(moment, body, launch).catch(() => {
  });
  const own = ownLaunch();
  if (!own) return handle2;
  handle2({
    ...own,
    readPayload,
    elapsedMs: uptimeMs,
    print: (output) => void (output && (0, import_node_fs.writeSync)(1, output)),
    onSignal: moment === "end" ? holdSignals() : void 0,
    onCrash: (log) => node_process_default.on("uncaughtException", (error) => {
      try {
        log(error);
      } finally {
        node_process_default.exit(0);
      }
    })
  }).then(() => node_process_default.exit(0));
  return handle2;
}
function holdSignals() {
  let early;
  let tell = (signal) => void (early = signal);
  for (const signal of ["SIGTERM", "SIGHUP", "SIGINT"]) node_process_default.on(signal, () => tell(signal));
  return (listener) => {
    tell = listener;
    if (early) listener(early);
  };
}
async function runHook(moment, body, launch) {
  const { env, clock, args: [host = "claude-code", scopeName] } = launch;
  const startedAt = Date.now() - launch.elapsedMs();
  const beganAt = isoTime(clock() - launch.elapsedMs());
  const scope = HOOK_SCOPES.find((scope2) => scope2 === scopeName) ?? "project";
  const directory = ownDirectory(host, scope, launch);
  let project;
  const log = (error) => {
    if (hooksAreDisabled(env)) return;
    const place2 = project ?? (directory && findProject(directory, env));
    if (!place2) return;
    const store = storeForReading(place2, launch);
    logProblem(store, { at: now(clock), provider: host, moment, message: errorMessage(error) });
  };
  launch.onCrash?.(log);
  try {
    const payload = await launch.readPayload();
    if (!isProvider(host)) throw new Error("the command names an unknown provider");
    const event = readEvent(host, payload, launch);
    if (!event) return;
    const cwd = event.cwd ?? (directory && (0, import_node_path.resolve)(directory));
    if (!cwd) throw new Error("the payload names no directory");
    project = findSessionProject({ ...event, projectDir: event.projectDir ?? cwd }, env);
    const store = hooksAreDisabled(env) ? storeForReading(project, launch) : storeForWriting(project, launch, { savesAbridgements: true });
    if (followOptOut({ store, env, clock, event, moment, beganAt }, log) === "recording") return;
    const hook = {
      ...launch,
      project,
      store,
      moment,
      host,
      scope,
      via: `${host} ${scope} ${currentRuntime()}`,
      event,
      beganAt,
      newBudget: (options) => new Budget({ totalMs: tableBudgetMs(hook), startedAt, ...options }),
      logProblem: log
    };
    await body(await withClient(hook));
  } catch (error) {
    log(error);
  }
}
function ownDirectory(host, scope, { env, cwd }) {
  const variable = scope === PLUGIN_SCOPE && isProvider(host) && PROTOCOLS[host].projectVariable;
  return variable ? env[variable] : cwd;
}

// hooks/handlers/prompt.ts
var handle = defineHook("prompt", async (hook) => {
  const { store, event, clock } = hook;
  if (event.prompt === void 0) return reopenIfNudged(hook);
  const budget = hook.newBudget();
  const context2 = contextOf(hook, await currentHead(hook, budget));
  const joined = joinOrOpen(hook, context2);
  const hasLeft = !joined.ended && hasLeftBranch(hook, joined, context2);
  const episode = hasLeft ? splitOff(hook, joined, context2) : joined;
  const prompt = context2.textOff || episode.textOff ? "" : event.prompt;
  const secrets = secretsOf(episode);
  secrets.hearReply(prompt, () => lastWordsOf(store, episode));
  const stored = storedWhole(prompt, secrets.redact);
  const at = now(clock);
  store.append(episode, [...movedRecords(episode, context2, at), ...traceRecords(secrets, at), {
    type: "prompt",
    at: hook.beganAt,
    ...stored,
    transcriptOffset: fileSize(event.transcript),
    ...sourceAndTiming(hook)
  }], { sync: true });
  hook.print(await outputAtPrompt(hook, joined));
});
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  handle
});
})();}
