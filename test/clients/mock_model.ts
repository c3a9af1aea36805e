import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Provider } from "../../mod.ts";
import type { TaskStatus } from "../support/transcripts.ts";
import { WIRES } from "./wires.ts";

/** What the model does with one request. */
export type Move =
  | { answer: string }
  | { write: string }
  | { run: string }
  | { plan: Record<string, TaskStatus> }
  | { stall: true };

export const SIDE_ANSWER = "<summary>The mock's summary of the work so far.</summary>";

/** A model on loopback that plays `moves` in order, and then only answers. */
export class MockModel {
  /** The bodies of the requests that were part of the conversation. */
  readonly requests: string[] = [];
  stalled = false;
  readonly #server: Server;

  constructor(provider: Provider, cwd: string, moves: Move[]) {
    const wire = WIRES[provider];
    const script = [...moves];
    this.#server = createServer(async (request, response) => {
      const url = request.url ?? "";
      const body = await json(request).catch(() => ({})) as Record<string, unknown>;
      if (!wire.endpoint.test(url)) return void response.writeHead(404).end("{}");
      const isTurn = wire.isTurn(url, body);
      if (isTurn) this.requests.push(JSON.stringify(body));
      const move = isTurn ? script.shift() ?? { answer: "Done." } : { answer: SIDE_ANSWER };
      if ("stall" in move) return void (this.stalled = true);
      const reply = wire.reply(move, { url, body, cwd });
      const streamed = Array.isArray(reply);
      response.writeHead(200, {
        "content-type": streamed ? "text/event-stream" : "application/json",
      });
      response.end(streamed ? reply.map(serverSentEvent).join("") : JSON.stringify(reply));
    });
  }

  async listen(): Promise<string> {
    await new Promise<void>((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}

function serverSentEvent(event: string | { type?: string }): string {
  if (typeof event === "string") return `data: ${event}\n\n`;
  return `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
}
