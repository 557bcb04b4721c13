import type { JSX } from "preact";
import { Button } from "../controls/button.tsx";
import { type Zoom, ZOOM_STEP } from "./zoom.ts";

/** Zoom out and Zoom in. At its limit a button is dimmed, but keeps the focus. */
export function ZoomButtons({ zoom }: { zoom: Zoom }): JSX.Element {
  return (
    <>
      <Button
        kind="quiet"
        icon="minus"
        label="Zoom out"
        aria-disabled={!zoom.canZoomOut}
        onClick={() => zoom.zoomBy(1 / ZOOM_STEP)}
      />
      <Button
        kind="quiet"
        icon="plus"
        label="Zoom in"
        aria-disabled={!zoom.canZoomIn}
        onClick={() => zoom.zoomBy(ZOOM_STEP)}
      />
    </>
  );
}
