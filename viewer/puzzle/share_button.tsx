import type { JSX } from "preact";
import { isPhoto, type Setup } from "../../lib/puzzle/stored/link.ts";
import { addressOf } from "../shared/address.ts";
import { Button } from "../shared/controls/button.tsx";
import { copyText } from "../shared/transfer.ts";
import { linkTo } from "./places.ts";

/** Copies the link to a deal. A photo never leaves the device, so its deals have no such button. */
export function ShareButton({ setup }: { setup: Setup }): JSX.Element | null {
  if (isPhoto(setup.picture)) return null;
  return (
    <Button icon="link" onClick={() => copyText(addressOf(linkTo(setup)), "Link")}>Share</Button>
  );
}
