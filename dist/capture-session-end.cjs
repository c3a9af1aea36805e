// capture 0.2.1, MIT licence. Generated from hooks/handlers/session_end.ts: do not edit.
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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

// builtin:node:process
var node_process_default = process;

// hooks/platform/uptime.ts
function uptimeMs() {
  return node_process_default.uptime() * 1e3;
}

// hooks/support/errors.ts
function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
function errorCode(error) {
  return error?.code;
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
    ({ step, status: status2, detail = "", code }) => status2 === "done" ? [] : [{ step, kind: status2, detail, ...code && { code } }]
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
      const finish = (status2, detail, value) => {
        if (!this.#running.delete(terminate)) return;
        deadline.stop();
        Object.assign(report, { status: status2, detail, ms: Math.round(this.elapsedMs) - startMs });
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

// builtin:node:fs
var import_node_fs = require("node:fs");

// builtin:node:path
var import_node_path = require("node:path");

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
function checkedOutMs(repository, branch, sinceMs) {
  const checkouts = reflogOf(repository).matchAll(
    / (\d+) [+-]\d{4}\tcheckout: moving from \S+ to (\S+)/g
  );
  for (const [, seconds, target] of checkouts) {
    const ms = Number(seconds) * 1e3;
    if (target === branch && ms + 1e3 > sinceMs) return ms;
  }
  return (0, import_node_fs.statSync)((0, import_node_path.join)(repository.gitDir, "HEAD")).mtimeMs;
}
function localCommitters(repository) {
  return [...new Set(reflogOf(repository).match(/<[^<>\n\0]{0,200}>(?= \d+ [+-]\d{4})/g))];
}
function reflogOf({ gitDir }) {
  return readTail((0, import_node_path.join)(gitDir, "logs", "HEAD"), REFLOG_TAIL_BYTES)?.bytes.toString() ?? "";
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

// hooks/bundles.ts
var SCOPES = ["local", "project", "user"];
var PROJECT_BUNDLES = ".capture";
var HANDLER_FILES = {
  prompt: "capture-prompt.cjs",
  start: "capture-session-start.cjs",
  compact: "capture-pre-compact.cjs",
  end: "capture-session-end.cjs"
};
function handlerIn(command) {
  return MOMENTS.find((moment) => command.includes(`/${HANDLER_FILES[moment]}`));
}
function scopeIn(command) {
  return SCOPES.find((scope) => command.trimEnd().endsWith(` ${scope}`)) ?? "project";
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
function asObject(value) {
  return isObject(value) ? value : {};
}
function asObjects(value) {
  return Array.isArray(value) ? value.filter(isObject) : [];
}
function asText(value) {
  return typeof value === "string" && value !== "" ? value : void 0;
}
function asNumber(value) {
  return typeof value === "number" && Number.isFinite(value) ? value : void 0;
}
function parseObject(text2) {
  try {
    const value = JSON.parse(text2);
    return isObject(value) ? value : void 0;
  } catch {
    return void 0;
  }
}

// hooks/providers/config_shape.ts
function listHooks(format2, config) {
  return Object.entries(asObject(asObject(config).hooks)).flatMap(
    ([event, items]) => children(items, ["hooks", event]).flatMap((item) => {
      const matcher = asText(item.value.matcher)?.replace(/^\*$/, "") ?? "";
      const entries = "hooks" in item.value ? children(item.value.hooks, [...item.path, "hooks"]) : [item];
      return entries.map((entry) => ({ ...entry, matcher }));
    }).map(({ value, path, matcher }) => {
      const text2 = value[format2.commandKey] ?? value.command ?? value.url ?? value.prompt;
      const command = typeof text2 === "string" ? text2 : "";
      const moment = handlerIn(command);
      const written = value[format2.timeoutKey];
      const timeout = format2.onBadTimeout.runsHook ? written ?? void 0 : written;
      return { event, path, name: value.name, matcher, command, timeout, moment };
    })
  );
}
function children(list2, path) {
  if (!Array.isArray(list2)) return [];
  return list2.flatMap((value, index) => isObject(value) ? [{ value, path: [...path, index] }] : []);
}
function declaredMs(format2, { timeout }) {
  return typeof timeout === "number" && timeout > 0 ? timeout * format2.timeoutUnitMs : void 0;
}
function disabledByFlag(config) {
  return config.disableAllHooks === true ? ["disableAllHooks"] : void 0;
}

// hooks/platform/directories.ts
function userDirectory(env, variable, fallback) {
  return env[variable] || (0, import_node_path.join)(env.HOME || env.USERPROFILE || "/nonexistent", fallback);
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
    user: (env) => (0, import_node_path.join)(userDirectory(env, "CLAUDE_CONFIG_DIR", ".claude"), "settings.json")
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
    user: (env) => (0, import_node_path.join)(userDirectory(env, "CODEX_HOME", ".codex"), "hooks.json")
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

// hooks/providers/copilot/protocol.ts
function copilotHome(env) {
  return userDirectory(env, "COPILOT_HOME", ".copilot");
}
function transcriptOf(session, env) {
  if (!/^[\w-]+$/.test(session)) return void 0;
  return (0, import_node_path.join)(copilotHome(env), "session-state", session, "events.jsonl");
}
var copilotProtocol = {
  title: "Copilot CLI",
  sessionVariable: "COPILOT_AGENT_SESSION_ID",
  read(payload, { env, parentPid }) {
    const event = commonFields("copilot", payload);
    return {
      ...event,
      transcript: event.transcript ?? transcriptOf(event.session, env),
      clientPid: parentPid,
      // An interactive session ends with `user_exit`.
      headless: event.reason === "complete"
    };
  },
  output: (briefing) => ({ additionalContext: briefing.text })
};

// hooks/providers/copilot/config.ts
var PROJECT_HOOKS = ".github/hooks";
var LOCAL_FILE = "capture.local.json";
function hookFiles(directory) {
  return listDirectory(directory).filter((name) => name.endsWith(".json") && name !== LOCAL_FILE).map((name) => (0, import_node_path.join)(directory, name));
}
var copilotConfig = {
  files: {
    project: () => `${PROJECT_HOOKS}/capture.json`,
    local: () => `${PROJECT_HOOKS}/${LOCAL_FILE}`,
    user: (env) => (0, import_node_path.join)(copilotHome(env), "hooks", "capture.json")
  },
  otherFiles(scope, root, env) {
    if (scope === "local") return [];
    return hookFiles(
      scope === "user" ? (0, import_node_path.join)(copilotHome(env), "hooks") : (0, import_node_path.join)(root, PROJECT_HOOKS)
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
    user: (env) => (0, import_node_path.join)(userDirectory(env, "GEMINI_CLI_HOME", "."), ".gemini", "settings.json")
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
  disabledBy(config, ownHooks) {
    const { enabled, disabled } = asObject(config.hooksConfig);
    if (enabled === false) return ["hooksConfig", "enabled"];
    const listed = Array.isArray(disabled) && ownHooks.some(({ name, command }) => disabled.includes(name ?? command));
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
  return file && (0, import_node_path.resolve)(root, file);
}
function configPaths(provider, scope, root, env) {
  const others = CONFIG_FORMATS[provider].otherFiles?.(scope, root, env) ?? [];
  return [...new Set([configPath(provider, scope, root, env) ?? [], others].flat())];
}
var MAX_CONFIG_BYTES = 5 << 20;

// hooks/providers/end_budget.ts
var BUDGET_VARIABLE = "CAPTURE_END_BUDGET_MS";
var STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
function endBudget(hook) {
  const row = TIMEOUTS[hook.caller].end;
  const variable = CONFIG_FORMATS[hook.caller].endTimeoutVariable ?? "";
  const overrideMs = variable && numberFromEnv(hook.env, variable) || void 0;
  const entry = entryInForce(hook);
  const configuredMs = entry && (declaredMs(CONFIG_FORMATS[hook.host], entry) ?? overrideMs ?? row.defaultMs);
  const ownMs = numberFromEnv(hook.env, BUDGET_VARIABLE);
  const limits = [
    { source: "provider", ms: grantedMs(row, Infinity) },
    { source: "table", ms: row.timeoutMs },
    { source: "variable", variable, ms: overrideMs ?? Infinity },
    { source: "configuration", ms: configuredMs ?? Infinity },
    { source: "variable", variable: BUDGET_VARIABLE, ms: ownMs ?? Infinity }
  ];
  return limits.reduce((lowest, limit) => limit.ms < lowest.ms ? limit : lowest);
}
function entryInForce({ host, scope, roots, env }) {
  const paths = SCOPES.flatMap(
    (each) => roots.flatMap((root) => configPaths(host, each, root, env))
  );
  for (const path of new Set(paths)) {
    const entry = hooksIn(host, path).find(
      ({ moment, command }) => moment === "end" && scopeIn(command) === scope
    );
    if (entry) return entry;
  }
}
function hooksIn(host, path) {
  const format2 = CONFIG_FORMATS[host];
  try {
    const text2 = readTail(path, MAX_CONFIG_BYTES)?.bytes.toString().trim();
    if (!text2) return [];
    const json = format2.tolerates.comments ? text2.replace(STRING_OR_COMMENT, "$1") : text2;
    return listHooks(format2, parseObject(json));
  } catch {
    return [];
  }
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

// hooks/episode/phase.ts
var ACTIONS = {
  open: { activity: "join", overtaken: "join", end: "close", recovery: "interrupt" },
  sealing: { activity: "resume", overtaken: "join", end: "none", recovery: "preview" },
  unfinished: { activity: "resume", overtaken: "join", end: "none", recovery: "finish" },
  ended: { activity: "resume", overtaken: "join", end: "none", recovery: "none" },
  recovering: { activity: "resume", overtaken: "resume", end: "close", recovery: "finish" },
  interrupted: { activity: "resume", overtaken: "resume", end: "close", recovery: "none" }
};
function phaseOf(episode, observer) {
  const { ended, sealed, continuation, transcript } = episode;
  if (ended === void 0) return "open";
  if (ended.outcome === "interrupted") return continuation ? "interrupted" : "recovering";
  const endHookRuns = observer && !sealed && msSince(ended.at, observer.clock) < ended.budgetMs && observer.isRunning(ended.pid);
  if (endHookRuns) return "sealing";
  if (continuation === void 0) return "unfinished";
  const { status: status2 } = continuation.transcript;
  const lacksTranscript = status2 === "late" || status2 === "missing" && continuation.weight !== "none";
  return lacksTranscript && transcript && !continuation.completedLater ? "unfinished" : "ended";
}
function actionOn(episode, event, observer) {
  return ACTIONS[phaseOf(episode, observer)][event];
}

// hooks/episode/end_steps.ts
var CHECKPOINT_STEP = { name: "checkpoint", costMs: 40, share: 0.6 };
var CONTINUATION_STEP = { name: "continuation", costMs: 30 };
var LEFT_OUT_BECAUSE = {
  branch_switched: "the branch was switched after the last turn",
  worktree_removed: "the worktree was removed before the end"
};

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
var HOOK_CONTEXT = /^(?:<hook_context>[^]*?<\/hook_context>\s*)+/;
function withoutHookContext(prompt) {
  return prompt.replace(HOOK_CONTEXT, "");
}
var geminiProtocol = {
  title: "Gemini CLI",
  ignoresStartOutput: ["clear"],
  read(payload, { parentPid }) {
    const event = commonFields("gemini", payload);
    const typed = event.prompt && withoutHookContext(event.prompt);
    return {
      ...event,
      clientPid: parentPid,
      prompt: personsPrompt(typed),
      // Only a headless run puts start output in front of the prompt.
      headless: typed !== event.prompt,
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

// hooks/support/text.ts
var COLOUR_AND_CURSOR_CODES = /\x1b\[[0-9;?]{0,40}[A-Za-z]/g;
function withoutColour(text2) {
  return text2.replace(COLOUR_AND_CURSOR_CODES, "");
}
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

// hooks/redaction/redact.ts
var MARK = "[redacted]";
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
  // A key block that has lost its last line is redacted as far as its base64 goes.
  [
    "PRIVATE",
    /()-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z0-9 ]{0,50}-----|(?:[\s\\n]{1,20}[\w+/=]{16}[\w+/=\s\\]*)?)/g
  ],
  // This finds a URL's password. A colon after a drive letter or before a port does not begin one.
  [
    "://",
    /(:\/\/[^\s:/@"'[]{0,200}:)(?!\$\{|\$[A-Z_]{1,80}@|(?<=\/[A-Za-z]:)[/\\]|\d{1,5}["'`])(?:[^\s/]{1,200}|(?!\d{1,5}[/?#])[^\s@"]{1,200})(?=@[\w[])/g
  ],
  ["curl", passwordOption(/\bcurl /, /(?:-[A-Za-z]{0,5}u ?|--user[ =])["']?[^\s:"']{0,100}:/)],
  [
    "mysql mariadb",
    passwordOption(/\b(?:mysql|mariadb)[\w-]{0,9} (?=(?:\S{0,64} ){0,3}[-\\])/, /-p["']?/)
  ],
  // In a header with no scheme or an unknown one, only a digit tells a key from a word.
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

// hooks/redaction/stored_text.ts
var MAX_WHOLE_BYTES = 256 << 10;
var MAX_REDACTED = 4 * MAX_WHOLE_BYTES;
function storedExcerpt(raw, length) {
  return keepEnds(redact(raw.trim()), length);
}
function storedOutput(raw, length) {
  return keepEnd(redact(withoutColour(raw).trim()), length);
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

// hooks/episode/thread.ts
function threadKey({ branch, worktree = "" }) {
  return branch ? shortHash("branch", branch) : shortHash("worktree", worktree);
}

// hooks/episode/fold.ts
var CONTEXT_FIELDS = [
  "worktree",
  "cwd",
  "branch",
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
      episode.notes.push(record);
      return;
    case "compacted":
      episode.compactions.push(record);
      return updateContext(episode, { at: record.at });
    case "checkpoint":
      if (repeatsLastCheckpoint(episode, record)) return;
      episode.checkpoints.push(bodyOf(record));
      return updateContext(episode, { at: record.at, branch: record.branch, head: record.head });
    case "ended": {
      const action = actionOn(episode, record.outcome === "ended" ? "end" : "recovery");
      if (action !== "close" && action !== "interrupt") return;
      episode.ended = record;
      episode.continuation = void 0;
      if (record.outcome === "ended") updateContext(episode, record);
      return;
    }
    case "continuation":
      episode.continuation = bodyOf(record);
      return;
    case "sealed":
      episode.sealed = record;
      return;
  }
}
function repeatsLastCheckpoint(episode, checkpoint) {
  const state = ({ trigger, branch, head, files, missingFiles, ...counts }) => JSON.stringify([
    [trigger, branch, head, files.toSorted(), missingFiles],
    [counts.fileCount, counts.uncommittedCount]
  ]);
  const last = episode.checkpoints.at(-1);
  return last !== void 0 && state(last) === state(checkpoint);
}
function updateContext(episode, record) {
  for (const field of CONTEXT_FIELDS) {
    if (record[field] !== void 0) Object.assign(episode, { [field]: record[field] });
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
function indexOnDisk(directory) {
  const path = (name) => `${directory}/${name}`;
  return {
    has: (name) => (0, import_node_fs.existsSync)(path(name)),
    list: (folder) => listDirectory(path(folder)),
    read: (name, tailBytes) => (tailBytes ? readTail(path(name), tailBytes)?.bytes.toString() : readText(path(name))) ?? "",
    write: (name, text2, flag2) => writePrivate(path(name), text2, flag2),
    remove: (name) => ifPresent(() => (0, import_node_fs.unlinkSync)(path(name))),
    writtenMs: (name) => (0, import_node_fs.statSync)(path(name), { throwIfNoEntry: false })?.mtimeMs
  };
}

// hooks/episode/records.ts
var FORMAT_VERSION = 1;

// hooks/episode/record_checks.ts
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
    failures: list(shape({ step: text, kind: word, detail: text, code: optional(text) }))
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

// hooks/store/journal.ts
var RECORD_START = '{"v":';
var PROMPT_START = `${RECORD_START}${FORMAT_VERSION},"type":"prompt"`;
var NEWLINE = 10;
function appendRecords(path, records, { sync, create } = {}) {
  const flags = import_node_fs.constants.O_RDWR | import_node_fs.constants.O_APPEND | (create ? import_node_fs.constants.O_CREAT : 0);
  const fd = (0, import_node_fs.openSync)(path, flags, 384);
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

// hooks/store/store.ts
var EXTENSION = ".jsonl";
var INDEX = /* @__PURE__ */ Symbol();
var Store = class {
  directory;
  [INDEX];
  constructor(directory, index = indexOnDisk(`${directory}/index`)) {
    this.directory = directory;
    this[INDEX] = index;
  }
  read(id, options) {
    if (!id || !isEpisodeId(id)) return void 0;
    return foldEpisode(id, readRecords(journalPath(this, id), options));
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
function hasJournal(store, id) {
  return isEpisodeId(id) && (0, import_node_fs.existsSync)(journalPath(store, id));
}

// hooks/store/episode_index.ts
function markCovered(store, extent) {
  store[INDEX].write(extent, "");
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
function listOpening(store, { id, opened: { at } }) {
  addListing(store, `days/${at.slice(0, 10)}`, { at, id });
}
function listOnThread(store, thread, kind, listing) {
  addListing(store, `lines/${threadKey(thread)}.${kind}`, listing);
}
function addListing(store, name, { at, id }) {
  store[INDEX].write(name, `
${at} ${id}`, "a");
}

// hooks/store/held_briefings.ts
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

// hooks/store/deletion.ts
function withheldBefore(store, session) {
  const key = firstEpisodeId(session);
  return later(recordedTime(store, key), oldMark(store, key)) || void 0;
}
function withholdBefore(store, session, before, clock) {
  const key = firstEpisodeId(session);
  const latest = later(before, withheldBefore(store, session));
  append(store, key, { type: "withheld", at: now(clock), before: latest });
  writePrivate(oldMarkPath(store, key), latest);
}
function deletionJournal(store, key) {
  return journalPath(store, `${key}.deletions`);
}
function append(store, key, record) {
  makePrivateDirectory(journalsDirectory(store));
  appendRecords(deletionJournal(store, key), [record], { create: true, sync: true });
}
function recordedTime(store, key) {
  return readRecords(deletionJournal(store, key)).reduce(
    (latest, record) => record.type === "withheld" ? later(latest, record.before) : latest,
    ""
  );
}
function oldMarkPath(store, key = "") {
  return `${store.directory}/withheld/${key}`;
}
function oldMark(store, key) {
  return readText(oldMarkPath(store, key));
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

// hooks/store/sessions.ts
function latestEpisode(store, session, options) {
  let id = latestListedId(store, session);
  while (hasJournal(store, nextEpisodeId(id))) id = nextEpisodeId(id);
  return store.read(id, options);
}
function draftEpisode(store, opened) {
  const id = opened.previous ? nextEpisodeId(opened.previous) : latestListedId(store, opened);
  return foldEpisode(id, [opened]);
}
function createEpisode(store, draft) {
  if (!(0, import_node_fs.existsSync)(journalsDirectory(store))) {
    markCovered(store, "complete");
    makePrivateDirectory(journalsDirectory(store));
  }
  markUnsettled(store, draft.id);
  listOpening(store, draft);
  appendRecords(journalPath(store, draft.id), [draft.opened], { create: true });
  markLatest(store, draft);
}
function appendEnd(store, episode, ended) {
  if (episode.ended) markUnsettled(store, episode.id);
  store.append(episode, [ended], { sync: true });
}
function settle(store, episode) {
  listAsSettled(store, episode);
  takeBriefing(store, episode.id);
}
function listAsSettled(store, episode) {
  const { id, continuation } = episode;
  if (continuation && continuation.weight !== "none") {
    listOnThread(store, episode, continuation.weight, { at: continuation.lastActiveAt, id });
  }
  markSettled(store, id);
}

// hooks/store/location.ts
function userStateDirectory(env) {
  return (0, import_node_path.join)(userDirectory(env, "XDG_STATE_HOME", ".local/state"), "capture");
}
function findProject(directory, env) {
  const repository = findRepository(directory);
  const root = repository?.root ?? rootOutsideGit(directory);
  const chosen = env.CAPTURE_STORE_DIR ?? "";
  const storeDirectory = (0, import_node_path.isAbsolute)(chosen) ? (0, import_node_path.join)(chosen, shortHash(repository ? mainCheckout(repository) : root)) : repository ? (0, import_node_path.join)(repository.commonDir, "capture") : storeOutsideGit(root, env);
  return { root, repository, storeDirectory };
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
function removeSavedLocation(session, env) {
  (0, import_node_fs.rmSync)(locationPath(session, env), { force: true });
}
function locationPath(session, env) {
  return (0, import_node_path.join)(userStateDirectory(env), "trails", firstEpisodeId(session));
}

// hooks/store/workspace.ts
function storeForReading(project, { env }) {
  return new Store(storeBeforeGit(project, env) ?? project.storeDirectory);
}
function storeForWriting(project, { env, pid }) {
  const earlier = storeBeforeGit(project, env);
  if (earlier) move(earlier, project.storeDirectory, pid);
  return new Store(project.storeDirectory);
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

// hooks/platform/spawn.ts
var GUARDED = `exec 3<&0
{ read -r _ <&3; kill -s KILL -- "-$$"; } >/dev/null 2>&1 &
"$@" </dev/null 3<&-
status=$?
kill -s KILL $!; wait $! 2>/dev/null
exit $status`;
var MAX_OUTPUT_BYTES = 64 << 20;
async function runChild(command, limits, env) {
  const { spawn } = await Promise.resolve().then(() => __toESM(require("node:child_process"), 1));
  limits.check();
  const child = spawn("/bin/sh", ["-c", GUARDED, "sh", ...command], { detached: true, env });
  limits.onStop(() => {
    if (child.pid === void 0 || child.exitCode !== null) return;
    try {
      node_process_default.kill(-child.pid, "SIGKILL");
    } catch {
    }
  });
  return new Promise((resolve2, reject) => {
    let size = 0;
    const stdout = [];
    const stderr = [];
    const collect = (chunks) => (chunk) => {
      size += chunk.length;
      if (size <= MAX_OUTPUT_BYTES) chunks.push(chunk);
      else reject(new Error(`${command[0]} printed more than ${MAX_OUTPUT_BYTES >> 20} MB`));
    };
    child.on("error", reject);
    child.stdout.on("data", collect(stdout));
    child.stderr.on("data", collect(stderr));
    child.on("close", (status2) => {
      resolve2({ status: status2, output: Buffer.concat(status2 === 0 ? stdout : stderr).toString() });
    });
  });
}

// hooks/git/run.ts
function tryGit(call, args) {
  const { command, env } = gitCommand(call.repository.root, args, call.env);
  return runChild(command, call.deadline, env);
}
async function runGit(call, args) {
  const { status: status2, output } = await tryGit(call, args);
  if (status2 === 0) return output;
  throw new Error(`git ${args[0]} exited with ${status2}: ${output.trim().split("\n", 1)[0]}`);
}
function gitCommand(root, args, inherited) {
  const options = ["--no-optional-locks", "-c", "core.fsmonitor=false"];
  const location = ["-C", root, `--work-tree=${root}`];
  const { GIT_DIR: _dir, GIT_COMMON_DIR: _common, GIT_INDEX_FILE: _index, ...env } = inherited;
  return { command: ["git", ...options, ...location, ...args], env: { ...env, LC_ALL: "C" } };
}

// hooks/git/commands.ts
async function resolveHead(call) {
  const head = readHead(call.repository);
  if (head) return head;
  const [branch, commit] = await Promise.all([
    runGit(call, ["branch", "--show-current"]),
    tryGit(call, ["rev-parse", "--quiet", "--verify", "HEAD"])
  ]);
  const hash = commit.output.trim();
  return { branch: branch.trim() || null, commit: isCommit(hash) ? hash : null };
}
async function status(call) {
  const args = ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"];
  const lines = (await runGit(call, args)).split("\0").slice(0, -1);
  return lines.map((line) => ({ code: line.slice(0, 2), path: line.slice(3) }));
}
async function commitsSince(call, range) {
  const output = await runGit(call, [
    "log",
    "-z",
    "--name-only",
    "--no-renames",
    "--no-show-signature",
    "--ignore-missing",
    "--format=%x00%H %s",
    `--max-count=${range.limit}`,
    `--since=${range.time.slice(0, 19)}Z`,
    "--no-use-mailmap",
    "--fixed-strings",
    ...localCommitters(call.repository).map((address) => `--committer=${address}`),
    range.to,
    ...isCommit(range.from) ? [`^${range.from}`] : [],
    "--"
  ]);
  return `\0${output}`.split("\0\0").slice(1).map((entry) => {
    const [title = "", ...paths] = entry.replace("\0\n", "\0").split("\0");
    const space = title.indexOf(" ");
    const subject = title.slice(space + 1);
    return { hash: title.slice(0, space), subject, paths: paths.filter(Boolean) };
  });
}

// hooks/platform/file_times.ts
function changeTimeMs({ ctimeMs }) {
  return ctimeMs % 1e3 === 0 ? ctimeMs + 999 : ctimeMs;
}

// hooks/recording/checkpoint.ts
var MAX_FILES = 200;
var MAX_COMMITS = 50;
var MAX_COMMITS_COUNTED = 1e3;
async function takeCheckpoint(git, { episode, clock, trigger, untilMs = Infinity }) {
  const { branch, commit } = await resolveHead(git);
  const { head: from = null, at: time2 } = episode.opened;
  const [uncommitted, commits] = await Promise.all([
    status(git),
    commit === null || commit === from ? [] : commitsSince(git, { from, to: commit, time: time2, limit: MAX_COMMITS_COUNTED })
  ]);
  const startedMs = Date.parse(time2);
  const ours = uncommitted.map((entry) => {
    git.deadline.check();
    return { path: entry.path, ...lastChange(git.repository.root, entry) };
  }).filter(({ atMs }) => atMs >= startedMs && atMs <= untilMs).sort((a, b) => b.atMs - a.atMs);
  const paths = (missing) => ours.filter((change) => change.missing === missing).map(({ path }) => path);
  const files = [.../* @__PURE__ */ new Set([...paths(false), ...commits.flatMap((each) => each.paths)])];
  return {
    type: "checkpoint",
    at: now(clock),
    trigger,
    branch,
    head: commit,
    commits: commits.slice(0, MAX_COMMITS).map(({ hash, subject }) => ({
      hash,
      subject: storedExcerpt(subject, 200)
    })),
    commitCount: commits.length,
    files: files.slice(0, MAX_FILES).map(redact),
    fileCount: files.length,
    missingFiles: paths(true).slice(0, MAX_FILES).map(redact),
    uncommittedCount: uncommitted.length
  };
}
function lastChange(root, { path, code }) {
  let target = `${root}/${path}`;
  let stats = stat2(target);
  if (stats) return { atMs: code[0] === "A" ? changeTimeMs(stats) : stats.mtimeMs, missing: false };
  while (!stats) stats = stat2(target = (0, import_node_path.dirname)(target));
  return { atMs: stats.mtimeMs, missing: true };
}
function stat2(path) {
  return ifPresent(() => (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false }));
}

// hooks/recording/context.ts
function contextOf({ event, project, env }, head = project.repository && readHead(project.repository)) {
  return {
    worktree: project.root,
    cwd: event.cwd,
    branch: head?.branch,
    head: head?.commit,
    transcript: event.transcript,
    headless: event.headless || void 0,
    textOff: promptsAreOff(env) || void 0
  };
}
function changesTo(episode, context2) {
  const changed = CONTEXT_FIELDS.filter(
    (field) => context2[field] !== void 0 && context2[field] !== episode[field]
  );
  return Object.fromEntries(changed.map((field) => [field, context2[field]]));
}

// hooks/recording/prompt_kinds.ts
var ORNAMENT = /[\s!-/:-@[-`{-~\u2000-\u2bff\ud83c-\ud83e\udc00-\udfff\ufe0f]/;
var alone = (words) => new RegExp(`^\\s*(?:${words})${ORNAMENT.source}*$`, "i");
var PLEASANTRY = alone("hi|hello|hey|thanks|thank you");
var REPLY = alone("ok|okay|yes|yep|y|no|sure|go|go ahead|do it|lgtm");
var CARRY_ON = /^\s*(?:(?:ok(?:ay)?|yes|please|now|let'?s)[\s.,;:!-]+){0,3}(?:where (?:were|did) we\b|(?:continue|carry on|go on|keep going|proceed|resume|pick up)(?:\s*(?:$|[.,;:!?])| (?:with|where|from|the|on|our|what|it|that|this|please|and|work(?:ing)?)\b))/i;
var LONGEST_BARE_CARRY_ON = 40;
function isPleasantry(prompt) {
  return PLEASANTRY.test(prompt);
}
function isSmallTalk(prompt) {
  return isPleasantry(prompt) || REPLY.test(prompt);
}
function saysSomething(prompt) {
  const { length } = prompt.trim();
  const onlyCarriesOn = length < LONGEST_BARE_CARRY_ON && CARRY_ON.test(prompt);
  return length > 0 && !isSmallTalk(prompt) && !onlyCarriesOn;
}
function carriesOn(prompts) {
  const opening = prompts.find((prompt) => !isSmallTalk(prompt));
  return opening === void 0 ? prompts.length > 0 : CARRY_ON.test(opening);
}

// hooks/recording/continuation.ts
var MAX_LATEST_PROMPTS = 3;
var MAX_FAILED_COMMANDS = 5;
var MAX_TASKS = 30;
function deriveContinuation({ store, env, clock }, episode, { activity, status: status2, truncated }) {
  const textOff = episode.textOff || promptsAreOff(env);
  const prose = (text2, length) => textOff || !text2 ? null : storedExcerpt(text2, length);
  const prompts = episode.prompts.length > 0 ? episode.prompts.map(({ text: text2 }) => text2) : activity.prompts;
  const requests = prompts.filter(saysSomething);
  const [goal = prompts[0], ...followUps] = requests;
  const checkpoint = episode.checkpoints.at(-1);
  const seenByGit = checkpoint?.files ?? [];
  const edited = [...activity.edits].slice(-MAX_FILES).reverse();
  const files = [.../* @__PURE__ */ new Set([...edited.map((path) => projectPath(episode, path)), ...seenByGit])];
  const fileCount = Math.max(files.length, checkpoint?.fileCount ?? 0, activity.edits.size);
  const changedNothing = fileCount === 0 && !checkpoint?.commitCount && !checkpoint?.missingFiles.length;
  const headless = episode.headless || activity.headless;
  const onlyTalked = prompts.every(activity.acted ? isPleasantry : isSmallTalk);
  const isMinor = changedNothing && (prompts.length === 1 && headless || onlyTalked);
  return {
    type: "continuation",
    at: now(clock),
    goal: prose(goal, 2e3),
    latestPrompts: followUps.filter((text2, index) => text2 !== (followUps[index + 1] ?? goal)).slice(-MAX_LATEST_PROMPTS).flatMap((text2) => prose(text2, 1e3) ?? []),
    lastAnswer: prose(activity.answer, 3e3),
    files: files.slice(0, MAX_FILES),
    fileCount,
    commits: checkpoint?.commits ?? [],
    commitCount: checkpoint?.commitCount ?? 0,
    failedCommands: [...activity.failedCommands.values()].slice(-MAX_FAILED_COMMANDS).map((run) => ({
      command: storedExcerpt(run.command, 500),
      exitCode: run.exitCode,
      output: storedOutput(run.output, 800)
    })),
    tasks: activity.unfinishedTasks.slice(0, MAX_TASKS).map(({ text: text2, status: status3 }) => ({
      text: storedExcerpt(text2, 300),
      status: status3
    })),
    summary: prose(activity.summary, 4e3),
    model: activity.model ? storedExcerpt(activity.model, 80) : null,
    tokens: activity.tokens ?? null,
    transcript: { status: status2, truncated },
    weight: prompts.length === 0 ? "none" : isMinor ? "minor" : "work",
    lastActiveAt: lastActiveAt(episode, activity, clock),
    continues: continuedEpisode(store, episode, prompts)
  };
}
function lastActiveAt(episode, { lastAnswerAt }, clock) {
  const askedAt = episode.prompts.at(-1)?.at ?? episode.opened.at;
  const answeredMs = Date.parse(lastAnswerAt ?? "");
  return answeredMs > Date.parse(askedAt) && answeredMs <= clock() ? isoTime(answeredMs) : askedAt;
}
function continuedEpisode(store, episode, prompts) {
  const briefedOn = episode.briefings.find(({ from }) => from !== episode.id)?.from;
  const id = episode.opened.previous ?? (carriesOn(prompts) ? briefedOn : void 0);
  const earlier = store.read(id, { skipPrompts: true })?.continuation;
  return earlier?.continues ?? id ?? null;
}
function projectPath({ worktree = import_node_path.sep, cwd = worktree }, path) {
  const inside = (absolute2) => absolute2.startsWith(worktree + import_node_path.sep) ? absolute2.slice(worktree.length + 1) : void 0;
  const absolute = (0, import_node_path.resolve)(cwd, path);
  return storedExcerpt(inside(absolute) ?? inside(throughLinks(absolute)) ?? absolute, 1e3);
}
function throughLinks(path) {
  try {
    return (0, import_node_path.join)(import_node_fs.realpathSync.native((0, import_node_path.dirname)(path)), (0, import_node_path.basename)(path));
  } catch {
    return path;
  }
}

// hooks/platform/processes.ts
function identifyProcess(pid) {
  if (pid === void 0 || !Number.isInteger(pid) || pid <= 1) return void 0;
  return { pid, startTicks: readProcFile(pid)?.startTicks };
}
function isRunning(pid) {
  try {
    return pid > 0 && node_process_default.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
function readProcFile(pid) {
  try {
    const stat3 = (0, import_node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8");
    const fields = stat3.slice(stat3.lastIndexOf(")") + 2).split(" ");
    return { state: fields[0], startTicks: fields[19] };
  } catch {
    return void 0;
  }
}

// hooks/recording/open.ts
function draftFor(hook, previous, context2) {
  const { provider, session, clientPid, transcript, occasion } = hook.event;
  const hasPast = previous !== void 0 || occasion === "resume" || occasion === "fork";
  return draftEpisode(hook.store, {
    type: "opened",
    at: hook.beganAt,
    provider,
    session,
    previous: previous?.id,
    client: identifyProcess(clientPid),
    transcriptOffset: hasPast ? fileSize(transcript) : void 0,
    ...context2
  });
}
function open2(hook, draft) {
  const { store, clock } = hook;
  const { opened } = draft;
  const previous = store.read(opened.previous, { skipPrompts: true });
  if (previous?.textOff && !draft.textOff) withholdBefore(store, opened, opened.at, clock);
  createEpisode(store, draft);
  if (outlivesWorktree(hook)) saveLocation(opened, hook.project, hook.env);
  return draft;
}
function outlivesWorktree({ scope }) {
  return scope !== "project";
}

// hooks/providers/activity.ts
var FINISHED = ["completed", "done", "cancelled", "deleted"];
var LONE_SEARCH = /^(?:rg|grep|git grep) (?:[^'"|;&\n]|'[^']{0,500}'|"[^"]{0,500}"){0,500}$/;
var Activity = class {
  // This episode's own.
  prompts = [];
  edits = /* @__PURE__ */ new Set();
  #usage = /* @__PURE__ */ new Map();
  /** The model edited a file, ran a command or changed a task. */
  acted = false;
  // The whole conversation's, since a resume leaves them standing.
  failedCommands = /* @__PURE__ */ new Map();
  #tasks = /* @__PURE__ */ new Map();
  answer;
  summary;
  model;
  lastAnswerAt;
  /** So the answer was a remark in mid-turn. */
  actedSinceAnswer = false;
  /** The reader knew at least one line. */
  recognised = false;
  headless = false;
  /** A turn has begun and not ended. */
  busy = false;
  /** The client has written all that it had. */
  flushed = false;
  /** Drops what belongs to the episodes before this one. */
  beginEpisode() {
    this.prompts.length = 0;
    this.edits.clear();
    this.#usage.clear();
    this.acted = false;
    this.flushed = false;
  }
  asked(text2) {
    const prompt = personsPrompt(text2);
    if (prompt?.trim()) this.prompts.push(prompt);
  }
  answered(text2, at) {
    if (typeof text2 !== "string" || !text2.trim()) return;
    this.answer = text2;
    this.lastAnswerAt = asText(at);
    this.actedSinceAnswer = false;
  }
  edited(path) {
    const name = asText(path);
    if (name === void 0) return;
    this.#act();
    this.edits.add(name);
  }
  /** Only a command's last run counts. */
  ran(command, exitCode, output) {
    if (typeof command !== "string" || typeof exitCode !== "number") return;
    this.#act();
    this.failedCommands.delete(command);
    if (exitCode === 0 || exitCode === 1 && LONE_SEARCH.test(command)) return;
    this.failedCommands.set(command, { command, exitCode, output: asText(output) ?? "" });
  }
  /** Adds a task, or updates the parts that are given. */
  task(id, text2, status2) {
    this.#act();
    const known = this.#tasks.get(id);
    this.#tasks.set(id, { text: asText(text2) ?? known?.text, status: status2 ?? known?.status });
  }
  /** Replaces all tasks with `items`, whose text is under `textKey`. */
  planned(items, textKey) {
    this.#tasks.clear();
    asObjects(items).forEach((item, index) => this.task(index, item[textKey], item.status));
  }
  /** Clients repeat a response's usage, so each `id` counts once. */
  used(id, model, inputs, output) {
    this.model = asText(model) ?? this.model;
    const input = inputs.reduce((sum, part) => sum + (asNumber(part) ?? 0), 0);
    const tokens = { input, output: asNumber(output) ?? 0 };
    if (tokens.input + tokens.output > 0) this.#usage.set(id ?? this.#usage.size, tokens);
  }
  #act() {
    this.acted = true;
    this.actedSinceAnswer = true;
  }
  get unfinishedTasks() {
    return [...this.#tasks.values()].flatMap(
      ({ text: text2, status: status2 }) => text2 === void 0 || FINISHED.includes(status2) ? [] : [{ text: text2, status: status2 === "in_progress" ? status2 : "pending" }]
    );
  }
  get tokens() {
    if (this.#usage.size === 0) return void 0;
    return [...this.#usage.values()].reduce((sum, { input, output }) => ({
      input: sum.input + input,
      output: sum.output + output
    }));
  }
};
function textOf(content) {
  if (typeof content === "string") return content;
  return asObjects(content).flatMap((block) => asText(block.text) ?? []).join("\n");
}

// hooks/providers/claude_code/transcript.ts
var NOT_TYPED = /^(?:<(?:command|local-command|bash)-[a-z]+>|\[Request interrupted)/;
var SUMMARY_PREAMBLE = /^This session is being continued(?:[^]{0,4000}?\nSummary:|[^\n]*)/;
var SUMMARY_POSTSCRIPT = /\n(?:If you need specific details|Continue the conversation from)[^]*/;
var claudeCodeTranscript = {
  marker: /"type": ?"(?:user|assistant)"/,
  companions(path) {
    const directory = (0, import_node_path.join)(path.replace(/\.jsonl$/, ""), "subagents");
    return listDirectory(directory).filter((name) => name.endsWith(".jsonl")).map((name) => (0, import_node_path.join)(directory, name));
  },
  reader(activity) {
    const calls = /* @__PURE__ */ new Map();
    return (line) => {
      const { message, type } = line;
      if (!isObject(message) || type !== "user" && type !== "assistant") return false;
      for (const block of asObjects(message.content)) {
        if (block.type === "tool_use") calls.set(block.id, block);
        const call = block.type === "tool_result" && calls.get(block.tool_use_id);
        if (call) readToolResult(activity, call, block, asObject(line.toolUseResult));
      }
      if (line.isSidechain) return true;
      if (type === "user") readUser(activity, line, textOf(message.content));
      else readAssistant(activity, line, message);
      return true;
    };
  }
};
function readUser(activity, line, text2) {
  if (line.isCompactSummary) {
    activity.summary = text2.replace(SUMMARY_PREAMBLE, "").replace(SUMMARY_POSTSCRIPT, "");
  } else if (!line.isMeta && !NOT_TYPED.test(text2)) activity.asked(text2);
}
function readAssistant(activity, line, message) {
  if (message.model === "<synthetic>") return;
  activity.answered(textOf(message.content), line.timestamp);
  const usage = asObject(message.usage);
  const inputs = [
    usage.input_tokens,
    usage.cache_creation_input_tokens,
    usage.cache_read_input_tokens
  ];
  activity.used(message.id, message.model, inputs, usage.output_tokens);
}
function readToolResult(activity, call, result, details) {
  const input = asObject(call.input);
  if (result.is_error) {
    const failure = call.name === "Bash" && /^Exit code (\d+)\n?([^]*)/.exec(textOf(result.content));
    if (failure) activity.ran(input.command, Number(failure[1]), failure[2]);
    return;
  }
  switch (call.name) {
    case "Bash":
      return activity.ran(input.command, 0, "");
    case "Write":
    case "Edit":
    case "MultiEdit":
    case "NotebookEdit":
      return activity.edited(input.file_path ?? input.notebook_path);
    case "TodoWrite":
      return activity.planned(input.todos, "content");
    case "TaskCreate": {
      const id = asText(asObject(details.task).id) ?? /#(\d+)/.exec(textOf(result.content))?.[1];
      return activity.task(id ?? call.id, input.subject, "pending");
    }
    case "TaskUpdate":
      return activity.task(input.taskId, input.subject, input.status);
  }
}

// hooks/providers/codex/transcript.ts
var codexTranscript = {
  marker: /"(?:item_completed|token_usage_record|session_meta|compacted|task_started|task_complete|turn_aborted)"|update_plan/,
  reader: (activity) => (line) => {
    const payload = asObject(line.payload);
    switch (payload.type ?? line.type) {
      case "item_completed":
        return readItem(activity, asObject(payload.item), line.timestamp);
      case "token_usage_record": {
        const usage = asObject(payload.usage);
        activity.used(
          payload.response_id,
          payload.model,
          [usage.input_tokens],
          usage.output_tokens
        );
        break;
      }
      case "session_meta":
        activity.headless = payload.source === "exec";
        break;
      case "compacted":
        activity.summary = asText(payload.message)?.replace(SUMMARY_PREAMBLE2, "");
        break;
      case "task_started":
      case "task_complete":
      case "turn_aborted":
        activity.busy = payload.type === "task_started";
        break;
      case "function_call":
        if (payload.name !== "update_plan") break;
        activity.planned(parseObject(asText(payload.arguments) ?? "")?.plan, "step");
        break;
      case "custom_tool_call":
        if (payload.name === "exec") readScriptedPlan(activity, asText(payload.input) ?? "");
        break;
    }
    return false;
  }
};
var SUMMARY_PREAMBLE2 = /^Another language model[^\n]*\n/;
function readItem(activity, item, at) {
  switch (item.type) {
    case "UserMessage":
      activity.asked(textOf(item.content));
      return true;
    case "AgentMessage":
      activity.answered(textOf(item.content), at);
      return true;
    case "FileChange":
      if (item.status !== "completed") return true;
      for (const [path, change] of Object.entries(asObject(item.changes))) {
        activity.edited(path);
        activity.edited(asObject(change).move_path);
      }
      return true;
    case "CommandExecution":
      activity.ran(commandLine(item.command), item.exit_code, item.aggregated_output);
      return true;
    default:
      return false;
  }
}
function commandLine(words) {
  if (!Array.isArray(words)) return words;
  if (words.length === 3 && ["-c", "-lc"].includes(words[1])) return words[2];
  return words.filter((word2) => typeof word2 === "string").join(" ");
}
var PLAN_FIELD = /\b(step|status)["']?\s{0,9}:\s{0,9}(["'`])((?:\\.|(?!\2)[^\\\n]){0,2000})\2/g;
function readScriptedPlan(activity, script) {
  const call = script.lastIndexOf("update_plan(");
  if (call < 0) return;
  const steps = [];
  const statuses = [];
  for (const [, field, , value = ""] of script.slice(call, call + 2e4).matchAll(PLAN_FIELD)) {
    (field === "step" ? steps : statuses).push(value.replace(/\\(["'`\\])/g, "$1"));
  }
  if (steps.length === 0) return;
  activity.planned(steps.map((step, index) => ({ step, status: statuses[index] })), "step");
}

// hooks/providers/copilot/todos.ts
var MAX_QUERY_LENGTH = 5e4;
var TOKEN = /'(?:''|[^'])*'?|\w+|[(),;]/g;
function readTodoStatements(activity, query) {
  if (query.length > MAX_QUERY_LENGTH) return;
  let statement = [];
  for (const token of [...query.match(TOKEN) ?? [], ";"]) {
    if (token !== ";") statement.push(token.startsWith("'") ? token : token.toLowerCase());
    else {
      if (statement.slice(1, 5).includes("todos")) readStatement(activity, statement);
      statement = [];
    }
  }
}
function readStatement(activity, tokens) {
  if (tokens[0] === "insert") {
    const [columns = [], ...rows] = parenthesised(tokens);
    for (const row of rows) {
      const cell = (name) => literal(row[columns.indexOf(name)]);
      activity.task(cell("id") ?? cell("title"), cell("title"), cell("status") ?? "pending");
    }
    return;
  }
  const where = tokens.indexOf("where");
  if (where < 0 || tokens[where + 1] !== "id") return;
  const assigned = (name) => literal(tokens[tokens.slice(0, where).indexOf(name) + 1]);
  const status2 = tokens[0] === "delete" ? "deleted" : assigned("status");
  for (const id of tokens.slice(where).flatMap((token) => literal(token) ?? [])) {
    activity.task(id, assigned("title"), status2);
  }
}
function parenthesised(tokens) {
  const groups = [];
  let depth = 0;
  tokens.forEach((token, index) => {
    if (token === "(" && ++depth === 1) groups.push([]);
    if (depth === 1 && "(,".includes(token)) groups.at(-1)?.push(tokens[index + 1] ?? "");
    if (token === ")") depth--;
  });
  return groups;
}
function literal(token) {
  return token?.startsWith("'") ? token.slice(1, -1).replaceAll("''", "'") : void 0;
}

// hooks/providers/copilot/transcript.ts
var copilotTranscript = {
  marker: /"type": ?"(?:user\.message|assistant\.message|tool\.execution_|session\.|hook\.start)/,
  lags: true,
  reader(activity) {
    const calls = /* @__PURE__ */ new Map();
    return (line) => {
      const data = asObject(line.data);
      const fromSubagent = Boolean(data.parentToolCallId ?? line.agentId);
      switch (line.type) {
        case "user.message":
          activity.flushed = false;
          if (!fromSubagent) activity.asked(data.content);
          return true;
        case "assistant.message":
          if (!fromSubagent) activity.answered(data.content, line.timestamp);
          return true;
        case "tool.execution_start":
          calls.set(data.toolCallId, data);
          return true;
        case "tool.execution_complete":
          readToolResult2(activity, calls.get(data.toolCallId) ?? {}, data);
          return true;
        case "session.usage_record": {
          const usage = asObject(data.usage);
          activity.used(line.id, usage.model, [usage.inputTokens], usage.outputTokens);
          break;
        }
        case "session.compaction_complete":
          activity.summary = asText(data.summaryContent) ?? activity.summary;
          break;
        case "hook.start":
        case "session.shutdown":
          activity.flushed ||= line.type === "session.shutdown" || data.hookType === "sessionEnd";
          break;
      }
      return false;
    };
  }
};
function readToolResult2(activity, call, data) {
  const { command, query } = asObject(call.arguments);
  const output = asText(asObject(data.result).content)?.replace(/<shellId: [^<>]{0,80}>$/, "");
  activity.ran(command, asObject(data.shellExecution).exitCode, output);
  if (data.success === false) return;
  for (const edit of asObjects(data.fileEdits)) activity.edited(edit.path);
  if (call.toolName === "sql") readTodoStatements(activity, asText(query) ?? "");
}

// hooks/providers/gemini/transcript.ts
var SUMMARY_REPLY = "Got it. Thanks for the additional context!";
var geminiTranscript = {
  marker: /"type": ?"(?:user|gemini)"/,
  reader(activity) {
    const seen = /* @__PURE__ */ new Set();
    const isNew = (id) => !seen.has(id) && Boolean(seen.add(id));
    let lastUserText = "";
    return (line) => {
      if (line.type !== "user" && line.type !== "gemini") return false;
      const text2 = withoutHookContext(textOf(line.content));
      if (line.type === "user") {
        lastUserText = text2;
        if (!text2.startsWith("<session_context>") && isNew(text2)) activity.asked(text2);
      } else if (text2 === SUMMARY_REPLY) {
        activity.summary = lastUserText;
        if (activity.prompts.at(-1) === lastUserText) activity.prompts.pop();
      } else {
        activity.answered(text2, line.timestamp);
        const { input, output } = asObject(line.tokens);
        if (line.tokens) activity.used(line.id, line.model, [input], output);
        for (const call of asObjects(line.toolCalls)) {
          if (call.result && isNew(call.id)) readCall(activity, call);
        }
      }
      return "content" in line;
    };
  }
};
function readCall(activity, call) {
  const args = asObject(call.args);
  if (call.name === "run_shell_command") return readShellCall(activity, args.command, call);
  if (call.status !== "success") return;
  if (call.name === "write_file" || call.name === "replace") activity.edited(args.file_path);
  if (call.name === "write_todos") activity.planned(args.todos, "description");
}
function readShellCall(activity, command, call) {
  const { response } = asObject(asObjects(call.result)[0]?.functionResponse);
  const report = asText(asObject(response).output);
  if (report === void 0) return;
  const exit = /\nExit Code: (\d+)(?:\n(?:[A-Z][\w ]+: .*|<\/untrusted_context>)){0,5}$/.exec(
    report
  );
  const output = report.slice(0, exit?.index).replace(/^(?:<untrusted_context>\n)?Output: /, "");
  if (exit) activity.ran(command, Number(exit[1]), output);
  else if (call.status === "success") activity.ran(command, 0, "");
}

// hooks/providers/transcripts.ts
var FORMATS = {
  "claude-code": claudeCodeTranscript,
  codex: codexTranscript,
  gemini: geminiTranscript,
  copilot: copilotTranscript
};
var TAIL_BYTES = 8 << 20;
var COMPANION_TAIL_BYTES = 512 << 10;
var MAX_COMPANIONS = 16;
var FLUSH_WAIT_MS = 400;
var FLUSH_POLL_MS = 40;
var NO_TRANSCRIPT = {
  activity: new Activity(),
  status: "missing",
  truncated: false
};
function readTranscript(source, deadline) {
  const format2 = FORMATS[source.provider];
  const tail = source.path ? tailOf(source.path, TAIL_BYTES) : void 0;
  if (!source.path || !tail?.bytes.length) return NO_TRANSCRIPT;
  const activity = scan(format2, tail, source, deadline);
  for (const path of recentCompanions(format2.companions?.(source.path) ?? [], source.startedAt)) {
    const companion = tailOf(path, COMPANION_TAIL_BYTES);
    if (!companion) continue;
    const { edits } = scan(format2, companion, { ...source, offset: 0 }, deadline);
    for (const edit of edits) activity.edits.add(edit);
  }
  const truncated = tail.offset > 0;
  const inconclusive = truncated && !tail.bytes.subarray(0, TAIL_BYTES / 2).includes("\n");
  const status2 = activity.recognised || inconclusive ? "read" : "unrecognised";
  return { activity, status: status2, truncated };
}
async function readFinalTranscript(source, deadline) {
  const keepMs = Math.max(deadline.remainingMs - FLUSH_WAIT_MS, deadline.remainingMs / 2);
  for (; ; ) {
    const transcript = readTranscript(source, deadline);
    const lags = FORMATS[source.provider].lags && source.path !== void 0;
    if (!lags || transcript.activity.flushed) return transcript;
    if (deadline.remainingMs <= keepMs) return { ...transcript, status: "late" };
    await sleep(FLUSH_POLL_MS);
  }
}
function tailOf(path, maxBytes) {
  try {
    return readTail(path, maxBytes);
  } catch {
    return void 0;
  }
}
function recentCompanions(paths, startedAt) {
  return paths.map((path) => ({ path, at: (0, import_node_fs.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 })).filter(({ at }) => at >= Date.parse(startedAt)).sort((a, b) => b.at - a.at).slice(0, MAX_COMPANIONS).map(({ path }) => path);
}
function readerFrom(format2, activity, earliest) {
  const read2 = format2.reader(activity);
  if (earliest === void 0) return read2;
  const earliestMs = Date.parse(earliest);
  const withheld = new Activity();
  const readWithheld = format2.reader(withheld);
  return (line) => {
    if (Date.parse(asText(line.timestamp) ?? "") >= earliestMs) return read2(line);
    const known = readWithheld(line);
    activity.busy = withheld.busy;
    activity.headless = withheld.headless;
    return known;
  };
}
function scan(format2, tail, { offset, earliest }, deadline) {
  const activity = new Activity();
  const read2 = readerFrom(format2, activity, earliest);
  const take = (bytes) => {
    for (const line of markedLines(bytes, format2.marker)) {
      deadline.check();
      if (read2(line)) activity.recognised = true;
    }
  };
  const boundary = offset - tail.offset > tail.bytes.length ? 0 : Math.max(0, offset - tail.offset);
  take(tail.bytes.subarray(0, boundary));
  activity.beginEpisode();
  take(tail.bytes.subarray(boundary));
  return activity;
}
function* markedLines(bytes, marker) {
  const raw = bytes.toString("latin1");
  const search = new RegExp(marker, "g");
  for (let match = search.exec(raw); match; match = search.exec(raw)) {
    const newline = raw.indexOf("\n", match.index);
    search.lastIndex = newline < 0 ? raw.length : newline;
    const text2 = bytes.toString("utf8", raw.lastIndexOf("\n", match.index) + 1, search.lastIndex);
    const line = parseObject(text2.trim());
    if (line) yield line;
  }
}

// hooks/recording/transcript.ts
function currentTranscript(store, episode, deadline) {
  const source = sourceOf(store, episode);
  return source ? readTranscript(source, deadline) : NO_TRANSCRIPT;
}
async function finalTranscript(store, episode, deadline) {
  const source = sourceOf(store, episode);
  return source ? await readFinalTranscript(source, deadline) : NO_TRANSCRIPT;
}
function sourceOf(store, { opened, transcript }) {
  const { provider, transcriptOffset: offset = 0, at: startedAt } = opened;
  if (!isProvider(provider)) return void 0;
  return { provider, path: transcript, offset, earliest: withheldBefore(store, opened), startedAt };
}

// hooks/recording/close.ts
var TURN_SLACK_MS = 2e3;
async function closeEpisode(hook, budget, limit) {
  const { store, event, project } = hook;
  const context2 = contextOf(hook);
  const found = latestEpisode(store, event) ?? open2(hook, draftFor(hook, void 0, context2));
  const ending = {
    lastSeen: { branch: found.branch, head: found.head },
    worktreeIsGone: [found.worktree, event.cwd].every((path) => !(0, import_node_fs.existsSync)(path ?? project.root)),
    isLate: PROTOCOLS[event.provider].endsLate ?? false
  };
  const { worktree: _worktree, branch: _branch, head: _head, ...withoutGit } = context2;
  const known = ending.worktreeIsGone || ending.isLate ? withoutGit : context2;
  const episode = recordEnd(hook, found, changesTo(found, known), budget);
  if (episode) {
    await runOptionalSteps(hook, episode, ending, budget);
    try {
      if (actionOn(episode, "recovery") === "none") settle(store, episode);
    } finally {
      seal(hook, episode, budget, limit);
    }
  }
  if (outlivesWorktree(hook)) removeSavedLocation(event, hook.env);
}
function recordEnd({ store, event, clock, pid }, episode, changes2, budget) {
  if (actionOn(episode, "end") !== "close") return void 0;
  appendEnd(store, episode, {
    type: "ended",
    at: now(clock),
    outcome: "ended",
    reason: event.reason ? storedExcerpt(event.reason, 100) : null,
    pid,
    budgetMs: budget.totalMs,
    ...changes2
  });
  const current = store.read(episode.id);
  return current?.ended?.pid === pid ? current : void 0;
}
async function runOptionalSteps(hook, episode, ending, budget) {
  const checkpoint = budget.run(
    CHECKPOINT_STEP,
    (deadline) => recordCheckpoint(hook, episode, ending, deadline)
  );
  await budget.run(CONTINUATION_STEP, async (deadline) => {
    await new Promise((resolve2) => setImmediate(resolve2));
    const transcript = await finalTranscript(hook.store, episode, deadline);
    await checkpoint;
    deadline.check();
    hook.store.append(episode, [deriveContinuation(hook, episode, transcript)]);
  });
  await checkpoint;
}
function seal({ store, clock }, episode, budget, limit) {
  store.append(episode, [{
    type: "sealed",
    at: now(clock),
    ms: Math.round(budget.elapsedMs),
    budgetMs: budget.totalMs,
    budgetSetBy: limit.variable ?? limit.source,
    budgetSource: limit.source,
    reserveMs: budget.reserveMs,
    steps: budget.reports.map((report) => ({
      ...report,
      detail: report.detail && storedExcerpt(report.detail, 300)
    }))
  }], { sync: true });
}
async function recordCheckpoint({ store, project: { repository }, env, clock }, episode, { lastSeen, worktreeIsGone, isLate }, deadline) {
  if (worktreeIsGone) throw leftOut("worktree_removed");
  if (repository === void 0) return;
  const branch = readBranch(repository);
  const hasSwitched = branch !== void 0 && lastSeen.branch !== void 0 && branch !== lastSeen.branch;
  const askedMs = Date.parse(episode.prompts.at(-1)?.at ?? episode.opened.at);
  const turnMs = isLate || hasSwitched ? turnOverMs(currentTranscript(store, episode, deadline).activity, askedMs) : Infinity;
  if (hasSwitched && checkedOutMs(repository, branch, askedMs) > turnMs) {
    store.append(episode, [{ type: "moved", at: now(clock), ...lastSeen }]);
    throw leftOut("branch_switched");
  }
  const request = { episode, trigger: "end", untilMs: isLate ? turnMs : Infinity, clock };
  const record = await takeCheckpoint({ repository, env, deadline }, request);
  deadline.check();
  store.append(episode, [record]);
}
function leftOut(code) {
  return new StepFailure(code, LEFT_OUT_BECAUSE[code]);
}
function turnOverMs({ busy, actedSinceAnswer, lastAnswerAt = "" }, askedMs) {
  const answeredMs = Date.parse(lastAnswerAt);
  const isOver = !busy && !actedSinceAnswer && answeredMs >= askedMs;
  return isOver ? answeredMs + TURN_SLACK_MS : Infinity;
}

// hooks/platform/runtime.ts
function currentRuntime() {
  return node_process_default.versions.deno ? "deno" : "node";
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

// hooks/providers/caller.ts
function readEvent(host, payload, system) {
  const caller = PROTOCOLS[host].caller?.(payload, system.env) ?? host;
  return caller === "unsupported" ? void 0 : PROTOCOLS[caller].read(payload, system);
}

// hooks/platform/stdin.ts
function readStdinOnce(buffer, waitMs) {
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
  /** Gives the payload once it is whole. Errors go to the log, so they never quote it. */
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
  const size = await readStdinOnce(buffer, MAX_SILENCE_MS);
  if (size === void 0) throw new Collector().problem;
  const first = buffer.subarray(0, size);
  const whole = parseObject(first.toString());
  if (whole) return whole;
  const collector = new Collector();
  return collector.add(first) ?? streamed(collector);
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
  const system = currentSystem();
  const { env, clock } = system;
  const beganAt = isoTime(clock() - uptimeMs());
  let project;
  const log = (error) => {
    const store = storeForReading(project ?? findProject(".", env), system);
    logProblem(store, { at: now(clock), provider: host, moment, message: errorMessage(error) });
  };
  const giveUp = (error) => {
    try {
      log(error);
    } finally {
      node_process_default.exit(0);
    }
  };
  node_process_default.on("uncaughtException", giveUp);
  try {
    const payload = await readPayload();
    if (!isProvider(host)) throw new Error("the command names an unknown provider");
    const event = hooksAreDisabled(env) ? void 0 : readEvent(host, payload, system);
    if (event) {
      project = findSessionProject(event, env);
      const scope = SCOPES.find((scope2) => scope2 === scopeName) ?? "project";
      await handle({
        ...system,
        project,
        store: storeForWriting(project, system),
        moment,
        host,
        scope,
        via: `${host} ${scope} ${currentRuntime()}`,
        event,
        beganAt,
        elapsedMs: uptimeMs,
        logProblem: log
      });
    }
  } catch (error) {
    if (!hooksAreDisabled(env)) giveUp(error);
  }
  node_process_default.exit(0);
}

// hooks/handlers/session_end.ts
var onSignal = (signal) => void (earlySignal = signal);
var earlySignal;
for (const signal of ["SIGTERM", "SIGHUP", "SIGINT"]) node_process_default.on(signal, () => onSignal(signal));
runHook("end", async (hook) => {
  const limit = endBudget({ ...hook, caller: hook.event.provider, roots: configRoots(hook) });
  const budget = new Budget({ totalMs: limit.ms });
  onSignal = (signal) => void budget.terminate(`the hook got ${signal}`);
  if (earlySignal) onSignal(earlySignal);
  await closeEpisode(hook, budget, limit);
});
function configRoots({ event, project: { root, repository } }) {
  const main = repository ? mainCheckout(repository) : root;
  return [.../* @__PURE__ */ new Set([event.projectDir ?? event.cwd ?? root, root, main])];
}
