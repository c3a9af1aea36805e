import type { ToolAnnotations } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Workspace } from "../store/mod.ts";
import { isObject, type JsonObject, parseObject } from "../support/json.ts";

export interface Call {
  /** Opened for this call, since the branch and the store change while the server runs. */
  workspace: Workspace;
  /** Where the session works. */
  directory: string;
  /** The shell words that run the command line. */
  program: string;
  /** What the client says about the call, beside its arguments. */
  meta: JsonObject;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  title: string;
  description: string;
  inputSchema: Input;
  annotations: ToolAnnotations;
  /** Gives the text for the model. */
  run(input: z.output<Input>, call: Call): string | Promise<string>;
}

/** Some clients run such a tool without asking the person. */
export const READ_ONLY: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };

/** Gives `run` the types of the schema. */
export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

/** Models quote numbers and lists, and fill an argument that they do not need with "" or null. */
export function lenient<Input extends z.ZodObject>(schema: Input) {
  const mended = (field: z.ZodType, value: unknown) => {
    if (value === "" || value === null) {
      return field.safeParse(undefined).success ? undefined : value;
    }
    const readings = typeof value === "string"
      ? [value, parseObject(`{"value":${value}}`)?.value ?? value, [value]]
      : [];
    return readings.find((each) => field.safeParse(each).success) ?? value;
  };
  return z.preprocess((input) =>
    isObject(input)
      ? Object.fromEntries(
        Object.entries(schema.shape).map(([name, field]) => [name, mended(field, input[name])]),
      )
      : input, schema);
}
