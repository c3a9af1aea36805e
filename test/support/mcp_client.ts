import { join } from "node:path";
import { createInterface } from "node:readline";
import { LAUNCHERS } from "../../hooks/platform/runtime.ts";
import type { Running } from "./processes.ts";
import { DIST, type Overrides, type Sandbox } from "./sandbox.ts";

// deno-lint-ignore no-explicit-any
type Reply = { id: number; result?: any; error?: { message: string } };

export const OPENING = {
  protocolVersion: "2025-06-18",
  capabilities: {},
  clientInfo: { name: "test", version: "1" },
};

export function serverCommand({ runtime }: Sandbox): string[] {
  return [...LAUNCHERS[runtime].split(" "), join(DIST, "capture-mcp.cjs")];
}

/** Plays an MCP client. Any line of output that is not JSON fails the test. */
export class McpClient {
  readonly server: Running;
  readonly #waiting: ((reply: Reply) => void)[] = [];

  private constructor(server: Running) {
    this.server = server;
    createInterface({ input: server.child.stdout! }).on("line", (line) => {
      const reply: Reply = JSON.parse(line);
      this.#waiting[reply.id]?.(reply);
    });
  }

  static async start(box: Sandbox, overrides?: Overrides, command = serverCommand(box)) {
    const client = new McpClient(box.start(command, { ...overrides, input: null }));
    await client.request("initialize", OPENING);
    client.write(JSON.stringify({ jsonrpc: "2.0", method: "notifications/initialized" }));
    return client;
  }

  write(line: string): void {
    this.server.child.stdin?.write(`${line}\n`);
  }

  request(method: string, params?: object): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const id = this.#waiting.push(resolve) - 1;
      this.server.done.then(({ stderr }) => reject(new Error(`The server exited: ${stderr}`)));
      this.write(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
    });
  }

  /** Calls a tool that must succeed, and gives its text. */
  async call(name: string, input: object = {}, meta?: object): Promise<string> {
    const reply = await this.request("tools/call", { name, arguments: input, _meta: meta });
    if (reply.error || reply.result.isError) throw new Error(JSON.stringify(reply));
    return reply.result.content[0].text;
  }

  /** Calls a tool that must fail, and gives the reason. */
  async refusal(name: string, input: unknown): Promise<string> {
    const { result, error } = await this.request("tools/call", { name, arguments: input });
    if (!error && !result.isError) throw new Error(`It succeeded: ${JSON.stringify(result)}`);
    return error?.message ?? result.content[0].text;
  }
}
