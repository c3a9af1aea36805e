// Segments against a plain list of what each turn holds.

import { test } from "node:test";
import fc from "fast-check";
import { merged } from "../../../hooks/store/words/merge.ts";
import {
  type Contents,
  MAX_WEIGHT,
  Segment,
  segmentBytes,
  WEIGHT_BITS,
} from "../../../hooks/store/words/segment.ts";
import { SegmentWriter } from "../../../hooks/store/words/segment_writer.ts";
import { WordIndex } from "../../../hooks/store/words/word_index.ts";
import { assert } from "../../support/assert.ts";
import { seeded } from "../../support/generators.ts";

const word = fc.string({ unit: fc.constantFrom(..."abc+.ž語𠀀"), minLength: 1, maxLength: 4 });
const turn = fc.array(word, { maxLength: 40, size: "max" });
const episode = fc.record({
  turns: fc.array(turn, { minLength: 1, maxLength: 4 }),
  stays: fc.boolean(),
});
const history = fc.array(fc.array(episode, { minLength: 1, maxLength: 5 }), {
  minLength: 1,
  maxLength: 4,
});
const WEIGHT = 100;

const saved = (contents: Contents) => Segment.of(segmentBytes("1", contents));

test("merged segments have exactly the words of the episodes that stay", () => {
  fc.assert(
    fc.property(history, word, (groups, prefix) => {
      const kept = new Set<string>();
      const expected: string[] = [];
      const sources = groups.map((episodes, group) => {
        const writer = new SegmentWriter((each) => [each]);
        episodes.forEach(({ turns, stays }, place) => {
          const id = `${group}${place}`.padStart(16, "0");
          turns.forEach((words, number) => {
            writer.add(number, words, WEIGHT);
            for (const key of stays ? new Set(words) : []) {
              const weight = Math.min(
                MAX_WEIGHT,
                WEIGHT * words.filter((each) => each === key).length,
              );
              expected.push(`${key} ${id} ${number} ${weight}`);
            }
          });
          if (stays) kept.add(id);
          const facts = { branch: null, provider: "manual", startedMs: 0, activeMs: 0 };
          writer.endEntry({ ...facts, id, stamp: "1.1", turnCount: turns.length });
        });
        return saved(writer.contents()).contents();
      });
      const isKept = ({ id }: { id: string }) => kept.has(id);
      const halves = [sources.slice(0, 1), sources.slice(1)].map((some) => merged(some, isKept));
      const index = new WordIndex(halves.map(saved), () => true);
      const owners = index.episodesOfTurns();
      const found = (start: string) =>
        index.lookUp(start).flatMap(({ key, firstTurn, read }) =>
          Array.from(read(), (posting) => {
            const number = firstTurn + (posting >>> WEIGHT_BITS);
            const own = number - index.firstTurns[owners[number]];
            return `${key} ${index.entry(owners[number]).id} ${own} ${posting & MAX_WEIGHT}`;
          })
        ).sort();
      for (const start of ["", prefix, [...prefix][0]]) {
        assert.deepEqual(found(start), expected.filter((line) => line.startsWith(start)).sort());
      }
      const keys = new Set(halves.flatMap((half) => half.keys));
      assert.deepEqual(keys, new Set(expected.map((line) => line.split(" ")[0])));
    }),
    seeded(40),
  );
});
