// The designer's comments in a level's text.

const tokens = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|[{}]/g;
/** What follows a key whose number, text or plain list has a comment beside it. */
const commentedValue =
  /^(\s*:\s*)(?:"(?:\\.|[^"\\])*"|[\d.eE+-]+|\[[^\]/]*\])(?=[ \t]*,?[ \t]*\/[/*])/;

export const commentsIn = (text: string): string[] =>
  text.match(tokens)?.filter((token) => token.startsWith("/")) ?? [];

/** With `null` for one of the level's keys, but only if a comment stands beside its value. */
export function nullBesideComment(text: string, key: string): string | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === "{") depth++;
    if (token === "}") depth--;
    if (depth !== 1 || token.toLowerCase() !== `"${key}"`) continue;
    const rest = text.slice(index + token.length);
    if (commentedValue.test(rest))
      return text.slice(0, index + token.length) + rest.replace(commentedValue, "$1null");
  }
  return undefined;
}
