// Which way a line of text runs. The browser orders the words within it.

const letterOrMark = /[\p{L}\u200e\u200f]/gu;
const leftToRightMark = "\u200e";
const rightToLeft = /[\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** The first letter is not enough, since a wrapped line of Arabic may start with a Latin name. */
export function directionOf(line: string): "ltr" | "rtl" {
  if (!rightToLeft.test(line) || line.startsWith(leftToRightMark)) return "ltr";
  const letters = (line.match(letterOrMark) ?? []).map((letter) => rightToLeft.test(letter));
  return letters[0] || 2 * letters.filter(Boolean).length > letters.length ? "rtl" : "ltr";
}
