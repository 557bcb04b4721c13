import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../lib/input_error.ts";
import type { Fields } from "../../lib/link.ts";
import { parsePuzzleLink } from "../../lib/puzzle/stored/link.ts";
import { navigate, type PageProps } from "../shared/address.ts";
import { linkTo, START } from "./links.ts";
import { useDoubleClickGuard } from "./listen.ts";
import { FileDrop } from "./photo/file_drop.tsx";
import { usePhotoInput } from "./photo/photo_input.ts";
import { type OpenDeal, openDeal } from "./play/open_deal.ts";
import { PlayScreen } from "./play/play_screen.tsx";
import { clearProblem, Problem, showProblem } from "./problem.tsx";
import { RestoreScreen } from "./restore/restore_screen.tsx";
import { RECEIVED } from "./send/received.ts";
import { WatchScreen } from "./solve/watch_screen.tsx";
import { showEnded } from "./start/ended_game.tsx";
import { StartScreen } from "./start/start_screen.tsx";
import { endingOf, isSaved } from "./storage/saved_games.ts";

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
/** The address that was reloaded, until the page has opened once. */
let reloaded = arrival?.type === "reload" ? location.hash : undefined;
/** The puzzle that this file was sent with, until the page has opened once. */
let received = reloaded === undefined ? RECEIVED : undefined;

type Opened = { deal: OpenDeal; watch: boolean } | "start";

/** What an address leads to, or nothing if it has led on to another address. */
async function follow(fields: Fields): Promise<Opened | void> {
  const link = parsePuzzleLink(fields);
  if (!link) {
    if (received instanceof InputError) throw received;
    return received ? navigate(linkTo(received.save.setup), { replace: true }) : "start";
  }
  const { setup, watch } = link;
  const ending = endingOf(setup);
  if (ending && !watch) return showEnded(setup, `You have ${ending} that game.`);
  // After a reload the player chooses "Resume", so the clock does not run before they are ready.
  if (location.hash === reloaded && !watch && isSaved(setup)) {
    return navigate(START, { replace: true });
  }
  return { deal: await openDeal(setup), watch };
}

/** A hook: what the address leads to, once it is open. Until then, what it led to before. */
function useOpened(fields: Fields): Opened | undefined {
  const isStart = Object.keys(fields).length === 0 && !received;
  const [opened, setOpened] = useState<Opened | undefined>(isStart ? "start" : undefined);
  useLayoutEffect(() => {
    let isWanted = true;
    follow(fields).then((next) => {
      if (!isWanted || !next) return;
      if (next !== "start") clearProblem();
      setOpened(next);
    }).catch((error) => {
      if (!isWanted) return;
      setOpened("start");
      navigate(START, { replace: true });
      showProblem(error);
    });
    reloaded = received = undefined;
    return () => isWanted = false;
  }, [fields]);
  return opened;
}

/** The start screen, a game, or the solver at work on one. */
function GamePage({ fields }: PageProps): JSX.Element {
  const opened = useOpened(fields);
  const { takeFile, isReading } = usePhotoInput();
  const hasPlayed = useRef(false);
  useDoubleClickGuard(opened);

  function screen(): JSX.Element {
    if (!opened) return <p class="puzzle-dealing" role="status">Dealing…</p>;
    if (opened === "start") {
      return (
        <StartScreen onFile={takeFile} isReading={isReading} isReturning={hasPlayed.current} />
      );
    }
    hasPlayed.current = true;
    const Screen = opened.watch ? WatchScreen : PlayScreen;
    return <Screen key={opened.deal} deal={opened.deal} />;
  }

  return (
    <>
      {screen()}
      <FileDrop invitation="Drop a picture to use it" onFiles={([file]) => takeFile(file)} />
    </>
  );
}

/** The picture puzzle's page. */
export function Page({ fields }: PageProps): JSX.Element {
  useLayoutEffect(() => clearProblem, []);
  return (
    <>
      <Problem />
      {fields.restore === "on" ? <RestoreScreen /> : <GamePage fields={fields} />}
    </>
  );
}
