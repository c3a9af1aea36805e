import { type Checked } from "../../support/shape.js";
/** Something that the person wrote or chose. */
export type Saying = Checked<typeof isSaying>;
export declare const isSaying: import("../../support/shape.js").Check<{
    kind: "choice" | "feedback" | "interjection" | "request";
    text: string;
    question?: string | undefined;
    isLasting?: boolean | undefined;
}>;
/** `refused` is an error of the model's service. `unknown` is a prompt that the transcript lacks. */
export type TurnOutcome = "answered" | "interrupted" | "refused" | "unanswered" | "unknown";
export type Plan = Checked<typeof isPlan>;
export declare const isPlan: import("../../support/shape.js").Check<{
    text: string;
    approved: boolean;
}>;
/** What one program of a command checks. */
export type Check = Checked<typeof isCheck>;
declare const isCheck: import("../../support/shape.js").Check<{
    kind: "all" | "build" | "format" | "lint" | "test" | "types";
    language?: string | undefined;
    scope: string[];
}>;
export type Edit = Checked<typeof isEdit>;
declare const isEdit: import("../../support/shape.js").Check<{
    at: string;
    bySubagent?: boolean | undefined;
    kind: "edit";
    path: string;
    fingerprints?: string | undefined;
}>;
/** A command. The fields after `ids` are worked out when it is stored, from all of its text. */
export type Run = Checked<typeof isRun>;
declare const isRun: import("../../support/shape.js").Check<{
    at: string;
    bySubagent?: boolean | undefined;
    kind: "run";
    command: string;
    state: "finished" | "running";
    exitCode?: number | undefined;
    output?: string | undefined;
    ids?: string[] | undefined;
    error?: string | undefined;
    mayWrite?: boolean | undefined;
    checks?: {
        kind: "all" | "build" | "format" | "lint" | "test" | "types";
        language?: string | undefined;
        scope: string[];
    }[] | undefined;
    verdict?: "failed" | "passed" | undefined;
    mentions?: string[] | undefined;
    commit?: {
        hash?: string | undefined;
        subject?: string | undefined;
        amends?: boolean | undefined;
    } | undefined;
}>;
export type Deed = Checked<typeof isDeed>;
declare const isDeed: import("../../support/shape.js").Check<{
    at: string;
    bySubagent?: boolean | undefined;
    kind: "edit";
    path: string;
    fingerprints?: string | undefined;
} | {
    at: string;
    bySubagent?: boolean | undefined;
    kind: "run";
    command: string;
    state: "finished" | "running";
    exitCode?: number | undefined;
    output?: string | undefined;
    ids?: string[] | undefined;
    error?: string | undefined;
    mayWrite?: boolean | undefined;
    checks?: {
        kind: "all" | "build" | "format" | "lint" | "test" | "types";
        language?: string | undefined;
        scope: string[];
    }[] | undefined;
    verdict?: "failed" | "passed" | undefined;
    mentions?: string[] | undefined;
    commit?: {
        hash?: string | undefined;
        subject?: string | undefined;
        amends?: boolean | undefined;
    } | undefined;
} | {
    at: string;
    bySubagent?: boolean | undefined;
    kind: "task";
    id: string;
    text?: string | undefined;
    status?: string | undefined;
} | {
    at: string;
    bySubagent?: boolean | undefined;
    kind: "reset";
}>;
/** One request of the person, and what came of it. */
export type Turn = Checked<typeof isTurn>;
declare const isTurn: import("../../support/shape.js").Check<{
    key: number;
    at: string;
    lastAt?: string | undefined;
    said: {
        kind: "choice" | "feedback" | "interjection" | "request";
        text: string;
        question?: string | undefined;
        isLasting?: boolean | undefined;
    }[];
    outcome: TurnOutcome;
    answer?: string | undefined;
    remark?: string | undefined;
    interimAnswers: string[];
    findings?: string[] | undefined;
    plan?: {
        text: string;
        approved: boolean;
    } | undefined;
    deeds: ({
        at: string;
        bySubagent?: boolean | undefined;
        kind: "edit";
        path: string;
        fingerprints?: string | undefined;
    } | {
        at: string;
        bySubagent?: boolean | undefined;
        kind: "run";
        command: string;
        state: "finished" | "running";
        exitCode?: number | undefined;
        output?: string | undefined;
        ids?: string[] | undefined;
        error?: string | undefined;
        mayWrite?: boolean | undefined;
        checks?: {
            kind: "all" | "build" | "format" | "lint" | "test" | "types";
            language?: string | undefined;
            scope: string[];
        }[] | undefined;
        verdict?: "failed" | "passed" | undefined;
        mentions?: string[] | undefined;
        commit?: {
            hash?: string | undefined;
            subject?: string | undefined;
            amends?: boolean | undefined;
        } | undefined;
    } | {
        at: string;
        bySubagent?: boolean | undefined;
        kind: "task";
        id: string;
        text?: string | undefined;
        status?: string | undefined;
    } | {
        at: string;
        bySubagent?: boolean | undefined;
        kind: "reset";
    })[];
    pullRequests: string[];
    summary?: string | undefined;
    recap?: string | undefined;
}>;
/** The lists that a long turn goes on adding to. */
export declare const GROWING_LISTS: readonly ["said", "interimAnswers", "findings", "deeds"];
/** A turn that is new or has gone on. `kept` counts the stored items that come before each list. */
export type TurnChange = Checked<typeof isTurnChange>;
export declare const isTurnChange: import("../../support/shape.js").Check<{
    key: number;
    at: string;
    lastAt?: string | undefined;
    said: {
        kind: "choice" | "feedback" | "interjection" | "request";
        text: string;
        question?: string | undefined;
        isLasting?: boolean | undefined;
    }[];
    outcome: TurnOutcome;
    answer?: string | undefined;
    remark?: string | undefined;
    interimAnswers: string[];
    findings?: string[] | undefined;
    plan?: {
        text: string;
        approved: boolean;
    } | undefined;
    deeds: ({
        at: string;
        bySubagent?: boolean | undefined;
        kind: "edit";
        path: string;
        fingerprints?: string | undefined;
    } | {
        at: string;
        bySubagent?: boolean | undefined;
        kind: "run";
        command: string;
        state: "finished" | "running";
        exitCode?: number | undefined;
        output?: string | undefined;
        ids?: string[] | undefined;
        error?: string | undefined;
        mayWrite?: boolean | undefined;
        checks?: {
            kind: "all" | "build" | "format" | "lint" | "test" | "types";
            language?: string | undefined;
            scope: string[];
        }[] | undefined;
        verdict?: "failed" | "passed" | undefined;
        mentions?: string[] | undefined;
        commit?: {
            hash?: string | undefined;
            subject?: string | undefined;
            amends?: boolean | undefined;
        } | undefined;
    } | {
        at: string;
        bySubagent?: boolean | undefined;
        kind: "task";
        id: string;
        text?: string | undefined;
        status?: string | undefined;
    } | {
        at: string;
        bySubagent?: boolean | undefined;
        kind: "reset";
    })[];
    pullRequests: string[];
    summary?: string | undefined;
    recap?: string | undefined;
    kept?: {
        said: number;
        interimAnswers: number;
        findings?: number | undefined;
        deeds: number;
    } | undefined;
}>;
export type Tokens = Checked<typeof isTokens>;
/** Cached input is included in `input`. */
export declare const isTokens: import("../../support/shape.js").Check<{
    input: number;
    output: number;
}>;
/** What a transcript has told of the episode as a whole, and what a parser needs to go on. */
export type Progress = Checked<typeof isProgress>;
export declare const isProgress: import("../../support/shape.js").Check<{
    title?: string | undefined;
    model?: string | undefined;
    tokens?: {
        input: number;
        output: number;
    } | undefined;
    responses: {
        id: string;
        input: number;
        output: number;
    }[];
    headless?: boolean | undefined;
    busy?: boolean | undefined;
    wasWoken?: boolean | undefined;
    quitAt?: string | undefined;
    parser: import("../../support/json.js").JsonObject;
}>;
export declare function newTurn(key: number, at: string): Turn;
export {};
