// Words that hint at what a sentence is. They only adjust a rank or tip a doubtful case: position
// and shape do the main work, so a language that is missing here still gets a briefing.

/** Makes a test for whole words in Latin script, and for fragments in any other. */
export function cue(words: string, fragments: string): (text: string) => boolean {
  // Unicode classes would be exact, but compiling them takes milliseconds of a hook's time.
  let pattern: RegExp | undefined;
  return (text) =>
    (pattern ??= new RegExp(`(?:^|[^a-zà-ž])(?:${words})(?![a-zà-ž])|${fragments}`))
      .test(text.toLowerCase().replaceAll("’", "'"));
}

/** The person forbids, insists, corrects or decides. */
export const laysDown = cue(
  "no|not|never|always|only|must|don'?t|\\w+n't|should|instead|rather|avoid|without|except|keep|" +
    "stop|skip|prefer|want|need|make sure|ensure|actually|let's|use|i'll|i'd|i would|i think|" +
    "nicht|kein\\w*|nie|niemals|immer|nur|muss|soll\\w*|statt|ohne|nein|lieber|" +
    "nunca|siempre|sempre|solo|sólo|apenas|debe\\w*|deve\\w*|sin|sem|não|en vez|em vez|" +
    "pas|non|jamais|toujours|doit|sans|plutôt|mai|invece|senza|niet|geen|nooit|altijd|" +
    "inte|ikke|zawsze|tylko|nigdy|vždy|jangan|không|đừng|sadece|asla",
  "(?:^| )(?:не|нет|ні|без) |нельзя|никогда|всегда|только|вместо|нужно|надо|должн|" +
    "不要|不能|不用|不需|不是|别|必须|必須|只|始终|禁止|应该|而不|改成|" +
    "ないで|なくて|不要|必ず|だけ|のみ|ではなく|べき|ように|하지 ?마|말고|반드시|항상|절대|대신|않",
);

/** The person speaks of all the work to come, and not only of the next step. */
export const insists = cue(
  "never|always|must|don'?t|do not|from now on|remember|rule|" +
    "niemals|nie|immer|nunca|siempre|sempre|jamais|toujours|nooit|altijd|zawsze|nigdy|asla",
  "никогда|всегда|нельзя|不要|必须|必須|始终|禁止|永远|ないで|必ず|常に|반드시|항상|절대",
);

/** The model says what was decided, or what is so on purpose. */
export const speaksOfDecision = cue(
  "decid\\w+|decision|chose|chosen|agreed|deliberate\\w*|intentional\\w*|on purpose|by design|" +
    "instead|rather than|keeps?|kept|retain\\w*|never|must|only|no|" +
    "entschieden|bewusst|absichtlich|statt|decidi\\w+|en vez|em vez|décidé|plutôt",
  "решил|намеренно|вместо|决定|而不|保留|決定|ではなく|결정|대신",
);

/** The model gives a cause or a reason. */
export const givesCause = cue(
  "because|since|cause[ds]?|reason|why|so|due to|therefore|turns out|the (?:problem|issue|fix|bug)|" +
    "weil|deshalb|ursache|grund|porque|causa|parce que|car|perché|omdat|ponieważ",
  "потому|причин|поэтому|из-за|因为|原因|所以|由于|ため|ので|理由|때문|원인",
);

/** The model says that something is still to do, or has not happened. */
export const speaksOfRest = cue(
  "next|still|remain\\w*|left|yet|todo|pending|waiting|blocked|follow-?up|once|afterwards?|" +
    "uncommitted|unpushed|untested|unanswered|(?:not|nothing|\\w+n't) (?:been )?(?:push|commit|run|test|verif|implement|merg|deploy|fix|start)\\w*|" +
    "could ?n[o']t|unable|need(?:s|ed)? to|you (?:may|can|should|might|'ll)|want me|re-?run|" +
    "noch|nächste\\w*|offen|todavía|aún|falta\\w*|pendiente\\w*|siguiente\\w*|ainda|próximo\\w*|" +
    "pendente\\w*|encore|reste\\w*|prochaine?s?|ancora|nog",
  "осталось|остаётся|дальше|следующ|ещё не|еще не|пока не|" +
    "下一步|接下来|还需|还没|尚未|待办|剩余|次の|次は|残り|残って|まだ|未実|未対|다음|아직|남은|남아",
);

/** The model says that something is under way, which is soon out of date. */
export const speaksOfWaiting = cue(
  "wait|waiting|(?:is|are|still|agents?) running|in progress|will (?:report|verify)|let me|" +
    "warte\\w*|läuft noch|esperando|aguardando|en attente",
  "жду|等待|正在|待機|実行中|기다리",
);

/** The model says that something fails. */
export const speaksOfFailure = cue(
  "fails|failing|still fail\\w*|(?:tests?|build|checks?|lint|run|suite) (?:\\w+ )?failed|" +
    "(?:is|are|still) (?:red|broken)|(?:not|\\w+n't) (?:work|pass|run|start|compil|build)\\w*|aborted|" +
    "schlägt|schlagen|fehlgeschlagen|falla|fallan|fallando|falha|falham|falhando|échoue\\w*",
  "падает|падают|не проход|失败|失敗|실패",
);

/** The model says that work has been delivered, or that its checks pass. */
export const speaksOfResult = cue(
  "committed|pushed|merged|amended|rebased|opened|created|fixed|implemented|added|removed|" +
    "deleted|renamed|reverted|replaced|updated|done|complete|completed|finished|pass|passes|" +
    "passing|green|now|cause|because|recommend\\w*|confirmed|" +
    "fertig|erledigt|behoben|jetzt|listo|hecho|corregido|ahora|pronto|feito|agora|terminé|corrigé",
  "готово|исправ|теперь|причина|完成|已|修复|原因|完了|しました|완료|했습니다",
);

/** A heading under which the model, or the client's summary, lists what is to come. */
export const headsNextSteps = cue(
  "next|remaining|pending|open|todo|to do|follow-?ups?|outstanding|limitations?|caveats?|" +
    "nächste\\w*|offen\\w*|siguientes?|pendientes?|próximos?|prochaines?",
  "дальше|следующ|осталось|下一步|后续|待办|次の|残|다음",
);
