import { marked, type MarkedToken } from "marked";

const INERT = ["space", "paragraph", "list", "list_item", "text", "escape", "codespan"];

/** Lists what a hosting service would act on in `markdown`, apart from tokens of the types `allowed`. */
export function activeParts(markdown: string, allowed: string[] = []): string[] {
  const parts: string[] = [];
  marked.walkTokens(marked.lexer(markdown), (each) => {
    const token = each as MarkedToken;
    const isText = token.type === "escape" || (token.type === "text" && !token.tokens);
    const isActive = isText
      ? /@|(?<!&)#\d|&#(?!96;)|:\/\//.test(token.text)
      : !INERT.includes(token.type) && !allowed.includes(token.type);
    if (isActive) parts.push(`${token.type}: ${token.raw}`);
  });
  return parts;
}
