import type { ComponentProps, JSX } from "preact";
import { plural } from "../../lib/text.ts";

/** Browsers take seconds to lay out a longer text. */
const LONGEST_SHOWN = 150_000;

type Props = ComponentProps<"textarea"> & {
  text: string;
  /** Whether a paste replaces all of the text, wherever the caret is. By default every one does. */
  isWhole?: (pasted: string) => boolean;
  /** Hears each change, and whether it replaced the whole text from the clipboard. */
  onText: (text: string, pasted: boolean) => void;
};

/** A box for a map or an output. It takes a text of any length, but shows only a short one. */
export function TextBox(
  { text, isWhole = () => true, onText, placeholder, ...rest }: Props,
): JSX.Element {
  const hidden = text.length > LONGEST_SHOWN;
  return (
    <textarea
      {...rest}
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      value={hidden ? "" : text}
      placeholder={hidden
        ? `${plural(text.length, "character")}, too many to show.\nType or paste to replace them.`
        : placeholder}
      onInput={({ currentTarget }) => onText(currentTarget.value, false)}
      onPaste={(event) => {
        const pasted = event.clipboardData?.getData("text") ?? "";
        const { selectionStart, selectionEnd, value } = event.currentTarget;
        const replacesAll = selectionEnd - selectionStart === value.length || isWhole(pasted);
        if (pasted === "" || (!replacesAll && pasted.length <= LONGEST_SHOWN)) return;
        event.preventDefault();
        onText(pasted, true);
      }}
    />
  );
}
