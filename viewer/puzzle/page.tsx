import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fields } from "../../lib/link.ts";
import { parsePuzzleLink, type PuzzleLink } from "../../lib/puzzle/stored/link.ts";
import { navigate, type PageProps } from "../shared/address.ts";
import { type OpenDeal, openDeal } from "./open_deal.ts";
import { usePhotoInput } from "./photo_input.ts";
import { START } from "./places.ts";
import { PlayScreen } from "./play_screen.tsx";
import { clearProblem, Problem, showProblem } from "./problem.tsx";
import { recallResult } from "./records.ts";
import { isShelved, keyOf } from "./shelf.ts";
import { StartScreen } from "./start_screen.tsx";
import { WatchScreen } from "./watch_screen.tsx";

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
/** The address that was reloaded, until the page has opened once. */
let reloaded = arrival?.type === "reload" ? location.hash : undefined;

/** After a reload the player chooses "Resume", so the clock does not run before they are ready. */
function waitsForPlayer({ setup, watch }: PuzzleLink): boolean {
  const won = recallResult()?.setup;
  const isKnown = isShelved(setup) || (won !== undefined && keyOf(won) === keyOf(setup));
  return location.hash === reloaded && !watch && isKnown;
}

/** A hook: the deal that the address names, once it is open. Without one, the start screen shows. */
function useDeal(fields: Fields): { deal: OpenDeal; watch: boolean } | undefined {
  const [opened, setOpened] = useState<{ deal: OpenDeal; watch: boolean }>();
  useLayoutEffect(() => {
    let isWanted = true;
    async function open(): Promise<void> {
      const link = parsePuzzleLink(fields);
      if (!link) return setOpened(undefined);
      if (waitsForPlayer(link)) return navigate(START, { replace: true });
      const deal = await openDeal(link.setup);
      if (!isWanted) return;
      clearProblem();
      setOpened({ deal, watch: link.watch });
      scrollTo(0, 0);
    }
    open().catch((error) => {
      if (!isWanted) return;
      showProblem(error);
      navigate(START, { replace: true });
    });
    reloaded = undefined;
    return () => isWanted = false;
  }, [fields]);
  return opened;
}

/** The picture puzzle: its start screen, a game, or the solver at work. */
export function Page({ fields }: PageProps): JSX.Element {
  const opened = useDeal(fields);
  const { takeFile, isReading, isHovering } = usePhotoInput();
  const hasOpened = useRef(false);
  hasOpened.current ||= opened !== undefined;
  useLayoutEffect(() => clearProblem, []);

  const Screen = opened?.watch ? WatchScreen : PlayScreen;
  return (
    <>
      <div class="page-head puzzle-head">
        <h1>Picture puzzle</h1>
        <p>Swap and turn the pieces until the picture is whole.</p>
      </div>
      <Problem />
      {opened
        ? <Screen key={opened.deal} deal={opened.deal} />
        : <StartScreen onFile={takeFile} isReading={isReading} isReturning={hasOpened.current} />}
      {isHovering && <div class="puzzle-drop">Drop a picture to use it</div>}
    </>
  );
}
