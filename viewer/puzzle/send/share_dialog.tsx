import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { formatGrid } from "../../../lib/puzzle/image/cut.ts";
import { isPhoto, type Setup } from "../../../lib/puzzle/stored/link.ts";
import { formatSentPuzzle, LONGEST_MESSAGE } from "../../../lib/puzzle/stored/sent_puzzle.ts";
import { addressOf } from "../../shared/address.ts";
import { toast } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { Dialog } from "../../shared/controls/dialog.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { viewerWith } from "../../shared/page/page_data.ts";
import { keep, recall } from "../../shared/storage.ts";
import { copyText, download } from "../../shared/transfer.ts";
import { useTask } from "../../shared/workers/task.ts";
import { linkTo } from "../links.ts";
import type { OpenDeal } from "../play/open_deal.ts";
import { keyOf } from "../storage/saved_games.ts";
import { packPhoto } from "./pack_photo.ts";

/** The message being written, after a line that names its deal. */
const DRAFT = "puzzle.message";

/** Hands a file to the system's share sheet or, where there is none or it fails, saves it. */
async function send(file: File): Promise<void> {
  if (navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
    }
  }
  download(file.name, file);
  toast(`Saved ${file.name}. Send it to anyone.`);
}

/** Sends a deal as one file that plays by itself or, for a built-in picture, copies its link. */
export function ShareDialog(
  { deal, setup, onClose }: { deal: OpenDeal; setup: Setup; onClose: () => void },
): JSX.Element {
  const heading = `${keyOf(setup)}\n`;
  const [message, setMessage] = useState(() => {
    const draft = recall(DRAFT);
    return draft?.startsWith(heading) ? draft.slice(heading.length) : "";
  });
  // Packed ahead, since a share sheet opens only straight after a click.
  const pack = useCallback(() => packPhoto(deal.pieces, setup), []);
  const { value: photo, running, problem } = useTask(isPhoto(setup.picture) ? pack : undefined);

  function write(text: string): void {
    setMessage(text);
    keep(DRAFT, heading + text);
  }

  function sendFile(): void {
    const content = formatSentPuzzle({
      setup: { ...setup, picture: photo?.name ?? setup.picture },
      game: deal.save.game,
      message: message.trim(),
      image: photo?.image,
    });
    send(viewerWith({ game: "puzzle", content }, `puzzle-${formatGrid(setup)}.html`));
    onClose();
  }

  function copyLink(): void {
    copyText(addressOf(linkTo(setup)), "Link");
    onClose();
  }

  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <div class="stack puzzle-share">
        <p>
          One file that opens on this deal in any browser, offline.
          {isPhoto(setup.picture) && " It holds only the part of your photo that is in play."}
        </p>
        <label class="field">
          Message, if you like
          <textarea
            rows={3}
            maxLength={LONGEST_MESSAGE}
            value={message}
            onInput={({ currentTarget }) => write(currentTarget.value)}
          />
        </label>
        {problem && <Notice tone="error">The photo could not be packed: {problem}</Notice>}
        <div class="puzzle-buttons">
          <Button
            kind="primary"
            icon="send"
            disabled={running || Boolean(problem)}
            onClick={sendFile}
          >
            Send as a file
          </Button>
          {!isPhoto(setup.picture) && <Button icon="link" onClick={copyLink}>Copy link</Button>}
          <Button onClick={onClose}>Close</Button>
        </div>
        {!isPhoto(setup.picture) && location.protocol === "file:" && (
          <p class="muted small">
            A link is for someone who has gridgames: they paste it into Open a link.
          </p>
        )}
      </div>
    </Dialog>
  );
}
