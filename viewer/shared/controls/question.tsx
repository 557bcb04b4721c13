import type { ComponentChildren, JSX } from "preact";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface Props {
  title: string;
  children: ComponentChildren;
  /** What each answer does, by its button's text. The last is the one that is offered. */
  answers: Readonly<Record<string, () => void>>;
  /** Called after any answer, and on Escape. */
  onClose: () => void;
}

/** A dialog that asks before something is lost. */
export function Question({ title, children, answers, onClose }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{children}</p>
        <div class="row end">
          {Object.entries(answers).map(([text, act], i, all) => (
            <Button
              key={text}
              kind={i === all.length - 1 ? "primary" : "plain"}
              onClick={() => {
                act();
                onClose();
              }}
            >
              {text}
            </Button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
