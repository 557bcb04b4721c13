// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Heap } from "../../../../lib/puzzle/solver/heap.ts";
import { check, fc } from "../../../support/property.ts";

Deno.test("Heap.pop() gives the item with the greatest key, between any pushes", () => {
  check(
    [fc.array(fc.option(fc.integer({ min: -9, max: 9 }), { freq: 3 }), { size: "medium" })],
    (steps) => {
      const heap = new Heap(), keys = [];
      for (const key of steps) {
        if (key !== null) {
          heap.push(key + 100, key);
          keys.push(key);
        } else if (keys.length > 0) {
          const greatest = keys.sort((a, b) => a - b).pop();
          assert.deepEqual([heap.topKey, heap.pop()], [greatest, greatest + 100]);
        }
      }
      assert.deepEqual(heap.drain().sort(), keys.map((key) => key + 100).sort());
    },
  );
});
