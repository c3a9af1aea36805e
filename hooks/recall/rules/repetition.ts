// Finds the rules among the person's statements: those that were made on separate days, in separate
// pieces of work, and that no later one has contradicted.

import { remembered } from "../../support/iterables.ts";
import { HOUR_MS } from "../../support/time.ts";
import { isNegated } from "./cues.ts";
import { type Statement, statementOf, WEIGHT } from "./statements.ts";
import { isChore, termsOf } from "./terms.ts";

/** An evening that runs past midnight is still one day's work. */
const SHORTEST_NIGHT_MS = 6 * HOUR_MS;
/** A statement is compared with this many of the latest that have each of its words. */
const COMPARED = 25;
/** What was said this often needs neither a firm wording nor the same one. */
const OFTEN = 3;

export interface Said extends Statement {
  ms: number;
  /** Two statements that share any of these names belong to one piece of work. */
  work: string[];
}

export interface Repetition<T> {
  /** The one that says it best. */
  wording: T;
  /** All that say it, the oldest first. */
  statements: T[];
  repeats: number;
}

/** `all` is in the order in which it was said. What was said most often comes first. */
export function repetitionsIn<T extends Said>(all: T[]): Repetition<T>[] {
  const places = new Map<string, number[]>();
  all.forEach((each, place) => {
    for (const term of termsIn(each)) remembered(places, term, () => []).push(place);
  });
  const wordings = new Map(all.map((each) => [`${each.for} ${each.against} ${each.weight}`, each]));
  const found = [...wordings.values()].flatMap((wording) => {
    const related = new Set(termsIn(wording).flatMap((term) => places.get(term)!.slice(-COMPARED)));
    return repetitionOf(wording, [...related].sort((a, b) => a - b).map((at) => all[at]!)) ?? [];
  }).sort((a, b) =>
    b.repeats - a.repeats || b.wording.weight - a.wording.weight ||
    sidesOf(b.wording) - sidesOf(a.wording) || b.wording.ms - a.wording.ms
  );
  const rules: Repetition<T>[] = [];
  for (const each of found) {
    const same = rules.find(({ statements }) =>
      each.statements.some((one) => statements.includes(one))
    );
    if (same) same.statements = [...new Set([...same.statements, ...each.statements])];
    else rules.push(each);
  }
  return rules;
}

function repetitionOf<T extends Said>(wording: T, related: T[]): Repetition<T> | undefined {
  let statements: T[] = [];
  let namesakes: T[] = [];
  for (const each of related) {
    if (each.weight > WEIGHT.none && likeness(wording, each)) statements.push(each);
    else if ([wording, ...statements.slice(-3)].some((rule) => overrules(each, rule))) {
      [statements, namesakes] = [[], []];
    } else if (each.weight > WEIGHT.none && shareName(wording, each)) namesakes.push(each);
  }
  if (!statements.includes(wording)) return undefined;
  const same = occasionsOf(statements.filter((each) => likeness(wording, each) === "same"));
  const repeats = occasionsOf(statements).length;
  if (repeats >= OFTEN || (same.length > 1 && same.some(({ weight }) => weight === WEIGHT.firm))) {
    return { wording, statements, repeats };
  }
  // A shared name is too little to begin a rule, and enough to be its third time.
  if (repeats < OFTEN - 1 || wording.weight < WEIGHT.firm) return undefined;
  const all = related.filter((each) => statements.includes(each) || namesakes.includes(each));
  const times = occasionsOf(all).length;
  return times >= OFTEN ? { wording, statements: all, repeats: times } : undefined;
}

/** Whether both are for, or both against, something that they write with a capital. */
function shareName(a: Statement, b: Statement): boolean {
  return [...common(a.for, b.for), ...common(a.against, b.against)].some((term) => {
    const name = term.charAt(0).toUpperCase() + term.slice(1);
    return name !== term && a.text.includes(name) && b.text.includes(name, 1);
  });
}

/** Keeps one statement of each day and each piece of work. */
function occasionsOf(statements: Said[]): Said[] {
  const dayOf = ({ ms }: Said) => new Date(ms).toDateString();
  const occasions: Said[] = [];
  const counted = new Set<string>();
  for (const each of statements) {
    const last = occasions.at(-1);
    if (last && (each.ms - last.ms < SHORTEST_NIGHT_MS || dayOf(each) === dayOf(last))) continue;
    if (each.work.some((name) => counted.has(name))) continue;
    for (const name of each.work) counted.add(name);
    occasions.push(each);
  }
  return occasions;
}

type Likeness = "same" | "similar" | undefined;

