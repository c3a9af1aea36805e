import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

const LIST_FILE =
  /stopwords[\\/]dist[\\/]\w+\.js$|stopword[\\/]src[\\/]stopwords_(ces|kor|pol|vie)\.js$/;

/** A text is split into words before they are looked for, so no other entry could be found. */
const isOneWord = (entry: string) => /^[\p{L}\p{M}']+$/u.test(entry);

/** Writes each list of stop words as one string, since thousands of literals are slow to load. */
export const packedLists: Plugin = {
  name: "packed-lists",
  setup(builder) {
    builder.onLoad({ filter: LIST_FILE }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const lists: Record<string, string[]> = await import(
        `data:text/javascript,${encodeURIComponent(source)}`
      );
      const contents = Object.entries(lists)
        .map(([name, words]) =>
          `export const ${name} = ${JSON.stringify(words.filter(isOneWord).join("|"))}.split("|");`
        );
      return { contents: contents.join("\n") };
    });
  },
};
