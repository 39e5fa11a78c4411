/** Counted from 0 at the top left. */
export interface Cell {
  column: number;
  row: number;
}

const letters = "abcdefghijklmnop";

/** "c4" is column 2, row 3. */
export function parseCell(name: string): Cell {
  const [, letter, number] = /^([a-p])([1-9]|1[0-6])$/i.exec(name) ?? [];
  if (!letter) throw new RangeError(`"${name}" is not a cell from "a1" to "p16".`);
  return { column: letters.indexOf(letter.toLowerCase()), row: Number(number) - 1 };
}

/** Column 2, row 3 is "c4". Two names with a hyphen between them are a swap. */
export function cellName({ column, row }: Cell): string {
  if (![column, row].every((index) => Number.isInteger(index) && letters[index]))
    throw new RangeError(`No board has column ${String(column)}, row ${String(row)}.`);
  return letters.charAt(column) + String(row + 1);
}
