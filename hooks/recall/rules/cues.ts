// The words by which a sentence lays something down. They only say which sentences are compared: it
// takes repetition to make a rule. All of them are for text in small letters.

import { lazyTest } from "../../support/patterns.ts";

const IN_WORD = "[\\wà-žа-яё'./-]";
export const UNSPACED = /[\u3040-\ud7af]/;

/**
 * Makes a test for whole `words`, and for `fragments` of scripts without spaces. Its pattern is
 * compiled at its first use, since most hooks need few of these.
 */
function cue(words: string, fragments?: string): (text: string) => boolean {
  const hasWord = lazyTest(`(?<!${IN_WORD})(?:${words})(?!\\.?[\\wà-žа-яё'/-])`);
  if (!fragments) return hasWord;
  const hasFragment = lazyTest(fragments);
  return (text) => hasWord(text) || (UNSPACED.test(text) && hasFragment(text));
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

const MACHINE = "machine|laptop|computer|box";
/** It says what cannot be had where the work is done, whoever is its subject. */
const LACK = "(?:not|isn't|aren't) (?:available|installed|supported)|unavailable|" +
  `(?:no|don't have|doesn't have|can't use|can't run) .+ (?:here|installed|available|${MACHINE})|` +
  `(?:${MACHINE}) (?:has no|doesn't have)`;

const WISH = `${LEAD}(?:use|prefer|keep|stick|make sure|ensure|only|follow|indent|we're using|` +
  "(?:write|store|name|put|answer|reply|respond|speak|talk) (?:.+ )?(?:in|with|as)|(?:i|we) want)|" +
  `^${NO_THING}$|(?:is|are) (?:always|never)|only(?=$| for| in)|at most|` +
  "should|shouldn't|has to|have to|(?:this|the) (?:repo|project|codebase) uses|" +
  "before \\w+ing|(?:before|after) (?:every|each|you)";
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

/** It takes a rule back by naming it. */
const REPEAL =
  "(?:forget|ignore|drop|scrap|disregard|lift|take back)\\w* .*(?:rule|ban|restriction|what i said)|" +
  "(?:rule|ban|restriction) .*(?:lifted|gone|over|obsolete|dropped|(?:longer|not|n't) appl\\w+)|" +
  "(?:no longer|not|isn't|aren't) (?:banned|forbidden|off.limits)";

/** It says that something can be had or done, and so implies that it could not be before. */
const GAIN = "(?:is|are|have|got|works?|runs?|use|using) (?:\\S+ ){0,2}(?<!right |for )now$|" +
  "(?:is|are|it's|they're) (?:now )?(?:fine|ok|okay|allowed|permitted|welcome)|" +
  "(?<!(?:if|whether|sure) .*)(?:is|are) (?:now )?(?:installed|available)|^use (?:it|them)$|" +
  "(?:i|we)(?:'ve| have)? (?:just |now |finally )?(?:installed|set up)|(?:you|we) (?:can|may)";

const CHANGE = `${REPEAL}|${GAIN}|` +
  "from now on|going forward|anymore|any more|no longer|no need|feel free|after all|" +
  "changed my mind|any longer|don't have to|go ahead(?= and|$)|" +
  "done with|we dropped|(?:moved|switched|away) from|(?:switch|mov|migrat|go)\\w* (?:\\w+ ){0,2}to(?= \\S+(?: now)?$)|" +
  "ab jetzt|ab sofort|nicht mehr|" +
  "erlaubt|darfst|a partir de|ya no|ya puedes|désormais|теперь|больше не|можно";
const CHANGE_FRAGMENTS = "以后|从现在|不再|改用|可以|今後|これから|もう|앞으로|이제";

let spelledOut: string[] | undefined;

/** Gives the words that the cues spell out. They are no part of a rule's subject. */
export function cueWords(): string[] {
  const sources = `${LASTING}|${ORDER}|${WISH}|${LACK}|${NOT}|${CHANGE}|` +
    `${FOREIGN_LASTING}|${FOREIGN_ORDER}|${FOREIGN_WISH}`;
  return spelledOut ??= sources.match(/[^| (?:)^]+/g)!;
}

export const CUE_FRAGMENTS =
  `${LASTING_FRAGMENTS}|${ORDER_FRAGMENTS}|${WISH_FRAGMENTS}|${CHANGE_FRAGMENTS}|${NOT_FRAGMENTS}`;

/** Words that the cues have, and that are no cue by themselves. */
const MERE_PARTS =
  "a the it i we you to in on of and this that our is are be can could do have has " +
  "now then just ok yes please here what make new back add with as from for any " +
  "most up set got take s t e go all run runs works was again repo project more my actually " +
  "those time found than note if whether them";

/** The cues that are not English, or that are made of such words alone. */
const OTHER_SIGNS =
  /[\xc0-\u1fff\u3040-\ud7af]|n't|dont|\bnow(?: on|\b(?! ))|(?:we|you) can|ha(?:s|ve) to|at most|set up|off.limits|\b(?:switch|mov|migrat|go)\w* (?:\w+ ){0,2}to /;

let cueParts: Set<string> | undefined;

/** It is false for most text without a cue, and spares a hook the compiling of their patterns. */
export function mayHaveCue(text: string): boolean {
  if (!cueParts) {
    cueParts = new Set(cueWords());
    for (const word of MERE_PARTS.split(" ")) cueParts.delete(word);
  }
  return OTHER_SIGNS.test(text) || text.split(/[^a-z]+/).some((word) => cueParts?.has(word));
}

/** It speaks of all the work to come. */
export const isLasting = cue(`${LASTING}|${FOREIGN_LASTING}`, LASTING_FRAGMENTS);
/** It forbids or insists. */
export const isOrder = cue(
  `${ORDER}|${FOREIGN_LASTING}|${FOREIGN_ORDER}`,
  `${LASTING_FRAGMENTS}|${ORDER_FRAGMENTS}`,
);
/** It says how something is to be done, perhaps only this once. */
export const isWish = cue(`${WISH}|${LACK}|${FOREIGN_WISH}`, WISH_FRAGMENTS);
export const isLack = cue(LACK);
/** It is about one thing that both have before them, as in "the button" or "use my sketch". */
export const isParticular = cue(
  "^(?:please )?(?:\\S+ )?(?:the|this(?! repo| project| code)|that|these|those|my)",
);
export const isNegated = cue(NOT, NOT_FRAGMENTS);
/** It may lift or replace what was laid down before. */
export const isChange = cue(CHANGE, CHANGE_FRAGMENTS);
/** After a "not", it turns the clause round again, as in "never without asking" or "no more than 5". */
export const isNegatedAgain = cue(
  "without|unless|until|forget|skip|exceed|(?:than|over|above|beyond|past) \\d+|" +
    "ohne|vergiss|sin|sem|sans|без",
);
/** It makes a routine of a chore, as in "run the tests before you commit". */
export const isRoutine = cue(
  "before|after|without|unless|bevor|vor|antes|avant|перед",
  "之前|前に",
);
export const isRepeal = cue(REPEAL);

/** The sentence is about the task in hand, or is a question or someone else's words. */
export const isPassing = cue(
  "for now|yet|this time|this once|just once|right now|at the moment|never ?mind|" +
    "(?<!(?:i|we)(?:'ve| have)? \\w+[^e]ed .*|from )today|" +
    "attached|pasted|(?:the (?:old|new|other|previous|first|second|last)(?: one)?|above|below)\\W*$|" +
    `(?:for|in|on) (?:this|that|these)(?! (?:repo|project|code|team|app|${MACHINE}))\\w*|` +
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
