// Looks up one setting of a client, in JSON or TOML.

import type { ConfigFormat } from "../../providers/config_format.ts";
import { MAX_CONFIG_BYTES } from "../../providers/config_formats.ts";
import type { Setting } from "../../providers/config_switch.ts";
import { readStart } from "../../support/files.ts";
import { asObject } from "../../support/json.ts";
import { JsonDocument } from "../config/json_document.ts";
import { tomlFlags } from "./toml_flags.ts";

/** A file that is missing or broken sets nothing, for the client as well. */
export function lookUp(
  format: ConfigFormat,
  { path, key }: Setting,
): { value: unknown; line: number } | undefined {
  try {
    const text = readStart(path, MAX_CONFIG_BYTES)?.toString();
    if (text === undefined) return undefined;
    if (path.endsWith(".toml")) {
      return tomlFlags(text).find((flag) => flag.key.join("\n") === key.join("\n"));
    }
    const document = new JsonDocument(text, format.tolerates.comments);
    const value = key.reduce((outer, name) => asObject(outer)[name], document.value);
    return { value, line: document.position(key).line };
  } catch {
    return undefined;
  }
}
