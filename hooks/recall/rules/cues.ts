// The words by which a sentence lays something down. They only say which sentences are compared: it
// takes repetition to make a rule. All of them are for text in small letters.

import { lazyTest } from "../../support/patterns.ts";

const IN_WORD = "[\\wà-žа-яё'./-]";

/**
 * Makes a test for whole `words`, and for `fragments` of scripts without spaces. Its pattern is
 * compiled at its first use, since most hooks need few of these.
 */
function cue(words: string, fragments?: string): (text: string) => boolean {
  const whole = `(?<!${IN_WORD})(?:${words})(?!\\.?[\\wà-žа-яё'/-])`;
  return lazyTest(fragments ? `${whole}|${fragments}` : whole);
}

/** An English order begins with its verb, or has only such words before it. */
const LEAD = "^(?:(?:please|pls|just|now|then|ok|yes|no|again|actually|remember|to|that|note|" +
  "we|we're|you|i|want|let's|can|could|only|here|always|from now on|going forward|" +
  "in (?:this|our) \\w+|make sure|be sure) )*";

const LASTING = "always|never|ever|from now on|going forward|in (?:the )?future|every time|" +
  "whenever|remember|reminder|rules?|i told you|in this (?:repo|project|codebase)";
const FOREIGN_LASTING = "immer|nie|niemals|ab jetzt|ab sofort|denk dran|siempre|nunca|jamás|" +
  "recuerda|a partir de|sempre|toujours|jamais|désormais|altijd|nooit|zawsze|nigdy|" +
  "всегда|никогда|впредь|запомни|помни";
const LASTING_FRAGMENTS =
  "总是|始终|永远|一律|以后|记住|常に|必ず|いつも|絶対|今後|항상|절대|반드시|앞으로";

/** As in "no semicolons". Error messages begin so too, and only a "please" makes it an order. */
const NO_THING = "no(?: (?!(?:is|was|those|it|i|we) |this$)[^ ]+){1,5}(?<!ed|found)";

const ORDER =
  `${LEAD}(?:always|never|don'?t|do not|avoid|stop \\w+ing|remember(?= to| that| we|$)|` +
  "reminder|rules?|from now on|going forward|in (?:the )?future|every time|whenever|" +
  "we (?:only )?use|leave .+ alone)|should (?:always|never)|must|mustn't|(?:not|\\w+n't) allowed|" +
  `forbidden|banned|off.limits|^please ${NO_THING}$|^${NO_THING} (?:please|allowed|ever)`;
const FOREIGN_ORDER = "bitte kein\\w*|muss|müssen|darf|dürfen|vermeide|verboten|" +
  "(?:benutze|verwende|nutze|bitte) .{0,40}nicht|evita|evite|évite|prohibido|proibido|debe|deben|" +
  "deve|devem|doit|doivent|faut|interdit|no (?:uses|\\S+(?:ices|gas|bas|das|ques))|não \\S+e|" +
  "(?:ne |n')\\S+(?:e|ez|s) pas|non \\S+[aei]re|нельзя|запрещено|никаких|не надо|не нужно|" +
  "не \\S+(?:й|йте|и|ите|ь)";
const ORDER_FRAGMENTS = "不要|不许|不准|禁止|必须|别(?=[用写加改动再])|ないで|ないこと|지 ?마|금지";

const WISH =
  `${LEAD}(?:use|prefer|keep|stick|make sure|ensure|only|follow|indent|we're using|(?:write|store|name|put) .+ (?:in|with|as)|(?:i|we) want)|` +
  `^${NO_THING}$|(?:is|are) (?:always|never)|` +
  "should|shouldn't|has to|have to|(?:this|the) (?:repo|project|codebase) uses|" +
  "(?:is|are)(?:n't| not) (?:available|installed|supported)";
const FOREIGN_WISH =
  "kein|keine|keinen|geen|pas de|mai|benutze|verwende|nutze|nimm|benutzen|verwenden|nutzen|soll|sollen|nur|usa|" +
  "usar|usamos|utiliza|solo|utilise|utilisez|utilisons|gebruik|używaj|используй|используйте|" +
  "используем|только";
