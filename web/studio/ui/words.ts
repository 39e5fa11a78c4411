// Numbers and names as people read them.

export const percent = (rate: number, digits = 0): string => `${(100 * rate).toFixed(digits)}%`;

const english = new Intl.NumberFormat("en-US");
export const whole = (number: number): string => english.format(number);

export const counted = (count: number, thing: string): string =>
  `${whole(count)} ${thing}${count === 1 ? "" : "s"}`;

const conjunction = new Intl.ListFormat("en-GB");
/** As in "a, b and c". */
export const listed = (items: string[]): string => conjunction.format(items);

export const spoken = (name: string): string => name.replaceAll("_", " ");

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
