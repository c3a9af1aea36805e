// Clones of one bare remote, each on a machine of its own: a sandbox with its own home.

import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { firstEpisodeId } from "../../hooks/episode/ids.ts";
import type { Provider } from "../../mod.ts";
import { type Running, until } from "./processes.ts";
import { EXECUTABLES, ROOT, RUNTIMES, Sandbox, type SandboxOptions, succeeded } from "./sandbox.ts";

export const OWN_ADDRESS = "test@example.invalid";
export const TEAMMATE = "teammate@example.invalid";

export interface TeamOptions extends Pick<SandboxOptions, "runtime" | "warm" | "programs"> {
  providers?: Provider[];
}

export class Team {
  /** The clone that made the remote. It has the hooks, and has committed and pushed them. */
  readonly first: Sandbox;
  readonly remote: string;
  readonly #boxes: Sandbox[] = [];
  readonly #options: SandboxOptions;

  constructor({ providers = [], ...options }: TeamOptions = {}) {
    this.#options = options;
    this.first = this.#add({}).install(...providers);
    this.remote = this.addRemote("origin");
    this.first.git("push", "--quiet", "--set-upstream", "origin", "main");
  }

  /** Makes an empty bare repository, and adds it to the first clone. */
  addRemote(name: string): string {
    const path = join(this.first.base, `${name}.git`);
    this.first.git("init", "--quiet", "--bare", "--initial-branch=main", path);
    this.first.git("remote", "add", name, path);
    return path;
  }

  clone(
    { email, url = this.remote, depth, ...options }: SandboxOptions & {
      email?: string;
      url?: string;
      depth?: number;
    } = {},
  ): Sandbox {
    const box = this.#add({ ...options, git: "none" });
    box.git("clone", "--quiet", "--no-local", ...depth ? [`--depth=${depth}`] : [], url, ".");
    if (email) box.git("config", "user.email", email);
    return box;
  }

  /** Makes another clone on the machine of `box`, with its home. */
  cloneBeside(box: Sandbox): Sandbox {
    const clone = this.clone();
    clone.env.HOME = box.env.HOME;
    return clone;
  }

  /** Serves the remote over HTTP, until the process is killed or the team disposed of. */
  async serve(): Promise<Running & { url: string }> {
    const script = join(ROOT, "test/support/git_server.ts");
    const server = this.first.start([
      EXECUTABLES.deno,
      "run",
      "--no-config",
      "-A",
      script,
      this.first.base,
    ]);
    const [port] = await once(server.child.stdout!, "data");
    return { ...server, url: `http://127.0.0.1:${/\d{4,}/.exec(port)}/origin.git` };
  }

  onRemote(...args: string[]): string {
    return this.first.git(`--git-dir=${this.remote}`, ...args);
  }

  /** Runs a shell script on the remote for each update of one of capture's refs, which it may refuse. */
  onUpdate(script: string): void {
    const text = `#!/bin/sh\ncase $1 in refs/capture/*) ;; *) exit 0 ;; esac\n${script}\n`;
    this.first.write(`${this.remote}/hooks/update`, text, 0o755);
  }

  refs(): string[] {
    return this.onRemote("for-each-ref", "--format=%(refname)", "refs/capture").match(/.+/g) ?? [];
  }

  /** Every name and text that capture's refs on a remote lead to, in any of their commits. */
  reachable(remote = this.remote): string {
    const script = `git rev-list --objects --glob='refs/capture/*' > "$TMPDIR/objects"
      cat "$TMPDIR/objects"; cut -d ' ' -f 1 "$TMPDIR/objects" | git cat-file --batch`;
    return succeeded(this.first.run(["sh", "-ec", script], { cwd: remote })).stdout;
  }

  /** Gives the files of a ref on the remote. */
  files(ref: string): Record<string, string> {
    const paths = this.onRemote("ls-tree", "-r", "--name-only", ref).match(/.+/g) ?? [];
    return Object.fromEntries(paths.map((path) => [path, this.onRemote("show", `${ref}:${path}`)]));
  }

