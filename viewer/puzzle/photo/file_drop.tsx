import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useListeners } from "../listen.ts";

/** The files of a dropped file or folder, without those of the folders within it. */
async function filesOf(entry: FileSystemEntry | null, file: File): Promise<File[]> {
  if (!entry?.isDirectory) return [file];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Promise<File>[] = [];
  while (true) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return Promise.all(files);
    for (const inner of batch.filter(({ isFile }) => isFile)) {
      files.push(new Promise((...ends) => (inner as FileSystemFileEntry).file(...ends)));
    }
  }
}

/** Takes the files that are dropped or pasted anywhere on the page. */
export function FileDrop(
  { invitation, onFiles }: { invitation: string; onFiles: (files: File[]) => void },
): JSX.Element | null {
  const [isHovering, setHovering] = useState(false);
  const taker = useRef(onFiles);
  taker.current = onFiles;

  useListeners((signal) => {
    async function take(event: Event, transfer: DataTransfer | null): Promise<void> {
      if (!transfer?.files.length) return;
      event.preventDefault();
      setHovering(false);
      const lists = [...transfer.items].filter(({ kind }) => kind === "file")
        .map((item) => filesOf(item.webkitGetAsEntry(), item.getAsFile()!));
      const files = (await Promise.all(lists)).flat();
      if (files.length > 0) taker.current(files);
    }
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(true);
    }, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget || setHovering(false), { signal });
  });

  return isHovering ? <div class="puzzle-drop">{invitation}</div> : null;
}
