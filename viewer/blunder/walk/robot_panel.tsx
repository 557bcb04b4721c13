import type { JSX } from "preact";
import {
  describeEnding,
  describePosition,
  prioritiesOf,
  reasonFor,
} from "../../../lib/blunder/explain/explain.ts";
import type { Pose, Step } from "../../../lib/blunder/walk/step.ts";
import type { Moment } from "../../../lib/blunder/walk/timeline.ts";
import type { Ending } from "../../../lib/blunder/walk/walk.ts";
import { formatCount, plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Icon } from "../../shared/controls/icon.tsx";
import { seek } from "./seek.ts";

function headline({ outcome, length, cycle }: Ending): string {
  if (cycle) return `LOOP: a cycle of ${plural(cycle.length, "move")}`;
  return `${outcome === "booth" ? "Booth" : "LOOP: stuck"} after ${plural(length, "move")}`;
}

function MoveLine({ name, step }: { name: string; step: Step }): JSX.Element {
  return (
    <p>
      <span class="muted">{name}, {formatCount(step.number)}:</span> <b>{step.direction}</b>{" "}
      {reasonFor(step)}
    </p>
  );
}

/** The walk's outcome, the robot's state now, and the reasons for the moves on each side of now. */
export function RobotPanel(
  { ending, finalPose, moment }: { ending: Ending; finalPose: Pose; moment: Moment },
): JSX.Element {
  const { pose, past, future: [next] } = moment;
  const last = past.at(-1);
  const { cycle } = ending;
  return (
    <section class="panel blunder-robot" aria-label="The robot">
      <div class="row between">
        <h2>{headline(ending)}</h2>
        {cycle && (
          <Button kind="quiet" icon="turn" onClick={() => seek(ending.length)}>
            Cycle
          </Button>
        )}
      </div>
      <dl>
        <div>
          <dt>Heading</dt>
          <dd>
            <span class={`blunder-way ${pose.heading}`}>
              <Icon name="arrow" />
            </span>
            {pose.heading}
          </dd>
        </div>
        <div class={pose.breaker ? "breaker" : ""}>
          <dt>Breaker</dt>
          <dd>{pose.breaker ? "On" : "Off"}</dd>
        </div>
        <div class={pose.inverted ? "inverted" : ""}>
          <dt>{pose.inverted ? "Reversed order" : "Priorities"}</dt>
          <dd>
            {prioritiesOf(pose).map((name) => (
              <abbr
                key={name}
                title={name}
                class={next?.blockedBy && next.direction === name ? "taken" : ""}
              >
                {name[0]}
              </abbr>
            ))}
          </dd>
        </div>
      </dl>
      <div class="blunder-moves">
        {last
          ? <MoveLine name="Last move" step={last} />
          : <p class="muted">He has not moved yet.</p>}
        {next && <MoveLine name="Next move" step={next} />}
        {!next && <p>{cycle ? "He has been here before." : describeEnding(ending, pose)}</p>}
      </div>
      <p class="small muted">He is on {describePosition(pose)}, counting from 0.</p>
      {cycle && (
        <div class="blunder-proof">
          <p>{describeEnding(ending, finalPose)}</p>
          <div class="row">
            {[cycle.start, ending.length].map((move) => (
              <Button
                key={move}
                icon="eye"
                onClick={() => seek(move)}
              >
                Go to move {formatCount(move)}
              </Button>
            ))}
          </div>
        </div>
      )}
    </section>
  );
}
