// Looks up one setting of a client, in JSON or TOML.

import type { ParseOptions } from "jsonc-parser";
import { MAX_CONFIG_BYTES } from "../../providers/config_files.ts";
import { valueAt } from "../../providers/config_shape.ts";
import type { Setting } from "../../providers/config_switch.ts";
import { orUnknown } from "../../support/errors.ts";
import { readStart } from "../../support/files.ts";
import { JsonDocument } from "../config/json_document.ts";
import { lineOf, tomlSyntax } from "../server/toml_syntax.ts";

/** A file that is missing or broken sets nothing, for the client as well. */
export function lookUp({ path, key }: Setting, options: ParseOptions) {
  return orUnknown(() => {
    const text = readStart(path, MAX_CONFIG_BYTES)?.toString() ?? "";
    if (path.endsWith(".toml")) {
      return { value: valueAt(tomlSyntax(path).parse(text), key), line: () => lineOf(text, key) };
    }
    const document = new JsonDocument(text, options);
    return { value: valueAt(document.value, key), line: () => document.position(key).line };
  });
}
