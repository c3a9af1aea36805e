// Tells the prompts that are surely no bare secret, which nearly all are.

import { hasAny } from "../cues.ts";
import { DIGITS, isCommonWord, isKeyword, SYMBOLS } from "../prose/vocabulary.ts";
import { isIn } from "../words.ts";

const [LONGEST, MAX_WORDS] = [300, 8];

/** People answer with these when they give no secret. */
const USUAL_REPLIES =
  "yes yep yeah yup nope nah okay sure done continue proceed skip stop cancel " +
  "abort quit exit retry again later wait next thanks help why what how idk dunno nevermind unknown " +
  "forgot please try use run leave ask check fix add make show commit push merge update " +
  "deploy ship review test build revert undo implement approved agreed lgtm go-ahead good great " +
  "perfect fine exactly absolutely nein weiter oui non merci sim não нет";

export function isUsualReply(reply: string): boolean {
  if (reply.length > LONGEST) return true;
  const words = reply.trim().split(" ");
  if (words.length === 1) return isUsual(reply.trim());
  return words.length > MAX_WORDS ||
    !hasAny(reply, `${DIGITS} ${SYMBOLS}`) && !words.every(isUnusualWord);
}

/** Tells whether a word has only letters, and is none with which people answer. */
export function isUnusualWord(word: string): boolean {
  for (const letter of word) if (letter.toLowerCase() === letter.toUpperCase()) return false;
  return word.length > 2 && !isUsual(word);
}

function isUsual(word: string): boolean {
  const bare = (".!,".includes(word.slice(-1)) ? word.slice(0, -1) : word).toLowerCase();
  return bare.length < 3 || isIn(USUAL_REPLIES, bare) || isCommonWord(bare) || isKeyword(bare);
}
