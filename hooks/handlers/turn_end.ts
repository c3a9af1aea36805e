import { endTurn } from "../recording/turn_end.ts";
import { defineHook } from "./runner.ts";

// It prints nothing, since any output could make the client take another turn.
export const handle = defineHook("turn", (hook) => endTurn(hook, hook.newBudget()));