  /** Writes a ref on the remote as anyone could who may push there. */
  forge(
    ref: string,
    files: Record<string, string>,
    { email = OWN_ADDRESS, subject = "capture format 1" } = {},
  ): void {
    const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
    const input =
      `reset ${ref}\ncommit ${ref}\ncommitter capture <${email}> 1700000000 +0000\n${
        data(subject)
      }` +
      Object.entries(files).map(([path, text]) =>
        `M 100644 inline ${JSON.stringify(path)}\n${data(text)}`
      ).join("");
    succeeded(
      this.first.run(["git", "fast-import", "--quiet", "--force"], { cwd: this.remote, input }),
    );
  }

  async dispose(): Promise<void> {
    for (const box of this.#boxes.reverse()) await box.dispose();
  }

  #add(options: SandboxOptions): Sandbox {
    const box = new Sandbox({ ...this.#options, ...options });
    this.#boxes.push(box);
    return box;
  }
}

export async function inTeam<T>(
  options: TeamOptions,
  body: (team: Team) => T | Promise<T>,
): Promise<T> {
  const team = new Team(options);
  try {
    return await body(team);
  } finally {
    await team.dispose();
  }
}

export function teamScenario(
  name: string,
  body: (team: Team) => unknown,
  options: TeamOptions = {},
): void {
  test(name, () => inTeam(options, async (team) => void await body(team)));
}

export function teamScenarioOnBoth(name: string, body: (team: Team) => unknown): void {
  for (const runtime of RUNTIMES) {
    teamScenario(`${runtime}: ${name}`, body, { runtime, warm: true });
  }
}

export function push(box: Sandbox, ...args: string[]) {
  return JSON.parse(box.ok("push", "--yes", "--json", ...args));
}

export function pull(box: Sandbox, ...args: string[]) {
  return JSON.parse(box.ok("pull", "--json", ...args));
}

/** Plays a session of real work on `topic`, and gives its episode's id. */
export function work(box: Sandbox, topic: string): string {
  const session = box.session();
  session.turn(`Please implement the ${topic} feature`, {
    write: `${topic}.ts`,
    text: `export const ${topic} = "written for ${topic}";\n`,
  }, {
    answer: `The ${topic} feature is half done. Next, add its tests.`,
  });
  session.end();
  return firstEpisodeId({ provider: session.provider, session: session.id });
}

export function withSync(box: Sandbox): Sandbox {
  box.ok("install", "--sync", "--yes");
  return box;
}

/** Runs git, and waits for what its hook may have left running. */
export async function plainGit(box: Sandbox, verb: string, ...args: string[]) {
  const result = box.run(["git", verb, "--quiet", ...args]);
  await pushesDone(box);
  return result;
}

/** Waits for the pushes and pulls that git's hook may have left running. */
export function pushesDone(box: Sandbox): Promise<void> {
  return until(
    "the push is over",
    () => !box.run(["ps", "-eww", "-o", "args="]).stdout.includes(`--wait -C ${box.repo} `),
  );
}

export function noteTexts(box: Sandbox): string[] {
  return JSON.parse(box.ok("notes", "--json")).map(({ text }: { text: string }) => text);
}

/** All the text in a clone's store, with that of every object in its cache of the remotes. */
export function storedText(box: Sandbox): string {
  const cache = join(box.store, "sync/git");
  return [
    ...box.has(box.store) ? Object.values(box.snapshot(box.store)) : [],
    box.has(cache) ? objectsIn(box, cache) : "",
  ].join("\n");
}

/** The text of all of a repository's objects, reachable or not. */
export function objectsIn(box: Sandbox, gitDir: string): string {
  return box.git(`--git-dir=${gitDir}`, "cat-file", "--batch", "--batch-all-objects");
}
