// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { withPageData } from "../../lib/page_data.ts";

Deno.test("withPageData() keeps any text as text", () => {
  const start = '<p><script id="page-data" type="application/json">', end = "</script></p>";
  const data = { game: "puzzle", content: "</script><!-- $& $' <script>" };
  const inside = withPageData(start + end, data).slice(start.length, -end.length);
  assert.ok(!inside.includes("<"));
  assert.deepEqual(JSON.parse(inside), data);
});
