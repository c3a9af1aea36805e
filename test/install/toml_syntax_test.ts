import { test } from "node:test";
import { tomlSyntax } from "../../hooks/install/server/toml_syntax.ts";
import { assert } from "../support/assert.ts";

const { add, parse, remove, update } = tomlSyntax("config.toml");
const KEY = ["mcp_servers", "capture"];
const ENTRY = { command: "node", args: ['/my "žluť"\\/$&.cjs'] };

const entryIn = (text: string) => JSON.parse(JSON.stringify(parse(text).mcp_servers)).capture;

test("an entry that is added, changed and removed leaves every other byte", () => {
  const texts = [
    "",
    "\ufeff",
    "\ufeff# Mine\r\n[a]\r\n\tb = 9223372036854775807\r\n",
    'text = """\n[mcp_servers.capture]\ncommand = "x"\n"""\nlist = [\n  [1],\n]\n',
    'mcp_servers.other.command = "y"\n\n\n',
    '[mcp_servers]\n"a=b" = { command = "y" }\n[[profiles]]\n# The end\n',
    'mcp_servers = { other = { command = "y" } } # Mine\n[a]\n',
    "mcp_servers = {}\n",
  ];
  for (const text of texts) {
    const added = add(text, KEY, ENTRY);
    assert.deepEqual(entryIn(added), ENTRY);
    const changed = update(added, KEY, { command: "deno" });
    assert.deepEqual(entryIn(changed), { ...ENTRY, command: "deno" });
    assert.equal(remove(changed, KEY), text);
  }
});

test("an entry goes with the tables that the client has added to it, wherever they stand", () => {
  const text = [
    '[ mcp_servers."capture" ] # Ours',
    "args = [",
    '  "a",',
    "]",
    "# About the next one",
    "[mcp_servers.capture2]",
    "",
    "[mcp_servers.capture.tools.note]",
    'approval_mode = "approve"',
    "",
  ].join("\n");
  assert.equal(remove(text, KEY), "# About the next one\n[mcp_servers.capture2]\n");
});
