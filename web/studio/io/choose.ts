// The ways in which files reach the Studio: the browser's picker, a drop, and the examples.
import { importEndings } from "../import/names.ts";
import { dialog } from "../state/dialog.ts";
import { pathOf } from "./file-names.ts";
import { FoundFile, isTakenFromFolder, openFiles } from "./open.ts";

export function choose(folder: boolean, endings: string, take: (files: File[]) => void): void {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: true, webkitdirectory: folder });
  input.accept = endings;
  input.onchange = () => {
    take([...(input.files ?? [])]);
  };
  input.click();
}

export function chooseFiles(folder = false): void {
  choose(folder, `.json,.jsonc,.zip,${importEndings}`, (files) => {
    void openFiles(folder ? files.filter((file) => isTakenFromFolder(pathOf(file))) : files);
  });
}

export function chooseImport(): void {
  choose(
    false,
    `.json,.jsonc,${importEndings}`,
    (files) => (dialog.value = { kind: "import", files }),
  );
}

async function filesBelow(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    if (!isTakenFromFolder(entry.fullPath)) return [];
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    return [new FoundFile([file], entry.fullPath)];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (batch.length === 0) return files;
    for (const inner of batch) files.push(...(await filesBelow(inner)));
  }
}

export function openDropped(transfer: DataTransfer): Promise<void> {
  const found = [...transfer.items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesBelow(entry) : [item.getAsFile() ?? []].flat();
  });
  return openFiles(Promise.all(found).then((lists) => lists.flat()));
}

export async function openExamples(folder: "campaign" | "showcase"): Promise<void> {
  await openFiles(
    import("./examples.ts").then(({ examples }) =>
      Object.entries(examples)
        .filter(([path]) => path.includes(`/${folder}/`))
        .map(([path, text]) => new File([text], path)),
    ),
  );
}
