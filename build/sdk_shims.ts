// Takes the place of the MCP SDK's own shims for Node. Those bring in a JSON Schema compiler, which
// the SDK uses only to check forms that a server has the person fill in. capture shows none.

export { default as process } from "node:process";

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("This bundle has no JSON Schema validator.");
  }
}
