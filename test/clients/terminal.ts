// Drives a client's interactive mode, in a tmux server that belongs to the sandbox.

import { join } from "node:path";
import type { Provider } from "../../mod.ts";
import { sleep } from "../support/processes.ts";
import { type Sandbox, succeeded } from "../support/sandbox.ts";
import { prepareClient, type Visit } from "./clients.ts";

const PATIENCE_MS = 60_000;
/** A client takes keys that come faster than this for a paste. */
const KEY_PAUSE_MS = 700;

/** Each client's further arguments, and what it shows once it takes input. */
const INTERACTIVE: Record<Provider, { args: string[]; ready: string }> = {
  "claude-code": { args: [], ready: "for agents" },
  codex: { args: ["--dangerously-bypass-hook-trust"], ready: "GPT-6.2-Sol default" },
  gemini: { args: [], ready: "Type your message" },
  copilot: { args: [], ready: "/ commands" },
};

export interface Terminal {
  /** Waits until the screen shows `text`. */
  sees(text: string | RegExp): Promise<void>;
  seesNo(text: string): Promise<void>;
  press(...keys: string[]): Promise<void>;
  /** Types a line, and sends it. */
  say(line: string): Promise<void>;
}

/** Starts a client, lets `person` use it, and quits it. */
export async function atTerminal(
  box: Sandbox,
  provider: Provider,
  visit: Visit,
  person: (terminal: Terminal) => Promise<void>,
): Promise<void> {
  const { model, cwd, env, command } = await prepareClient(box, provider, visit);
  const { args, ready } = INTERACTIVE[provider];
  const server = ["tmux", "-f", "/dev/null", "-S", join(box.base, "tmux")];
  const tmux = (...args: string[]) => box.run([...server, ...args], { cwd, env });
  const screen = () => tmux("capture-pane", "-p").stdout;
  const waitFor = async (what: string, holds: () => boolean) => {
    for (const giveUpAt = Date.now() + PATIENCE_MS; !holds(); await sleep(100)) {
      if (Date.now() > giveUpAt) throw new Error(`Gave up waiting for ${what} on:\n${screen()}`);
    }
  };
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      await sleep(KEY_PAUSE_MS);
      tmux("send-keys", key);
    }
  };

  const terminal: Terminal = {
    sees: (text) =>
      waitFor(
        `${text}`,
        () => typeof text === "string" ? screen().includes(text) : text.test(screen()),
      ),
    seesNo: (text) => waitFor(`${text} to go`, () => !screen().includes(text)),
    press,
    async say(line) {
      await sleep(KEY_PAUSE_MS);
      tmux("send-keys", "-l", "--", line);
      await terminal.sees(line);
      await press("Enter");
    },
  };

  const client = ["env", "TERM=xterm-256color", ...command, ...args];
  succeeded(tmux("new-session", "-d", "-x", "160", "-y", "50", ...client));
  try {
    await terminal.sees(ready);
    await person(terminal);
    await terminal.say("/exit");
    await waitFor("the client to quit", () => tmux("has-session").status !== 0);
  } finally {
    tmux("kill-server");
    model.close();
  }
}
