// Tells a request from "hi" and "continue". It knows only English; any other prompt is a request.

const SMALL_TALK =
  /^\s*(?:hi|hello|hey|ok(?:ay)?|yes|yep|y|no|sure|go|go ahead|do it|thanks|thank you|lgtm)\W*$/i;
// What follows the verb tells "resume the work" from "resume upload is broken".
const CARRY_ON =
  /^\s*(?:(?:ok(?:ay)?|yes|please|now|let'?s)\W+){0,3}(?:where (?:were|did) we\b|(?:continue|carry on|go on|keep going|proceed|resume|pick up)(?:\s*(?:$|[.,;:!?])| (?:with|where|from|the|on|our|what|it|that|this|please|and|work(?:ing)?)\b))/i;
const LONGEST_BARE_CARRY_ON = 40;

export function isSmallTalk(prompt: string): boolean {
  return SMALL_TALK.test(prompt);
}

export function saysSomething(prompt: string): boolean {
  const { length } = prompt.trim();
  const onlyCarriesOn = length < LONGEST_BARE_CARRY_ON && CARRY_ON.test(prompt);
  return length > 0 && !isSmallTalk(prompt) && !onlyCarriesOn;
}

/** Whether a session takes up the work that it was briefed on. */
export function carriesOn(prompts: string[]): boolean {
  const opening = prompts.find((prompt) => !isSmallTalk(prompt));
  return opening === undefined ? prompts.length > 0 : CARRY_ON.test(opening);
}
