/** An install or uninstall that was turned down before anything was written. */
export class Refusal extends Error {
  override name = "Refusal";
}
