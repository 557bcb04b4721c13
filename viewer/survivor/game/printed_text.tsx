import type { JSX } from "preact";

/** What a species printed, scrolled to its end. */
export function PrintedText({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? <pre class="lab-printed" tabIndex={0}><span>{text}</span></pre> : null;
}
