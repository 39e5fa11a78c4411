// Splits sheets, parses XML and unpacks layers for the import library.
import { Gunzip, Unzlib } from "fflate";
import Papa from "papaparse";
import type { Outcome, Question } from "./types.ts";

const lineBreaks = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

function splitRows(text: string, delimiter: string): Outcome {
  // Papa Parse takes one kind of line break, and sees no quotes after a space.
  const quotedCell = new RegExp(`(^|[${delimiter}\n]) *("(?:[^"]|"")*")`, "g");
  const tidy = text.replace(/\r\n?/g, "\n").replace(quotedCell, "$1$2");
  const { data, errors } = Papa.parse<string[]>(tidy, { delimiter, newline: "\n" });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += 1 + lineBreaks(cells.join());
    return { line, cells };
  });
  const [error] = errors;
  if (!error) return { value: rows };
  const line = rows[error.row ?? 0]?.line ?? 1;
  return { refusal: `This row is not valid CSV: ${error.message}.`, line };
}

/** Where each element starts, which a DOM does not tell. */
function* elementPlaces(xml: string): Generator<{ line: number; column: number }, undefined> {
  const marks = /<!--[^]*?-->|<!\[CDATA\[[^]*?]]>|<\?[^]*?\?>|<(?![/!])/g;
  let [line, column, passed] = [1, 1, 0];
  for (const { 0: mark, index } of xml.matchAll(marks)) {
    if (mark !== "<") continue;
    const lines = xml.slice(passed, index).split(/\r\n?|\n/);
    line += lines.length - 1;
    column = (lines.length > 1 ? 1 : column) + (lines.at(-1)?.length ?? 0);
    passed = index;
    yield { line, column };
  }
}

function parseXml(xml: string): Outcome {
  const entity = xml.indexOf("<!ENTITY");
  if (entity >= 0) {
    const refusal = "This XML declares an entity. Save the file from Tiled again.";
    return { refusal, line: 1 + lineBreaks(xml.slice(0, entity)) };
  }
  const parsed = new DOMParser().parseFromString(xml, "application/xml");
  const error = parsed.querySelector("parsererror");
  if (error) {
    const cause = (error.querySelector("div") ?? error).textContent.trim();
    const line = Number(/line\D*(\d+)/i.exec(cause)?.[1] ?? 1);
    return { refusal: `This is not valid XML: ${cause}`, line };
  }
  const places = elementPlaces(xml);
  const steps: unknown[] = [];
  const visit = (node: Node): void => {
    if (node instanceof Text) steps.push(node.data);
    if (!(node instanceof Element)) return;
    const attributes = [...node.attributes].map(({ name, value }) => [name, value]);
    steps.push({ name: node.tagName, attributes, line: 1, column: 1, ...places.next().value });
    node.childNodes.forEach(visit);
    steps.push(null);
  };
  visit(parsed.documentElement);
  return { value: steps };
}

/** A slice at a time, since a few bytes may unpack to a great many. */
function unpack(hex: string, method: "zlib" | "gzip", most: number): Outcome {
  const slice = 1024;
  const packed = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  let unpacked = "";
  const stream = new (method === "zlib" ? Unzlib : Gunzip)((bytes) => {
    for (const byte of bytes) unpacked += byte.toString(16).padStart(2, "0");
  });
  try {
    for (let start = 0; start < packed.length && unpacked.length < 2 * most; start += slice)
      stream.push(packed.subarray(start, start + slice), start + slice >= packed.length);
  } catch {
    return { refusal: "It is damaged, or not compressed as the layer says.", line: 0 };
  }
  return { value: unpacked.slice(0, 2 * most) };
}

export function outcomeOf({ job, input, detail }: Question): Outcome {
  const text = input.replace(/^\ufeff/, "");
  if (job === "rows") return splitRows(text, detail);
  if (job === "xml") return parseXml(text);
  if (job !== "zstd") return unpack(input, job, Number(detail));
  const advice = "Save the map with zlib, or use tercet import.";
  return { refusal: `The Studio does not unpack Zstandard. ${advice}`, line: 0 };
}
