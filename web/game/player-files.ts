// Files that the player takes away or brings. Nothing leaves the device.

export interface Export {
  name: string;
  text: string;
}

/** One byte more than a save may have, so that the reader names the limit. */
const mostBytes = 16 * 2 ** 20 + 1;

export function download({ name, text }: Export): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only after it has asked the player.
  setTimeout(URL.revokeObjectURL.bind(URL, href), 60_000);
}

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
