// Tells what a clause is about, in a form that other wordings of it share.

import { remembered } from "../../support/iterables.ts";
import { CUE_FRAGMENTS, cueWords, UNSPACED } from "./cues.ts";

/** Words that any order may have. */
const FILLER = "a an the this that these those it its it's they them their there here i me my we " +
  "we're we've us our you your is are was be been being do does did done have has " +
  "had will would can could may to of in on at by for from with into as and or but " +
  "so if when then than also just again all any anything anywhere every everything " +
  "everywhere each some something one ones more please pls ok okay yes yeah oh btw " +
  "now still really very too like want need sure let let's instead rather about " +
  "before after what how up out own new other go get make made put putting using " +
  "used add adding write writing written edit editing touch touching modify change " +
  "changing changes run running call calling create creating store stored kept " +
  "doing fix try said told without unless until skip switch switched moved under " +
  "inside folder folders directory update updating wherever possible thanks " +
  "actually anymore directly manually file files code codebase repo repository " +
  "install installing locally longer shorter less fewer max maximum exceed " +
  "project thing things way time stuff know tell mind back bother der die das den " +
  "dem des ein eine einen und oder ist sind sein wir du ich es im mit für von zu " +
  "auf bei hier diesem dieses auch mehr schreib schreibe schreiben werden wird " +
  "projekt denk dran el la los las un una de del en con por para que son se lo al y " +
  "este esta favor aquí uses hagas hacer está utilices escribe escribas añadas " +
  "proyecto o os um uma em com da dos na neste projeto le les aux toucher touche " +
  "modifie une et est sont dans avec pour ce ne il nous tu te plaît projet ici " +
  "utiliser di per gli che questo usare progetto het een van voor met dit w tym " +
  "projekcie alsjeblieft и в на с для по из к у это этом мы ты я пожалуйста проекте " +
  "здесь пиши писать использовать добавляй";
const FILLER_FRAGMENTS =
  "[\\u3040-\\u309f]|这个|项目|我们|代码|一定|请|的|了|在|里|中|用|要|都|写|是|加|再|プロジェクト|使|書|프로젝트\\S*|세요|주세요";

/** What people ask for in any session. */
const CHORES = "commit push pull merge rebase branch pr test tests lint linter build ci check " +
  "checks review pass passing green work works continue start finish ask asking plan implement " +
  "option open wait explain answer look read issue bug error errors stage first good correct right broken break " +
  "committe committen pushe pushen teste коммит тесты 提交 推送 测试 コミ ミッ ット テス スト 커밋 테스";

/** Orders about the conversation itself are put in any of these words. */
const SYNONYMS = [
  "answer reply replies respond responses speak talk",
  "ask approve approval permission confirm confirmation consult agree",
].map((words) => words.split(" "));

/** A path, a dotted name or a flag is one word. */
const WORD =
  /[\u3040-\u9fff]+|[\uac00-\ud7af]+|--\w[\w-]*|[\w.@-]*\w[./]\w[\w./-]*|[\w'\xdf-\u1fff]+/g;

let filler: Set<string> | undefined;
const chores = new Map<string, boolean>();

function isFiller(word: string): boolean {
  filler ??= new Set(FILLER.split(" ").concat(cueWords()));
  return filler.has(word) || /n't$|^n'/.test(word);
}

/** Gives the stems of what a clause in small letters is about, in their order. */
export function termsOf(clause: string): string[] {
  const spaced = UNSPACED.test(clause)
    ? clause.replace(new RegExp(`${CUE_FRAGMENTS}|${FILLER_FRAGMENTS}`, "g"), " ")
    : clause;
  const terms = (spaced.match(WORD) ?? []).flatMap((word) => {
    const synonym = SYNONYMS.find((words) => words.includes(word))?.[0];
    if (synonym) return synonym;
    if (isFiller(word)) return [];
    if (UNSPACED.test(word)) {
      // Korean joins its particles to a noun.
      if (/^[\uac00-\ud7af]/.test(word)) return word.slice(0, 2);
      return [...word].slice(1).map((next, at) => word[at] + next);
    }
    return /[./-]/.test(word) ? word.replace(/[./]+$/, "") : stemOf(word);
  });
  return [...new Set(terms)].filter((term) => term.length > 1 || /\d/.test(term));
}

export function isChore(term: string): boolean {
  // A hook meets few terms, and stemming the whole list would take it longer.
  return remembered(
    chores,
    term,
    () =>
      CHORES.includes(term) &&
      CHORES.split(" ").some((word) => word.startsWith(term) && stemOf(word) === term),
  );
}

/** Most languages inflect a word by its last letters. */
function stemOf(word: string): string {
  return word.replace(/^\w?'|'s?$/g, "")
    .replace(/(?<=...)(?:ing|ed|ies|e?s|en|ов|ев|ами|ах|ой)$/, "")
    .replace(/(?<=...)[aeioyаеиоуыэюяйь]+$|(?<=..(.))\1$/, "").slice(0, 6);
}
