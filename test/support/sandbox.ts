import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import process from "node:process";
import { test } from "node:test";
import type { Finding } from "../../hooks/doctor/finding.ts";
import type { EpisodeDetail, EpisodeSummary, Provider, Runtime } from "../../mod.ts";
import { assert } from "./assert.ts";
import { copyInstallation, needsRealInstall, reallyInstall } from "./installation.ts";
import { DIST, ROOT } from "./paths.ts";
import {
  isRunning,
  type Launch,
  pidsIn,
  type Result,
  run,
  type Running,
  start,
  until,
} from "./processes.ts";
import { RepositoryCopy } from "./repository_copy.ts";
import { Session, type SessionOptions } from "./session.ts";
import { EXECUTABLES, OWN_RUNTIME } from "./tools.ts";
import { callWarm } from "./warm.ts";

export { DIST, EXECUTABLES, OWN_RUNTIME, ROOT };
export const RUNTIMES: Runtime[] = ["node", "deno"];

/** Git does no upkeep, and spends no time on compressing the bundles that each sandbox commits. */
const GIT_CONFIG = `[user]
name = test
email = test@example.invalid
[gc]
auto = 0
[maintenance]
auto = false
[core]
looseCompression = 0
`;

/** The repositories that most tests begin with. To copy one is quicker than to run git. */
const startingPoints = new Map<string, RepositoryCopy>();

export interface SandboxOptions {
  runtime?: Runtime;
  /** Hooks and commands are called in a warm process where they can be. Default: if no runtime is named. */
  warm?: boolean;
  /** The repository's directory name. */
  name?: string;
  /** Default: a repository with one commit. */
  git?: "empty" | "none";
  /** Where to put it all. */
  parent?: string;
  /** Programs to use in place of the usual ones. */
  programs?: Partial<Record<Runtime | "git", string>>;
}

export type Overrides = Partial<Launch> & { dist?: string };

interface HangingGit {
  env: { PATH: string };
  /** All that it has started. */
  pids(): number[];
  /** Fails unless they have all been killed. A kill takes a moment; left alone they take a minute. */
  gone(): Promise<void>;
}

/** A scratch repository and home, with an environment built from nothing. */
export class Sandbox {
  readonly base: string;
  readonly home: string;
  readonly runtime: Runtime;
  readonly env: Record<string, string>;
  repo: string;
  #startingPoint: { name: string; copy: RepositoryCopy } | undefined;
  readonly #isWarm: boolean;
  readonly #children: Running[] = [];
  readonly #programs: Record<Runtime | "git", string>;

