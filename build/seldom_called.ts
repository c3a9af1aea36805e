// The functions behind which a bundle keeps its code as text. deferral.ts says how.

/** Most prompts have no cue for these rules of redaction, and join an episode that is open. */
export const AT_PROMPT = [
  /redaction\/(?:joins|names|value_shapes|values)\.ts/,
  /redaction\/layouts\.ts/,
  /redaction\/known_places\.ts/,
  /redaction\/commands\.ts/,
  /redaction\/prose\/passwords\.ts/,
  /redaction\/prose\/(?:codes|seed_phrases|strong_words)\.ts/,
  /redaction\/session\/(?:replies|traces)\.ts/,
  /#(?:withTexts|readAbridged|lastWordsOf)$/,
  /#(?:open|draftFor|splitOff|reopenIfNudged)$/,
  /#(?:resolveHead|clientOnWindows|earliestOptOut|staysTextOff|keep|logProblem|move|writeMark)$/,
  /#(?:runGit|tryGit)$/,
  /#creationOf$/,
  /#(?:applyIngested|unflattenedTurn)$/,
  /#(?:withoutContext|withoutBriefings)$/,
  /#(?:wordsAfter|secretOf|formsOf|isTraceable)$/,
  /#recallAtPrompt$/,
  /#(?:otherStopLists|segments)$/,
  /#tell$/,
  /prompt\/passages\.ts#passagesOf$/,
];

/** `log`, `show`, `search` and `why` are asked often, and do not wait for the other commands. */
export const IN_COMMANDS = [/#(?:allCommands|moveOverFirst)$/];