function likeness(a: Statement, b: Statement): Likeness {
  if (a === b) return "same";
  const isReversed = common(a.for, b.against).length > 0 && common(a.against, b.for).length > 0 &&
    (isOpposite(a, b) || isOpposite(b, a));
  if (isReversed || differInNumber(a, b)) return undefined;
  const pairs = [[a.for, b.for], [a.against, b.against]]
    .filter((pair): pair is [string[], string[]] => pair.every((side) => side.length > 0));
  const shares = pairs.map(([first, second]) => common(first, second));
  if (shares.length === 2 && shares.every((terms) => !terms.every(isChore))) return "same";
  // "Tabs, not spaces" and "underscores, not spaces" have too little in common.
  const found = pairs.filter((_, at) => pairs.length === 1 || shares[at]!.length > 1)
    .map(([first, second]) => likenessOfSides(first, second));
  const likeness = found.includes("same") ? "same" : found.find(Boolean);
  // Any two wishes about one thing share its name, and two requests for a feature share more.
  const isSlight = Math.max(a.weight, b.weight) < WEIGHT.firm &&
    (shares.flat().length < 2 || Math.min(a.weight, b.weight) < WEIGHT.wish);
  return likeness === "similar" && isSlight ? undefined : likeness;
}

function likenessOfSides(a: string[], b: string[]): Likeness {
  const shared = common(a, b);
  const [fewer, more] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  const telling = shared.filter((term) => !isChore(term)).length;
  if (shared.length === more) return "same";
  if (shared.length === fewer && more <= fewer + 2) {
    return fewer > 1 ? "same" : telling > 0 ? "similar" : undefined;
  }
  // Two orders about one place share their last words, and not their first.
  const beginAlike = shared.includes(a[0]!) || shared.includes(b[0]!);
  return beginAlike && telling > 1 && 2 * shared.length >= fewer ? "similar" : undefined;
}

/** Whether `later` says the opposite of `rule`, or puts something else in its place. */
function overrules(later: Statement, rule: Statement): boolean {
  if (isOpposite(later, rule)) return true;
  const shared = common(later.for, rule.for).filter((term) => !isChore(term));
  const kept = common(later.for, rule.for).length + common(later.against, rule.against).length;
  const isNew = later.for.some((term) => !rule.for.includes(term) && !isChore(term));
  const swapsOneWord = later.for.length === rule.for.length && kept === rule.for.length - 1;
  const dropsAny = rule.for.some((term) => !later.for.includes(term));
  return isNew && dropsAny && (shared.length > 0 || kept > shared.length) &&
    (later.changes || differInNumber(later, rule)
      ? 2 * kept >= termsIn(rule).length
      : later.weight === WEIGHT.firm && swapsOneWord && shared.length > 0);
}

function isOpposite(later: Statement, rule: Statement): boolean {
  // In "not in German, always in English", what both are about has landed on the wrong side.
  const agrees = common(later.for, rule.for).some((term) => !later.against.includes(term));
  if (agrees && later.against.length > 0 && common(later.for, rule.against).length === 0) {
    return false;
  }
  // The firmer a statement is, the more it may say besides.
  const spare = later.changes ? Infinity : later.weight === WEIGHT.firm ? 1 : 0;
  return [[later.for, rule.against], [later.against, rule.for]].some(([a = [], b = []]) => {
    const shared = common(a, b);
    // In doubt a rule ends, so a change has only to name its subject.
    if (later.changes && shared.includes(b.find((term) => !isChore(term)) ?? "")) return true;
    return 2 * shared.length > Math.min(a.length, b.length) && a.length - shared.length <= spare &&
      (b.length === shared.length || !shared.every(isChore));
  });
}

function differInNumber(a: Statement, b: Statement): boolean {
  const [first = [], second = []] = [a, b].map((each) =>
    each.for.filter((term) => /^\d/.test(term))
  );
  return first.length > 0 && second.length > 0 && common(first, second).length === 0;
}

/** Whether a line of instructions, in small letters, says what `rule` says. */
export function restates(line: string, rule: Statement): boolean {
  if (!termsIn(rule).some((term) => line.includes(term))) return false;
  const stated = statementOf(line);
  if (stated && likeness(stated, rule)) return true;
  if (stated && overrules(stated, rule)) return false;
  // A line such as "Package manager: pnpm" is no statement.
  const isFor = rule.for.length > 0;
  const side = isFor ? rule.for : rule.against;
  return common(side, termsOf(line)).length > side.length * 2 / 3 && (isFor || isNegated(line));
}

function termsIn(statement: Statement): string[] {
  return [...statement.for, ...statement.against];
}

function sidesOf(statement: Statement): number {
  return Math.sign(statement.for.length) + Math.sign(statement.against.length);
}

function common(first: string[], second: string[]): string[] {
  return first.filter((term) => second.includes(term));
}
