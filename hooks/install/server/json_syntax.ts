import { asObject, isObject } from "../../support/json.ts";
import { readDocument } from "../config/config_file.ts";
import { projectIndent, USUAL_INDENT } from "../config/indentation.ts";
import { nested, type Syntax } from "./syntax.ts";
import { isInWorkingTree, type ServerTarget } from "./target.ts";

export function jsonSyntax(target: ServerTarget): Syntax {
  const { provider, configPath, root, registry } = target;
  const indent = isInWorkingTree(target) ? projectIndent(root) : USUAL_INDENT;
  const open = (text: string) =>
    readDocument(provider, configPath, text, (config) => {
      let value: unknown = config;
      for (const [depth, name] of registry.key.entries()) {
        value = asObject(value)[name];
        if (value === undefined || isObject(value)) continue;
        const path = registry.key.slice(0, depth + 1);
        return { path, reason: `"${name}" that is not an object` };
      }
    }, indent);

  return {
    empty: "{}\n",
    parse: (text) => open(text).value,

    add(text, key, entry) {
      const document = open(text).document.unfold(key.slice(0, -1));
      const depth = key.findIndex((_, index) => !document.has(key.slice(0, index + 1)));
      return document.add(key.slice(0, depth), key[depth], nested(key.slice(depth + 1), entry))
        .text;
    },

    update: (text, key, fields) =>
      Object.entries(fields)
        .reduce((document, [name, value]) => document.add(key, name, value), open(text).document)
        .text,

    remove(text, key) {
      let document = open(text).document.remove(key);
      for (let depth = key.length - 1; depth > 0; depth--) {
        const container = key.slice(0, depth);
        if (document.isEmpty(container)) document = document.remove(container);
      }
      return document.text;
    },
  };
}
