// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { lapsMap } from "../../../../lib/blunder/judge/cases/laps.ts";
import { explain } from "../../../../lib/blunder/mod.ts";
import { recordWalk, Timeline } from "../../../../lib/blunder/walk/timeline.ts";
import { check, fc } from "../../../support/property.ts";
import { city } from "../maps.ts";

const timelineOf = (map) => new Timeline(structuredClone(recordWalk(map)));

Deno.test("Timeline.seek() gives any moment in any order, with the walls of that moment", () => {
  const map = lapsMap({ columns: 41, bands: 4, loops: true });
  const steps = [...explain(map)];
  const breaks = steps.filter(({ reason }) => reason.includes("breaks"));
  const timeline = timelineOf(map);
  assert.ok(timeline.recording.snapshots.length > 3);

  check([fc.integer({ min: 0, max: steps.length })], (move) => {
    const { pose, past, future } = timeline.seek(move, 5);
    assert.deepEqual(pose, steps[move]?.before ?? steps.at(-1).after);
    const brief = ({ number, direction }) => [number, direction];
    assert.deepEqual(past.map(brief), steps.slice(Math.max(0, move - 5), move).map(brief));
    assert.deepEqual(future.map(brief), steps.slice(move, move + 5).map(brief));
    for (const { number, after } of breaks) {
      assert.equal(timeline.tileAt(after), number <= move ? " " : "X");
    }
  });
});

Deno.test("recordWalk() thins its snapshots on a very long walk, and still finds its end", () => {
  const map = lapsMap({ columns: 300, bands: 24, detours: 60 });
  const timeline = timelineOf(map), { ending, snapshots, stride } = timeline.recording;
  assert.ok(stride > 4096 && snapshots.length <= 2 ** 15);
  assert.equal(timeline.tileAt(timeline.seek(ending.length, 1).pose), "$");
});

Deno.test("recordWalk() gives up when it is told to", () => {
  assert.equal(recordWalk(lapsMap({ columns: 41, bands: 4 }), (moves) => moves < 5000), undefined);
});

Deno.test("Timeline.nextVisit() finds his next visit to a cell, or else his first", () => {
  const timeline = timelineOf(city("$@BXW|#### "));
  const visits = [0, 1, 5, 7].map((move) => timeline.nextVisit({ row: 1, column: 3 }, move));
  assert.deepEqual(visits, [1, 5, 1, 1]);
  assert.equal(timeline.nextVisit({ row: 2, column: 5 }, 0), undefined);
});
