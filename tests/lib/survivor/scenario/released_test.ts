// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { formatScenario, parseScenario, tournament } from "../../../../lib/survivor/mod.ts";
import everyMove from "../../../fixtures/0.1.0/scenario/every_move.json" with { type: "text" };
import routes from "../../../fixtures/0.1.0/scenario/routes.json" with { type: "text" };
import results from "../../../fixtures/0.1.0/scenario/routes_results.json" with { type: "json" };

Deno.test("parseScenario() opens the scenarios of 0.1.0 whole", () => {
  for (const text of [routes, everyMove]) {
    assert.deepEqual(parseScenario(text), JSON.parse(text));
    assert.equal(formatScenario(parseScenario(text)), text);
  }
});

Deno.test("tournament() plays a scenario of routes as 0.1.0 did", async () => {
  const { seed, games } = results;
  const { species } = await tournament({ scenario: parseScenario(routes), seed }, { games });
  assert.deepEqual(
    species.map(({ survival, first, kills }) => [survival, first, kills]),
    results.species.map(({ survival, first, kills }) => [survival, first, Object.values(kills)]),
  );
});
