import { Budget } from "../budget/budget.ts";
import { tableBudgetMs } from "../recording/hook_run.ts";
import { endTurn } from "../recording/turn_end.ts";
import { runHook } from "./runner.ts";

// It prints nothing, since any output could make the client take another turn.
runHook("turn", (hook) => endTurn(hook, new Budget({ totalMs: tableBudgetMs(hook) })));
