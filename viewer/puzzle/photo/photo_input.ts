import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../../shared/address.ts";
import { announce } from "../../shared/announce.tsx";
import { choosePicture } from "../start/choice.ts";
import { readPhoto } from "./pictures.ts";
import { keepPhoto } from "../storage/photos.ts";
import { START } from "../links.ts";
import { attempt } from "../problem.tsx";
import { tidyPhotos } from "../storage/saved_games.ts";

interface PhotoInput {
  readonly takeFile: (file: File) => void;
  readonly isReading: boolean;
}

/** A hook: takes a photo, and offers it on the start screen. */
export function usePhotoInput(): PhotoInput {
  const [isReading, setReading] = useState(false);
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

  useLayoutEffect(() => () => wanted.current = undefined, []);

  return { takeFile, isReading };
}
