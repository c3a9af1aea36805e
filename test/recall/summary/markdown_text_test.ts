import { test } from "node:test";
import fc from "fast-check";
import { Lexer, marked } from "marked";
import { code, link, prose } from "../../../hooks/recall/summary/markdown_text.ts";
import { assert } from "../../support/assert.ts";
import { seeded } from "../../support/generators.ts";
import { activeParts } from "../../support/markdown.ts";

const PIECES = [
  ..."` `` ``` \\ * ** _ __ ~~ [ ] ( ) ! | # > - + = . : 1 1. 1) a snake_case $ & &amp; &#64;"
    .split(" "),
  ..."@ @a a@b.co #1 <b> <!-- https://a.co www.a.co [x] ---".split(" "),
  ...[" ", " ", "    ", "\n", "\n\n", "\t"],
];
const markup = fc.array(fc.constantFrom(...PIECES), { maxLength: 12, size: "max" })
  .map((pieces) => pieces.join(""));

test("no text leaves its list item, or is more than text and code", () => {
  fc.assert(
    fc.property(markup, fc.constantFrom(prose, code), (text, quote) => {
      const markdown = `- ${quote(text)}\n- next`;
      assert.deepEqual(activeParts(markdown), []);
      const [list, ...rest] = Lexer.lex(markdown);
      assert.deepEqual([list.type === "list" && list.items.length, rest], [2, []]);
      assert.equal(`${marked.parse(markdown)}`.match(/<li>/g)?.length, 2);
    }),
    seeded(3000),
  );
});

test("text reads as it was written", () => {
  for (
    const [text, markdown] of [
      ["Use `a<b>` in load_cart", "Use `a<b>` in load_cart"],
      ["Thanks (@octocat), closes #7.", "Thanks (`@octocat`), closes `#7`."],
      ["2 * 3 < 7", "2 \\* 3 &lt; 7"],
      ["1. First", "1\\. First"],
      ["1.5 s", "1.5 s"],
    ]
  ) assert.equal(prose(text), markdown);
  assert.equal(link("https://example.com/o/r/pull/7"), "<https://example.com/o/r/pull/7>");
  assert.equal(link("https://example.com/>@a"), "`https://example.com/>@a`");
});
