import type { Origin } from "../../../hooks/recall/views.ts";
import type { Sandbox } from "../../support/sandbox.ts";

export const origins = (box: Sandbox, ...args: string[]): Origin[] =>
  JSON.parse(box.ok("why", "--json", ...args));

/** Each origin as its certainty, followed by the requests of its turns. */
export const why = (box: Sandbox, ...args: string[]) =>
  origins(box, ...args).map((
    { certainty, turns },
  ) => [certainty, ...turns.map(({ asked }) => asked)]);
