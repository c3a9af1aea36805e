/**
 * Makes the runtime collect garbage sooner. On a machine with memory to spare it otherwise lets the
 * heap grow to four times what is in use. The module is loaded late, as only one command needs it.
 */
export async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--heap-growing-percent=100");
}
