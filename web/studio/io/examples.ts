// Loaded only when the designer asks for them.
export const examples = import.meta.glob<string>(
  ["../../../levels/{campaign,showcase}/*.json", "!**/{pack,es}.json"],
  { query: "?raw", import: "default", eager: true },
);
