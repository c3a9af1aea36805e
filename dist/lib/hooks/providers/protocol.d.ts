import type { System } from "../platform/system.js";
import type { Environment } from "../support/environment.js";
import { type JsonObject } from "../support/json.js";
import type { Moment, Provider } from "../timeouts.js";
/** Why a start hook runs. */
export type Occasion = "new" | "resume" | "fork" | "clear" | "compact";
/** A hook's payload, in terms that all providers share. */
export interface HookEvent {
    provider: Provider;
    session: string;
    cwd?: string;
    /** Where the session was launched, if `cwd` can wander from there. */
    projectDir?: string;
    transcript?: string;
    clientPid?: number;
    /** Nobody is at the keyboard. */
    headless?: boolean;
    occasion: Occasion;
    /** What the person typed; absent when the client made the prompt up. */
    prompt?: string;
    /** The provider's word for why the session ended. */
    reason?: string;
    /** The client fires this compact event whether or not it is going to compact. */
    isFalseAlarm?: boolean;
}
/** What a starting session is told. */
export interface Briefing {
    /** The text for the model. */
    text: string;
    /** One line for the person. */
    notice: string;
}
/** How one provider talks to a running hook. */
export interface Protocol {
    title: string;
    /**
     * Gives `undefined` for an event that is no part of any episode.
     * @throws If the payload names no session.
     */
    read(payload: JsonObject, system: System): HookEvent | undefined;
    /** Gives what to print so that the model gets `briefing`. */
    output(briefing: Briefing, moment: Moment): JsonObject;
    /** Tells who is calling, if other clients run this provider's configuration too. */
    caller?(payload: JsonObject, env: Environment): Provider | "unsupported";
    /**
     * On these occasions the client drops the start hook's output, so the prompt hook passes it on.
     * Such a client also drops it whenever a prompt comes before the start hook has finished.
     */
    ignoresStartOutput?: readonly Occasion[];
    /** The end hook comes long after the person has quit. */
    endsLate?: boolean;
    /** The variable in which the model's shell commands get the session id. */
    sessionVariable?: string;
    /** A variable that the model's shell commands get, if they do not get the session id. */
    shellVariable?: string;
}
/** Reads the fields on which the providers agree. */
export declare function commonFields(provider: Provider, payload: JsonObject): HookEvent;
export declare function contextOutput(hookEventName: string, briefing: Briefing): JsonObject;
