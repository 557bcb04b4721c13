import type { JSX } from "preact";
import { answerText, LOOP } from "../../lib/blunder/walk/answer.ts";
import { formatGrid } from "../../lib/blunder/map/format_map.ts";
import type { Recording } from "../../lib/blunder/walk/timeline.ts";
import { addressOf } from "../shared/address.ts";
import { toast } from "../shared/announce.tsx";
import { Button } from "../shared/controls/button.tsx";
import { copyText } from "../shared/transfer.ts";
import { linkTo } from "./address.tsx";
import { pausedAt } from "./walk/seek.ts";
import type { EditedMap } from "./map/edited_map.ts";
import { generateFresh } from "./map/generate_tab.tsx";

/** A longer walk would hold up the page, and its answer overflow a clipboard. */
const LONGEST_COPIED = 5_000_000;

function copyAnswer({ map, ending }: Recording): void {
  if (ending.length <= LONGEST_COPIED) copyText(answerText(map), "Answer");
  else if (ending.outcome !== "booth") copyText(`${LOOP}\n`, "Answer");
  else toast('This answer is too long to copy. "gridgames blunder solve" prints it.');
}

function copyLink({ map }: EditedMap): void {
  const link = linkTo(map, pausedAt.get());
  if (link) copyText(addressOf(link), "Link");
  else toast("This map is too large for a link. Copy the map instead.");
}

/** Ways to get a new map, and to take this one elsewhere. */
export function Actions(
  { edited, recording }: { edited: EditedMap; recording: Recording | undefined },
): JSX.Element {
  const { map, text, readable } = edited;
  return (
    <div class="row blunder-actions">
      <Button icon="dice" kind="primary" onClick={generateFresh}>New map</Button>
      <Button icon="copy" onClick={() => copyText(readable ? formatGrid(map) : text, "Map")}>
        Copy map
      </Button>
      <Button icon="copy" disabled={!recording} onClick={() => copyAnswer(recording!)}>
        Copy answer
      </Button>
      <Button icon="link" disabled={!readable} onClick={() => copyLink(edited)}>Copy link</Button>
    </div>
  );
}
