// Gives the user a file. The Studio saves its files this way too.
export function download(
  name: string,
  content: string | Uint8Array<ArrayBuffer>,
  type = "application/octet-stream",
): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only after it has asked the user.
  setTimeout(URL.revokeObjectURL.bind(URL, href), 60_000);
}
