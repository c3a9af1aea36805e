// On a machine with memory to spare, Node lets the heap grow to several times what is in use.

let setFlags: (() => void) | undefined;

/** Only a bundle that is the program may call this, since the flags affect the whole process. */
export function takeChargeOfHeap(): void {
  setFlags = () => {
    // The module is slow to load, and seldom needed.
    const { setFlagsFromString }: typeof import("node:v8") = require("node:v8");
    setFlagsFromString("--heap-growing-percent=50");
    setFlagsFromString("--semi-space-growth-factor=1");
  };
}

/** Makes the runtime collect garbage sooner. It is called in the midst of work that makes much. */
export function keepHeapSmall(): void {
  setFlags?.();
  setFlags = undefined;
}
