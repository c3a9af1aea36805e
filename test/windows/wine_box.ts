// Runs Node for Windows under Wine, on the files of a sandbox. .ci/windows sets the variables.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import type { Moment, Scope } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { type Result, until } from "../support/processes.ts";
import { DIST, inSandbox, ROOT, type Sandbox, succeeded } from "../support/sandbox.ts";
import type { Fields, Session } from "../support/session.ts";
import { entryOf, required } from "./entries.ts";

export const PREFIX = required("WINEPREFIX");
export const NODE_FOLDER = required("WINDOWS_NODE");

const BUNDLES: Record<Moment, string> = {
  start: "capture-session-start.cjs",
  prompt: "capture-prompt.cjs",
  turn: "capture-turn-end.cjs",
  compact: "capture-pre-compact.cjs",
  end: "capture-session-end.cjs",
};

export interface Step {
  /** A line for cmd, or a program and its arguments. */
  command: string | string[];
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
  /** Gets the client's pid. */
  pidVariable?: string;
}

export interface Client {
  pid: number;
  results: Result[];
  kill(): Promise<void>;
}

/** Wine shows the whole file system as drive Z. */
export function onWindows(path: string): string {
  return `Z:${path.replaceAll("/", "\\")}`;
}

export const NODE = onWindows(join(NODE_FOLDER, "node.exe"));

export class WineBox {
  readonly box: Sandbox;
  readonly env: Record<string, string>;
  readonly #clients: (() => Promise<void>)[] = [];

  constructor(box: Sandbox) {
    this.box = box;
    this.env = {
      // Windows spells it so.
      Path: `${onWindows(box.path("../programs"))};"${onWindows(NODE_FOLDER)}"`,
      PATHEXT: ".COM;.EXE;.BAT;.CMD",
      SystemRoot: "C:\\windows",
      USERPROFILE: onWindows(box.home),
      TEMP: onWindows(box.env.TMPDIR),
      NODE_OPTIONS: `--require "Z:${join(ROOT, "test/windows/listing_stand_in.cjs")}"`,
    };
  }

  /** Runs `steps` as the children of one Windows process, which may hold a file open meanwhile. */
  async client(steps: Step[], options: { stays?: boolean; holds?: string } = {}): Promise<Client> {
    const { box } = this;
    const job = box.write(
      `../jobs/${this.#clients.length}`,
      JSON.stringify({
        ...options,
        steps: steps.map(({ cwd = onWindows(box.repo), env, ...step }) => ({
          ...step,
          cwd,
          env: { ...this.env, ...env },
        })),
      }),
    );
    // Node under Wine cannot write to a pipe of Linux's.
    const log = openSync(`${job}.log`, "w");
    const script = onWindows(join(ROOT, "test/windows/client.mjs"));
    // Debian's Wine may look for its running server under TMPDIR.
    const { PATH, HOME, TMPDIR, LANG, WINEDEBUG, WINEDLLOVERRIDES } = process.env;
    const child = spawn(required("WINE"), [NODE, script, onWindows(job)], {
      env: { PATH, HOME, TMPDIR, LANG, WINEDEBUG, WINEDLLOVERRIDES, WINEPREFIX: PREFIX },
      stdio: ["ignore", log, log],
    });
    closeSync(log);
    const exit = once(child, "exit");
    const kill = async () => void await Promise.all([child.kill("SIGKILL"), exit]);
    this.#clients.push(kill);
    const isDone = () => box.has(`${job}.out`);
    await until("the client has run", () => isDone() || child.exitCode !== null, 120_000);
    assert.ok(isDone(), box.read(`${job}.log`));
    if (!options.stays) await exit;
    return { ...JSON.parse(box.read(`${job}.out`)), kill };
  }

  async run(...steps: Step[]): Promise<Result[]> {
    return (await this.client(steps)).results;
  }

  /** Runs steps that must succeed, and gives what each printed. */
  async ok(...steps: Step[]): Promise<string[]> {
    return (await this.run(...steps)).map((result) => succeeded(result).stdout);
  }

  capture(...args: string[]): Step {
    return { command: [NODE, onWindows(join(DIST, "capture.cjs")), ...args] };
  }

  /**
   * Wine has no PowerShell, so cmd is the short-lived shell. It runs Codex's command as installed,
   * and for the other clients the bundle.
   */
  hook(session: Session, moment: Moment, fields: Fields = {}, scope: Scope = "project"): Step {
    const { provider } = session;
    const cwd = onWindows(session.cwd);
    const paths = { cwd, transcript_path: onWindows(session.transcript) };
    return {
      command: provider === "codex"
        ? entryOf(this.box, provider, moment, scope).commandWindows
        : `node .capture/${BUNDLES[moment]} ${provider}`,
      cwd,
      input: session.payload(moment, { ...paths, ...fields }),
      ...(provider === "claude-code" &&
        { env: { CLAUDE_PROJECT_DIR: cwd }, pidVariable: "CLAUDE_PID" }),
    };
  }

  async dispose(): Promise<void> {
    await Promise.all(this.#clients.map((kill) => kill()));
  }
}

export function underWine(name: string, body: (wine: WineBox, box: Sandbox) => Promise<void>) {
  test(name, () =>
    inSandbox({ name: "my žluť (it's) [x]" }, async (box) => {
      const wine = new WineBox(box);
      try {
        await body(wine, box);
      } finally {
        await wine.dispose();
      }
    }));
}
