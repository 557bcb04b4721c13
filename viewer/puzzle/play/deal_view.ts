import { useEffect, useState } from "preact/hooks";
import { isPhoto } from "../../../lib/puzzle/stored/link.ts";
import type { ZoomOptions } from "../../shared/canvas/zoom.ts";
import { type BoardView, useBoardView } from "../board/stage.tsx";
import { cutPieces } from "../board/tiles.ts";
import { paint } from "../photo/pictures.ts";
import type { OpenDeal } from "./open_deal.ts";

/** The pixels along the longer side of a built-in picture that is zoomed into. */
const FINEST = 3200;

/** A hook: the view of a deal's board. A built-in picture is painted finer once zooming needs it. */
export function useDealView(deal: OpenDeal, options?: Partial<ZoomOptions>): BoardView {
  const { picture, rows, columns } = deal.save.setup;
  const [pieces, setPieces] = useState(deal.pieces);
  const view = useBoardView({ rows, columns }, pieces, options);
  const isBlurred = view.zoom.canZoomOut && view.camera.scale * devicePixelRatio > pieces.width;
  const [wantsFiner, setWantsFiner] = useState(false);
  if (isBlurred && !wantsFiner && !isPhoto(picture)) setWantsFiner(true);

  useEffect(() => {
    if (!wantsFiner) return;
    const side = Math.floor(FINEST / Math.max(rows, columns));
    paint(picture, { width: columns * side, height: rows * side })
      .then((finer) => setPieces(cutPieces(finer, { rows, columns })));
  }, [wantsFiner]);
  return view;
}