const WISH_FRAGMENTS = "使用|请用|要用|只用|应该|^用|使って|使う|사용|써";

const NOT = "not|no|never|nor|\\w+n't|dont|cannot|avoid|^stop|stop \\w+ing|forbidden|banned|" +
  "off.limits|alone|done with|dropped|(?:moved|switched|away) from|instead of|rather than|^over|nicht|nie|niemals|kein|keine|keinen|statt|anstatt|" +
  "vermeide|verboten|nunca|jamás|nada|não|non|mai|evita|evite|évite|prohibido|proibido|interdit|" +
  "pas|jamais|en vez de|em vez de|en lugar de|au lieu de|invece di|niet|geen|nooit|nigdy|" +
  "не|нет|никогда|нельзя|запрещено|никаких|вместо";
const NOT_FRAGMENTS =
  "不|禁止|别(?=[用写加改动再])|ないで|ないこと|ません|ではなく|じゃなく|지 ?마|말고|대신|금지";

const CHANGE = "from now on|going forward|anymore|any more|no longer|no need|feel free|after all|" +
  "(?:is|are|it's) (?:now )?(?:fine|ok|okay|allowed)|you (?:can|may)|changed my mind|go ahead and|" +
  "done with|we dropped|(?:moved|switched|away) from|(?:switch|mov|migrat|go)\\w* (?:\\w+ ){0,2}to(?= \\S+(?: now)?$)|" +
  "(?:forget|ignore|drop|scrap) .{0,40}(?:rule|what i said)|ab jetzt|ab sofort|nicht mehr|" +
  "erlaubt|darfst|a partir de|ya no|ya puedes|désormais|теперь|больше не|можно";
const CHANGE_FRAGMENTS = "以后|从现在|不再|改用|可以|今後|これから|もう|앞으로|이제";

/** Gives the words that the cues spell out. They are no part of a rule's subject. */
export function cueWords(): string[] {
  const sources = `${LASTING}|${ORDER}|${WISH}|${NOT}|${CHANGE}|` +
    `${FOREIGN_LASTING}|${FOREIGN_ORDER}|${FOREIGN_WISH}`;
  return sources.split(/[| (?:)^]+/).filter(Boolean);
}

export const CUE_FRAGMENTS =
  `${LASTING_FRAGMENTS}|${ORDER_FRAGMENTS}|${WISH_FRAGMENTS}|${CHANGE_FRAGMENTS}|${NOT_FRAGMENTS}`;

/** Words that the cues have, and that are no cue by themselves. */
const MERE_PARTS =
  "a the it i we you to in on of and this that our is are be can could do have has " +
  "now then just ok yes please here what make new back add with as from for any";

let cueParts: Set<string> | undefined;

/** It is false for most text without a cue, and spares a hook the compiling of their patterns. */
export function mayHaveCue(text: string): boolean {
  if (!cueParts) {
    cueParts = new Set([...cueWords(), "before", "after"]);
    for (const word of MERE_PARTS.split(" ")) cueParts.delete(word);
  }
  return /[\xc0-\u1fff\u3040-\ud7af]|n't|dont|now on|off.limits|(?:switch|mov|migrat|go)\w* /.test(
    text,
  ) ||
    text.split(/[^a-z]+/).some((word) => cueParts?.has(word));
}

/** It speaks of all the work to come. */
export const isLasting = cue(`${LASTING}|${FOREIGN_LASTING}`, LASTING_FRAGMENTS);
/** It forbids or insists. */
export const isOrder = cue(
  `${ORDER}|${FOREIGN_LASTING}|${FOREIGN_ORDER}`,
  `${LASTING_FRAGMENTS}|${ORDER_FRAGMENTS}`,
);
/** It says how something is to be done, perhaps only this once. */
export const isWish = cue(
  `${WISH}|${FOREIGN_WISH}|(?:before|after) (?:every|each|you commit|committing|pushing)`,
  WISH_FRAGMENTS,
);
export const isNegated = cue(NOT, NOT_FRAGMENTS);
/** It may lift or replace what was laid down before. */
export const isChange = cue(CHANGE, CHANGE_FRAGMENTS);
/** After a "not", it turns the clause round again, as in "never push without asking". */
export const isNegatedAgain = cue("without|unless|until|forget|skip|ohne|vergiss|sin|sem|sans|без");
/** It makes a routine of a chore, as in "run the tests before you commit". */
export const isRoutine = cue(
  "before|after|without|unless|bevor|vor|antes|avant|перед",
  "之前|前に",
);
/** With a change, it takes back a rule by naming it. */
export const isRepeal = cue("forget|ignore|drop|scrap");

