import type { JSX } from "preact";
import type { LinkedProgram } from "../../../lib/survivor/link.ts";
import { listOf, quote } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import type { Lab } from "../state/lab.ts";
import { linkedProgram } from "../state/programs.ts";
import { lastVersion } from "../state/saved_code.ts";

function namesOf(programs: readonly LinkedProgram[]): string {
  return listOf(programs.map(({ name }) => quote(name)), "and");
}

/** Says where the code on this device is not, or may not be, the code that the link was made with. */
export function LinkNotices({ lab }: { lab: Lab }): JSX.Element {
  const { link: { programs }, playing, missing } = lab;
  const namesakes = missing.filter(({ name }) => lastVersion(name));
  const unchecked = playing.filter(({ digest }) => !digest);

  function playOwn(): void {
    lab.change({
      programs: programs.map((each) => namesakes.includes(each) ? linkedProgram(each.name) : each),
    });
  }

  function dropMissing(): void {
    lab.change({ programs: programs.filter((each) => !missing.includes(each)) });
  }

  return (
    <>
      {missing.length > 0 && (
        <Notice tone="error">
          <p>
            A link never carries code, so the lab plays without {namesOf(missing)}.{" "}
            {namesakes.length > 0 && `Your own code for ${namesOf(namesakes)} is different. `}
            Ask for the file, and open it under "Code".
          </p>
          <div class="row lab-answers">
            {namesakes.length > 0 && <Button onClick={playOwn}>Play my own instead</Button>}
            <Button onClick={dropMissing}>Go on without</Button>
          </div>
        </Notice>
      )}
      {unchecked.length > 0 && (
        <Notice>
          This link names {namesOf(unchecked)}{" "}
          but not the code, so the lab plays your own. If the sender's differs, so do the figures.
        </Notice>
      )}
    </>
  );
}
