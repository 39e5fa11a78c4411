// Lets the player pick a save to import. Nothing leaves the device.

/** One byte more than a save may have, so that the reader names the limit. */
const mostBytes = 16 * 2 ** 20 + 1;

/** Null if the player picks nothing. It must follow a tap or a key. */
export function pickText(): Promise<string | null> {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    const read = (): void => {
      resolve(input.files?.[0]?.slice(0, mostBytes).text() ?? null);
    };
    input.addEventListener("change", read);
    input.addEventListener("cancel", read);
    input.click();
  });
}
