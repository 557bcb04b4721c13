import type { JSX } from "preact";
import { InputError } from "../../lib/input_error.ts";
import { Button } from "../shared/controls/button.tsx";
import { Notice } from "../shared/controls/notice.tsx";
import { createStore } from "../shared/store.ts";

const problem = createStore("");

export function clearProblem(): void {
  problem.set("");
}

/** Shows why something failed. An error that is no refusal is a bug, and is also thrown on. */
export function showProblem(error: unknown): void {
  problem.set((error as Error).message);
  scrollTo(0, 0);
  if (!(error instanceof InputError)) throw error;
}

/** Does something that the player asked for. If it is refused, they see why until they try again. */
export async function attempt(action: () => unknown): Promise<void> {
  clearProblem();
  try {
    await action();
  } catch (error) {
    showProblem(error);
  }
}

/** The last refusal. */
export function Problem(): JSX.Element | null {
  const message = problem.use();
  if (!message) return null;
  return (
    <div class="puzzle-item">
      <Notice tone="error">{message}</Notice>
      <Button kind="quiet" icon="close" label="Dismiss" onClick={clearProblem} />
    </div>
  );
}
