import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";

/** A button that opens the file picker. */
export function FileButton(
  { accept, onFiles, multiple, ...button }:
    & { accept: string; multiple?: boolean; onFiles: (files: File[]) => void }
    & ButtonProps,
): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...currentTarget.files ?? []];
          // Cleared, so that choosing the same file again is also a change.
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
