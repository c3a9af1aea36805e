// Finds tokens that their issuers mark with a prefix.

import { hasAny } from "./cues.ts";
import { hasLongWord, type Span } from "./words.ts";

/** Each row has prefixes, and the alphabet and the least length of what follows them. */
const TOKENS: [prefixes: string, alphabet: string, length: number][] = [
  ["xoxa- xoxb- xoxe- xoxo- xoxp- xoxr- xoxs- xoxe.xox xapp-", "[\\w-]", 10],
  ["AKIA ASIA ABIA ACCA", "[A-Z\\d]", 16],
  [
    "sk-ant- sk-proj- sk-svcacct- sk-admin- sk-or- sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ whsec_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ AGE-SECRET-KEY-1 sb_secret_",
    "[\\w-]",
    16,
  ],
  ["sk- xai- shpat_ shpca_ shppa_ shpss_ vcp_ vci_ vca_ vcr_ vck_ LTAI NRAK-", "[A-Za-z\\d]", 20],
  [
    "glpat- glrt- gldt- glptt- glcbt- glft- gloas- glsoat- glagent- AIza GOCSPX- ya29. sq0atp- sq0csp- dp.pt. dp.st. dt0c01. pscale_tkn_ pscale_pw_ PMAK- HRKU- sha256~",
    "[\\w.-]",
    20,
  ],
  [
    "npm_ hf_ gsk_ ntn_ lin_api_ dop_v1_ doo_v1_ dor_v1_ dapi pplx- pul- pnu_ r8_ sbp_ nfp_ sgp_ squ_ sqp_ sqa_ sntryu_ rubygems_ CLOJARS_ AKCp p8e- shippo_live_ EZAK",
    "[A-Za-z\\d]",
    30,
  ],
  [
    "pypi-AgE tskey- dckr_pat_ figd_ glsa_ glc_ ops_ey hvs. hvb. ATATT3 sntrys_ xkeysib- fo1_ fm2_ ABSKQ bedrock-api-key-Y atlasv1. LS0tLS1CRUdJTi",
    "[\\w+/=-]",
    24,
  ],
  ["SG. eyJ", "[\\w.-]", 40],
];

// A token does not begin inside a word, though it may follow an escaped character.
const WORD_START = "(?:(?<![A-Za-z0-9])|(?<=\\\\[nt]|%3D|%20))";

const SHORTEST_TOKEN = 15;

export function findKnownTokens(text: string): Span[] {
  if (!hasLongWord(text, SHORTEST_TOKEN)) return [];
  return TOKENS.flatMap(([prefixes, alphabet, length]) => {
    if (!hasAny(text, prefixes)) return [];
    const prefix = prefixes.replaceAll(".", "\\.").replaceAll(" ", "|");
    // `{length,}` would overflow the matcher's stack on a token of megabytes.
    const token = new RegExp(`${WORD_START}(?:${prefix})${alphabet}{${length}}${alphabet}*`, "g");
    return Array.from(
      text.matchAll(token),
      ({ 0: { length }, index }): Span => [index, index + length],
    );
  });
}
