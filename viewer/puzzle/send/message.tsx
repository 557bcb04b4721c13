import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Setup } from "../../../lib/puzzle/stored/link.ts";
import { Button } from "../../shared/controls/button.tsx";
import { receivedPuzzle } from "./received.ts";

/** The message that came with this deal, if one did, until it is dismissed. */
export function Message({ setup }: { setup: Setup }): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  const message = receivedPuzzle(setup)?.message;
  if (!message || isDismissed) return null;
  return (
    <aside class="puzzle-message" aria-label="Message from the sender">
      <p dir="auto" tabIndex={0}>{message}</p>
      <Button
        kind="quiet"
        icon="close"
        label="Dismiss the message"
        onClick={() => setDismissed(true)}
      />
    </aside>
  );
}