  constructor(
    { runtime, warm = !runtime, name = "repo", git, parent = tmpdir(), programs }: SandboxOptions =
      {},
  ) {
    this.runtime = runtime ?? OWN_RUNTIME;
    this.#isWarm = warm && !programs && OWN_RUNTIME === "node";
    this.#programs = { ...EXECUTABLES, git: "/usr/bin/git", ...programs };
    this.base = fs.realpathSync(fs.mkdtempSync(join(parent, "capture-test-")));
    this.home = join(this.base, "home");
    this.repo = join(this.base, name);
    const [bin, tmp] = [join(this.base, "bin"), join(this.base, "tmp")];
    for (const directory of [this.home, this.repo, bin, tmp]) fs.mkdirSync(directory);
    for (const [each, path] of Object.entries({ ...EXECUTABLES, ...programs })) {
      fs.symlinkSync(path, join(bin, each));
    }
    this.env = {
      HOME: this.home,
      TMPDIR: tmp,
      PATH: `${bin}:/usr/bin:/bin`,
      LANG: "C.UTF-8",
      GIT_CONFIG_NOSYSTEM: "1",
      DENO_NO_UPDATE_CHECK: "1",
    };
    this.write("../home/.gitconfig", GIT_CONFIG);
    if (git === "none") return;
    this.#reach(`${this.#programs.git} ${git}`, () => {
      this.git("init", "--quiet", "--initial-branch=main");
      if (git !== "empty") this.#commit("Begin", { "README.md": "old\n" });
    });
  }

  /** Runs git for the first sandbox that reaches a starting point, and copies that for the others. */
  #reach(name: string, runGit: () => void): void {
    name += this.read("../home/.gitconfig");
    let copy = startingPoints.get(name);
    if (copy) copy.writeTo(this.repo);
    else {
      runGit();
      startingPoints.set(name, copy = new RepositoryCopy(this.repo));
    }
    this.#startingPoint = { name, copy };
  }

  get store(): string {
    return join(this.repo, ".git", "capture");
  }

  path(name: string): string {
    return resolve(this.repo, name);
  }

  read(name: string): string {
    return fs.readFileSync(this.path(name), "utf8");
  }

  has(name: string): boolean {
    return fs.existsSync(this.path(name));
  }

  write(name: string, content: string | Uint8Array, mode?: number): string {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content, { mode });
    return this.path(name);
  }

  remove(name: string): void {
    fs.rmSync(this.path(name), { recursive: true });
  }

  // deno-lint-ignore no-explicit-any
  editJson(name: string, edit: (value: any) => unknown): void {
    const value = JSON.parse(this.read(name));
    edit(value);
    this.write(name, JSON.stringify(value, null, 2) + "\n");
  }

  /** Every file under `directory`, with its contents. */
  snapshot(directory = "."): Record<string, string> {
    const names = fs.readdirSync(this.path(directory), { recursive: true, encoding: "utf8" })
      .sort();
    const files = names.filter((name) => fs.lstatSync(this.path(join(directory, name))).isFile());
    return Object.fromEntries(files.map((name) => [name, this.read(join(directory, name))]));
  }

  launch({ cwd = this.repo, env, dist: _dist, ...rest }: Overrides = {}): Launch {
    return { cwd, env: { ...this.env, ...env }, ...rest };
  }

  run(command: string[], overrides?: Overrides): Result {
    return run(command, this.launch(overrides));
  }

  /** The process is killed with the sandbox, if it is still running then. */
  start(command: string[], overrides?: Overrides): Running {
    const running = start(command, this.launch(overrides));
    this.#children.push(running);
    return running;
  }

  /** Calls the library in this process, with the sandbox's environment in place of the real one. */
  within<T>(call: () => T): T {
    const real = process.env;
    process.env = { ...this.env };
    try {
      return call();
    } finally {
      process.env = real;
    }
  }

  git(...args: string[]): string {
    return succeeded(this.run([this.#programs.git, ...args])).stdout.trim();
  }

  /** Moves HEAD, as if a minute from now. */
  gitLater(...args: string[]): void {
    const later = new Date(Date.now() + 60_000);
    succeeded(
      this.run([this.#programs.git, ...args], { env: { GIT_COMMITTER_DATE: later.toISOString() } }),
    );
    fs.utimesSync(this.path(".git/HEAD"), later, later);
  }

  commit(subject: string, files?: Record<string, string>): string {
    this.#commit(subject, files);
    return this.git("rev-parse", "HEAD");
  }

  #commit(subject: string, files: Record<string, string> = {}): void {
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message", subject);
  }

  cli(args: string[], dist = DIST): string[] {
    const flags = this.runtime === "deno" ? ["run", "--no-config", "-A"] : [];
    return [this.#programs[this.runtime], ...flags, join(dist, "capture.cjs"), ...args];
  }

  capture(args: string[], overrides?: Overrides): Result {
    const script = join(overrides?.dist ?? DIST, "capture.cjs");
    return this.callWarm(script, args, overrides) ??
      this.run(this.cli(args, overrides?.dist), overrides);
  }

  /** Calls a bundle in a warm process, unless the test has taken a runtime away or put in its own. */
  callWarm(script: string, args: string[], overrides?: Overrides): Result | undefined {
    const launch = this.launch(overrides);
    const finds = (runtime: Runtime) => {
      const paths = launch.env.PATH?.split(":").map((folder) => join(folder, runtime));
      const found = paths?.find((path) => fs.existsSync(path));
      return found && fs.realpathSync(found) === EXECUTABLES[runtime];
    };
    if (!this.#isWarm || !RUNTIMES.every(finds)) return undefined;
    return callWarm(this.runtime, [script, ...args], launch, args.includes("install"));
  }

  /** Runs a command that must succeed, and gives what it printed. */
  ok(...args: string[]): string {
    return succeeded(this.capture(args)).stdout;
  }

  /** Installs, and commits the result so that it is no part of any session's work. */
  install(...providers: Provider[]): this {
    if (providers.length === 0) providers = ["claude-code"];
    const from = this.#startingPoint?.copy.matches(this.repo) && this.#startingPoint.name;
    if (needsRealInstall(this, providers)) reallyInstall(this, providers);
    else copyInstallation(this, providers, () => new Sandbox({ runtime: this.runtime }));
    if (!this.has(".git/refs/heads/main")) return this;
    const commit = () => this.#commit("Install hooks");
    if (from) this.#reach(`${from} ${this.runtime} ${providers}`, commit);
    else commit();
    return this;
  }

  /** Leaves the trunk, on which only unfinished work is handed over. */
  onBranch(name = "work"): this {
    this.git("switch", "--quiet", "--create", name);
    return this;
  }

  log(...args: string[]): EpisodeSummary[] {
    return JSON.parse(this.ok("log", "--all", "--json", ...args));
  }

  show(id = "last"): EpisodeDetail {
    return JSON.parse(this.ok("show", id, "--json"));
  }

  doctor(overrides?: Overrides): Finding[] {
    return JSON.parse(this.capture(["doctor", "--json"], overrides).stdout).findings;
  }

  session(options?: SessionOptions): Session {
    return new Session(this, options);
  }

  journal(id: string): string {
    return join(this.store, "episodes", `${id}.jsonl`);
  }

  /** Moves everything in the store back in time. */
  age(ms: number): void {
    for (const [name, text] of Object.entries(this.snapshot(this.store))) {
      if (name.startsWith("sync/git/")) continue;
      const earlier = (time: string) => new Date(Date.parse(time) - ms).toISOString();
      this.write(join(this.store, name), text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, earlier));
    }
  }

  /**
   * A PATH whose `git` never answers. A real client runs git too, and is spared with
   * `onlyForHooks`: only our calls name the work tree.
   */
  hangingGit({ onlyForHooks = false } = {}): HangingGit {
    const list = join(this.base, "hanging-pids");
    const spare = onlyForHooks
      ? `case "$*" in *--work-tree=*) ;; *) exec /usr/bin/git "$@" ;; esac\n`
      : "";
    const git = this.write(
      "../hanging/git",
      `#!/bin/sh\n${spare}sleep 60 &\nprintf '%s\\n' $$ $! >> '${list}'\nwait\n`,
      0o755,
    );
    return {
      env: { PATH: `${dirname(git)}:${this.env.PATH}` },
      pids: () => pidsIn(list),
      gone: () => until("git is gone", () => !pidsIn(list).some(isRunning), 10_000),
    };
  }

  async dispose(): Promise<void> {
    for (const { child } of this.#children) child.kill("SIGKILL");
    await Promise.all(this.#children.map(({ done }) => done));
    fs.rmSync(this.base, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function succeeded(result: Result): Result {
  assert.equal(result.status, 0, `${result.stdout}\n${result.stderr}`);
  return result;
}

export async function inSandbox<T>(
  options: SandboxOptions,
  body: (box: Sandbox) => T | Promise<T>,
): Promise<T> {
  const box = new Sandbox(options);
  try {
    return await body(box);
  } finally {
    await box.dispose();
  }
}

/** A test that gets a sandbox of its own. */
export function scenario(
  name: string,
  body: (box: Sandbox) => unknown,
  options: SandboxOptions = {},
): void {
  test(name, () => inSandbox(options, async (box) => void await body(box)));
}

/** A test for which the runtime can matter. One about how a process starts or ends needs `COLD`. */
export function scenarioOnBoth(
  name: string,
  body: (box: Sandbox) => unknown,
  options: SandboxOptions = {},
): void {
  for (const runtime of RUNTIMES) {
    scenario(`${runtime}: ${name}`, body, { warm: true, ...options, runtime });
  }
}

/** Every hook and command is a process of its own, launched as it was installed. */
export const COLD: SandboxOptions = { warm: false };

/** A sandbox's failures as `step:kind`. */
export function failureKinds({ failures }: EpisodeSummary): string[] {
  return failures.map(({ step, kind }) => `${step}:${kind}`);
}
