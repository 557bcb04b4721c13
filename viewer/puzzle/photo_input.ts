import { useRef, useState } from "preact/hooks";
import { navigate } from "../shared/address.ts";
import { announce } from "../shared/announce.tsx";
import { choosePicture } from "./choice.ts";
import { useListeners } from "./listen.ts";
import { readPhoto } from "./photo.ts";
import { keepPhoto } from "./photo_store.ts";
import { START } from "./places.ts";
import { attempt } from "./problem.tsx";
import { tidyPhotos } from "./shelf.ts";

interface PhotoInput {
  readonly takeFile: (file: File) => void;
  readonly isReading: boolean;
  /** Whether a file is being dragged over the page. */
  readonly isHovering: boolean;
}

/** A hook: takes a photo that is picked, dropped or pasted, and offers it on the start screen. */
export function usePhotoInput(): PhotoInput {
  const [isReading, setReading] = useState(false);
  const [isHovering, setHovering] = useState(false);
  /** The file last given. One that is overtaken, or whose page has gone, is let go. */
  const wanted = useRef<File | undefined>(undefined);

  async function takeFile(file: File): Promise<void> {
    wanted.current = file;
    setReading(true);
    await attempt(async () => {
      const { name, picture } = await readPhoto(file);
      // Stored before it is offered, so that a reload never loses a photo that was on show.
      if (wanted.current === file) await keepPhoto(name, picture);
      if (wanted.current !== file) return;
      choosePicture(name, picture);
      tidyPhotos();
      navigate(START);
      announce("Your photo is ready.");
    });
    if (wanted.current === file) setReading(false);
  }

  useListeners((signal) => {
    function take(event: Event, transfer: DataTransfer | null): void {
      if (!transfer?.files.length) return;
      event.preventDefault();
      setHovering(false);
      takeFile(transfer.files[0]);
    }
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(true);
    }, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget || setHovering(false), { signal });
    signal.addEventListener("abort", () => wanted.current = undefined);
  });

  return { takeFile, isReading, isHovering };
}
