import type { JSX } from "preact";
import { parseJson } from "../../../lib/survivor/scenario/json.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import {
  ATTACKS,
  type Move,
  readSpecies,
  type Species,
} from "../../../lib/survivor/scenario/species.ts";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { Segmented } from "../../shared/controls/segmented.tsx";
import { DraftField } from "./draft_field.tsx";
import { percentOf, withPercent } from "./edits.ts";
import type { Look } from "../board/looks.ts";
import { RoutePreview } from "./route_preview.tsx";

type Kind = "route" | "anyOf" | "teleport";

const KINDS = [["route", "Route"], ["anyOf", "Random step"], ["teleport", "Teleport"]] as const;

/** What each kind of move starts as, and then the last of that kind, so that a look loses nothing. */
const moves: Record<Kind, Move> = {
  route: "N2 E2 S2 W2",
  anyOf: { anyOf: [[0, -1], [1, 0], [0, 1], [-1, 0]] },
  teleport: "teleport",
};

function kindOf(move: Move): Kind {
  return typeof move !== "string" ? "anyOf" : move === "teleport" ? "teleport" : "route";
}

function textOf(move: Move): string {
  return typeof move === "string" ? move : move.anyOf.map((offset) => `[${offset}]`).join(", ");
}

interface Props {
  species: Species;
  look: Look;
  /** It may refuse with an `InputError`. */
  onChange: (species: Species) => void;
}

/** One species' name, count, move and attack. */
export function SpeciesForm({ species, look, onChange }: Props): JSX.Element {
  const { name, count, move, attack } = species, kind = kindOf(move);

  function change(changes: Partial<Record<keyof Species, unknown>>): Species {
    const changed = readSpecies({ ...species, ...changes });
    onChange(changed);
    return changed;
  }

  function takeMove(text: string): string {
    return textOf(
      change({ move: kind === "anyOf" ? { anyOf: parseJson(`[${text}]`) } : text }).move,
    );
  }

  return (
    <>
      <div class="row lab-top">
        <DraftField
          label="Name"
          draftKey={`name.${name}`}
          value={name}
          onInput={(name) => change({ name }).name}
        />
        <NumberField
          label="Animals"
          value={count}
          min={1}
          max={LIMITS.animals}
          onChange={(count) => change({ count })}
        />
      </div>
      <Segmented
        label="How it moves"
        options={KINDS}
        value={kind}
        onChange={(chosen) => {
          moves[kind] = move;
          change({ move: moves[chosen] });
        }}
      />
      <div class="lab-design">
        <div class="stack">
          {kind !== "teleport" && (
            <DraftField
              label={kind === "route"
                ? "Steps: N, E, S, W or a dot, as in S4 E"
                : "Moves, as [east, south]"}
              draftKey={`${kind}.${name}`}
              value={textOf(move)}
              onInput={takeMove}
            />
          )}
          {ATTACKS.map((each) => (
            <label key={each} class="lab-attack small">
              {each}
              <input
                type="range"
                aria-label={each}
                aria-valuetext={`${percentOf(attack, each)}%`}
                value={percentOf(attack, each)}
                onInput={({ currentTarget }) =>
                  change({ attack: withPercent(attack, each, currentTarget.valueAsNumber) })}
              />
              <b>{percentOf(attack, each)}%</b>
            </label>
          ))}
        </div>
        <RoutePreview move={move} look={look} />
      </div>
    </>
  );
}
