import type { Store } from "./store.js";
export interface HookProblem {
    at: string;
    provider: string;
    moment: string;
    message: string;
}
/** Gives the paths of the log and of its older part, for a person who wants to read or clear them. */
export declare function hookLogFiles({ directory }: Store): {
    current: string;
    older: string;
};
/** Never throws, since a hook has nowhere else to report. `doctor` tests the store for itself. */
export declare function logProblem(store: Store, problem: HookProblem): void;
/** Reads the logged problems, oldest first. */
export declare function readProblems(store: Store): HookProblem[];
