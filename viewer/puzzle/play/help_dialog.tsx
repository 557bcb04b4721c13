import type { ComponentChildren, JSX } from "preact";
import type { Setup } from "../../../lib/puzzle/stored/link.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Dialog } from "../../shared/controls/dialog.tsx";

type Rules = Pick<Setup, "turns" | "groups">;

function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** The least that a player must know, for the device's main pointer. */
export function reminderOfControls({ turns, groups }: Rules): string {
  const [move, turn, part] = isTouchScreen()
    ? ["Drag to move.", "Tap to turn.", "Hold to take one piece alone."]
    : ["Click or drag to move.", "Right click to turn.", "Shift takes one piece alone."];
  return [move, turns && turn, groups && part].filter(Boolean).join(" ");
}

/** For each action: the rule that it needs, then its name, and how by mouse, touch and keys. */
const CONTROLS: readonly (readonly [keyof Rules | "", string, string, string, string])[] = [
  ["", "Move", "Click, then click; or drag", "Drag", "Arrows, Space"],
  ["groups", "Take one piece alone", "Shift+click", "Hold, then drag", "Shift+Space"],
  ["turns", "Turn right", "Right click", "Tap", "R"],
  ["turns", "Turn left", "Alt+right click", "Left, after a move", "Shift+R"],
  ["", "Put back", "Drop off the board", "Drop off the board", "Esc"],
  ["", "Zoom", "Wheel", "Pinch", "+, -, 0"],
  ["", "Pan", "Drag on the picture", "Two fingers", "Shift+arrows"],
  ["", "Enlarge the picture", "Click it", "Tap it", "P"],
  ["", "Undo, redo, hint", "Buttons", "Buttons", "Z, Y, H"],
];

/** The controls. The children are further buttons. */
export function HelpDialog(
  { rules, onClose, children }: { rules: Rules; onClose: () => void; children?: ComponentChildren },
): JSX.Element {
  const isTouch = isTouchScreen();
  return (
    <Dialog title="How to play" onClose={onClose}>
      <div class="stack puzzle-help">
        <p>
          Make the picture whole and upright. Pieces that belong together join, wherever they lie.
        </p>
        <div class="puzzle-buttons">
          {children}
          <Button kind="primary" autofocus onClick={onClose}>Close</Button>
        </div>
        <table>
          <thead>
            <tr>
              <th>To</th>
              <th>{isTouch ? "Touch" : "Mouse"}</th>
              <th>Keys</th>
            </tr>
          </thead>
          <tbody>
            {CONTROLS.filter(([rule]) => !rule || rules[rule]).map((
              [, name, mouse, touch, keys],
            ) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{isTouch ? touch : mouse}</td>
                <td>{keys}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}