/** The sentence is about the task in hand, or is a question or someone else's words. */
export const isPassing = cue(
  "for now|yet|this time|this once|just once|today|right now|at the moment|never ?mind|" +
    "(?:for|in|on) (?:this|that|these)(?! (?:repo|project|code|team|machine|app))\\w*|" +
    "says|(?<!i )said|wrote|^/\\S+|" +
    "^(?:why|what|how|where|which|who|is|are|does|did|do (?:we|you|i)|should|shall|can we)|" +
    "vorerst|erstmal|diesmal|heute|noch nicht|por ahora|todavía|esta vez|hoy|por enquanto|" +
    "pour l'instant|cette fois|пока|сегодня",
  "暂时|这次|先不|先别|今回|とりあえず|일단|이번",
);
/** The clause gives a reason, or reports what happens or what the person thinks. */
export const isReport = cue(
  "^(?:because|since|weil|porque|parce|потому)|" +
    "^(?:it|this|that|there|they|he|she)(?:'s|'re)?(?! (?:repo|project|codebase|(?:is )?(?:fine|ok)))|" +
    "^i(?:'m|'ve|'d)?(?! (?:don'?t |do not |never |always )?(?:want|prefer|told|said|changed))|" +
    "^no (?:that|this|hay)\\S*|always the|never (?:seen|saw|heard|got)|must (?:be an?|be logged|have been)|" +
    "(?:always|never|not|\\w+n't|dont) (?:really |even |be |quite |seem to )?" +
    "(?:fail|crash|hang|work(?! [oi]n)|pass(?=es|ing)|match|called|sure|bad|know|think|understand|worry|care|exist)" +
    "(?:s|es|ed|ing)?|" +
    "no (?:idea|problem|worries|luck|such|thanks|output|change|difference)|" +
    "funktioniert|geht nicht|funciona|falla|falha|marche|fonctionne|работает|падает",
  "不工作|不行|报错|失败|動かない|失敗|안 ?돼|실패",
);
/** The clause sets a piece of work. */
export const isTask = cue(
  `${LEAD}(?:add|fix|implement|create|build|update|rename|refactor|remove|delete|move|change|` +
    "review|check|try|look)",
);
export const isCondition = cue(
  "^(?:if|when|in|for|on|before|after|wenn|si|cuando|quand|если|когда)",
);
/** The clause names what is not wanted in place of the one before it, as in "pnpm, not npm". */
export const isContrast = cue(
  "^(?:not|never|instead of|rather than|over|nicht|nie|niemals|statt|anstatt|no(?= \\S+$)|nunca|" +
    "não|non|pas|jamais|en vez de|em vez de|en lugar de|au lieu de|invece di|niet|не|вместо)",
  "^而?不是",
);

/** Where a clause ends. A bare "and" ends one only before the next order. */
export const CLAUSE_END =
  "[,;:](?: |$)|[，；：、—]| [-–]+ | (?:but|so|aber|sondern|pero|sino|mais|mas|а|но) |" +
  " (?:and|und|y|e|et|и) (?=please|always|never|don'?t|do not|not? |use|remember|make sure|" +
  "immer|nie|kein|siempre|nunca|jamais|не |никогда|всегда)|" +
  " (?=instead of|rather than|because|since|(?:an)?statt |weil |porque |e[nm] vez de|au lieu de|" +
  "parce qu|вместо |потому )| (?<=\\b(?:use|prefer) \\S+(?: \\S+)? )(?=not |never |over )|" +
  "(?<=ではなく|じゃなくて|말고|대신)|(?=而不是)";
