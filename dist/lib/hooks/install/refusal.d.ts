/** An install or uninstall that was turned down before anything was written. */
export declare class Refusal extends Error {
    name: string;
}
