import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { describePosition, reasonFor } from "../../../lib/blunder/explain/explain.ts";
import type { Example } from "../../../lib/blunder/judge/report/report.ts";
import type { Position } from "../../../lib/blunder/map/map.ts";
import { type Recording, Timeline } from "../../../lib/blunder/walk/timeline.ts";
import { announce, toast } from "../../shared/announce.tsx";
import { PlaybackBar, usePlayback } from "../../shared/controls/playback.tsx";
import { Board } from "../board/board.tsx";
import { pausedAt, pendingSeek } from "./seek.ts";
import { type EditedMap, editedMap, isSameMap } from "../map/edited_map.ts";
import { RobotPanel } from "./robot_panel.tsx";

const SPEEDS = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000, 1_000_000];
/** A walk opens at the slowest speed, from `slowest` up, that shows it in so many seconds. */
const OPENING = { slowest: 4, seconds: 40 };
/** The trail reaches this many moves behind him, and the route as many ahead. */
const TRAIL = 600;

function openingSpeed(length: number): number {
  const wanted = Math.max(OPENING.slowest, length / OPENING.seconds);
  return SPEEDS.find((speed) => speed >= wanted) ?? SPEEDS.at(-1)!;
}

interface Props {
  edited: EditedMap;
  /** Its walk, once there is one. */
  recording: Recording | undefined;
  /** Where the robot of the user's program goes wrong on this map. */
  wrongWalk: Partial<Pick<Example, "move" | "stray" | "walk">> | undefined;
  /** These come ready made, so that playing does not redraw them on every frame. */
  brushes: JSX.Element;
  /** Why there is no walk. */
  obstacle: JSX.Element;
  children: ComponentChildren;
}

/** The board, its timeline and the robot's state, with further panels beside them. */
export function Player(
  { edited, recording, wrongWalk, brushes, obstacle, children }: Props,
): JSX.Element {
  const timeline = useMemo(() => recording && new Timeline(recording), [recording]);
  const { length = 0, cycle } = recording?.ending ?? {};
  const playback = usePlayback(length, { speed: openingSpeed(length) });
  const { position, playing } = playback;
  const move = Math.floor(position);
  const finalPose = useMemo(() => timeline?.seek(length, 0).pose, [timeline]);
  const moment = useMemo(() => timeline?.seek(move, TRAIL), [timeline, move]);

  const request = pendingSeek.use();
  useLayoutEffect(() => {
    if (!request || !timeline || !isSameMap(recording?.map, editedMap().map)) return;
    pendingSeek.set(undefined);
    if (request.move !== undefined) return playback.seek(request.move);
    playback.setSpeed(openingSpeed(length));
    playback.restart();
  }, [request, timeline]);

  useLayoutEffect(() => {
    if (timeline && !request) pausedAt.set(playing ? undefined : move);
  }, [playing || move, request, timeline]);

  useEffect(() => {
    const last = moment?.past.at(-1);
    if (!playing && last) announce(`Move ${last.number}, ${last.direction}: ${reasonFor(last)}`);
  }, [playing || move]);

  function inspect(position: Position): void {
    const visit = timeline?.nextVisit(position, move);
    if (visit !== undefined) playback.seek(visit);
    else if (timeline) toast(`No visit to ${describePosition(position)} was found.`);
  }

  const percent = (moves: number): string => `${100 * moves / Math.max(1, length)}%`;
  const scene = {
    map: edited.map,
    fault: edited.problem?.cell,
    tileAt: timeline?.tileAt.bind(timeline),
    moment,
    fraction: position - move,
    cycleStart: cycle?.start,
    stray: wrongWalk?.move === position ? wrongWalk.stray : undefined,
    programWalk: wrongWalk?.walk,
  };
  return (
    <div class="workbench">
      <section
        class={`panel blunder-stage ${edited.readable ? "" : "stale"}`}
        aria-label="The city"
      >
        {brushes}
        <Board scene={scene} onInspect={inspect} />
        {Boolean(wrongWalk?.walk?.length) && (
          <p class="row small blunder-legend">
            <span class="right">The right walk</span> <span class="wrong">Your program's walk</span>
          </p>
        )}
        <PlaybackBar playback={playback} unit="Move" speeds={SPEEDS}>
          <div class="blunder-marks">
            {cycle && (
              <i
                class="cycle"
                title="The cycle"
                style={{ width: percent(cycle.length) }}
              />
            )}
            {wrongWalk?.move !== undefined && (
              <i class="wrong" style={{ left: percent(wrongWalk.move) }} />
            )}
          </div>
        </PlaybackBar>
        <p id="blunder-help" class="small muted blunder-help">
          On the map: arrow keys move the cursor, typing a tile paints it, <kbd>.</kbd> erases, and
          {" "}
          <kbd>Space</kbd> clicks.
        </p>
      </section>
      <div class="stack blunder-panels">
        {children}
        {recording && finalPose && moment
          ? <RobotPanel ending={recording.ending} finalPose={finalPose} moment={moment} />
          : obstacle}
      </div>
    </div>
  );
}
