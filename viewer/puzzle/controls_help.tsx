import type { JSX } from "preact";

/** The least that a player must know, for the device's main pointer. */
export function reminderOfControls(turns: boolean): string {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const moving = isTouch ? "Drag a piece to move it." : "Click or drag a piece to move it.";
  return turns ? `${moving} ${isTouch ? "Tap" : "Right click"} to turn it.` : moving;
}

/** The controls, for each kind of input. */
export function ControlsHelp({ turns }: { turns: boolean }): JSX.Element {
  return (
    <section class="panel puzzle-help">
      <h2>Controls</h2>
      <dl>
        <dt>Mouse</dt>
        <dd>
          Click a piece, then click where it goes, or drag it.{turns && " Right click turns it."}
        </dd>
        <dt>Touch</dt>
        <dd>
          Drag a piece to move it{turns ? ". Tap to turn it." : ", or tap it and then its place."}
        </dd>
        <dt>Keys</dt>
        <dd id="puzzle-keys">
          <kbd>Arrows</kbd> move, <kbd>Space</kbd> picks up and drops{turns && (
            <>
              , <kbd>R</kbd> turns
            </>
          )}. <kbd>Z</kbd> undoes, <kbd>Y</kbd> redoes, <kbd>H</kbd> hints, <kbd>P</kbd> peeks.{" "}
          <kbd>Esc</kbd> puts a piece back, or quits.
        </dd>
      </dl>
    </section>
  );
}
