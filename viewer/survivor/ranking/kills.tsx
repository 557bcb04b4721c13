import type { JSX } from "preact";
import { percent } from "../../../lib/survivor/results/wording.ts";
import { SpeciesName, Sprite } from "../species_name.tsx";
import { mainKillers, type Ranked } from "./ranked.ts";

/** The most species whose grid can be read. With more, each gets a list of its main killers. */
const LARGEST_GRID = 12;
const KILLERS_LISTED = 3;

type Props = { ranked: readonly Ranked[] };

function Grid({ ranked }: Props): JSX.Element {
  const most = Math.max(...ranked.flatMap(({ kills }) => kills)) || 1;
  return (
    <table class="grid">
      <caption>Who beats whom: kills a game, row over column</caption>
      <thead>
        <tr>
          <td />
          {ranked.map(({ name, look }) => (
            <th key={name} scope="col" title={name}>
              <Sprite look={look} />
              <span class="visually-hidden">{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ name, look, kills }) => (
          <tr key={name}>
            <th scope="row">
              <SpeciesName name={name} look={look} />
            </th>
            {ranked.map(({ index }) => (
              <td key={index} style={{ "--heat": percent(0.4 * kills[index] / most) }}>
                {kills[index].toFixed(kills[index] < 100 ? 1 : 0)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The main killers of a species, each with its share of the kills. */
export function Killers({ victim, ranked }: Props & { victim: Ranked }): JSX.Element {
  const killers = mainKillers(victim, { ranked, most: KILLERS_LISTED });
  return (
    <ul class="lab-killers">
      {killers.length === 0 && <li>Nobody</li>}
      {killers.map(({ killer, share }) => (
        <li key={killer.name}>
          <SpeciesName {...killer} /> <b>{percent(share, 0)}</b>
        </li>
      ))}
    </ul>
  );
}

function Lists({ ranked }: Props): JSX.Element {
  return (
    <table class="lists">
      <caption>Who beats whom: the main killers of each species</caption>
      <tbody>
        {ranked.map((victim) => (
          <tr key={victim.name}>
            <th scope="row">
              <SpeciesName {...victim} />
            </th>
            <td>
              <Killers victim={victim} ranked={ranked} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Who beats whom. */
export function Kills({ ranked }: Props): JSX.Element {
  return (
    <div class="lab-kills" tabIndex={0} role="group" aria-label="Who beats whom">
      {ranked.length <= LARGEST_GRID ? <Grid ranked={ranked} /> : <Lists ranked={ranked} />}
    </div>
  );
}
