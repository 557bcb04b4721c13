// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError, within } from "../../lib/input_error.ts";
import { JobClient, jobServer } from "../../lib/jobs.ts";
import { connectWorker } from "../../lib/worker_jobs.ts";

const jobs = {
  double(number, { report }) {
    report("half way");
    return 2 * number;
  },
  refuse: () =>
    within("map.txt", () => {
      throw new InputError("No.", { line: 3, column: 4 });
    }),
  slip: () => null.length,
  hang: () => new Promise(() => {}),
};

/** A client whose messages are copied as a worker's are. `counts` follows its transports. */
function localClient(signal) {
  const counts = { started: 0, closed: 0 };
  const client = new JobClient(({ onReply }) => {
    counts.started++;
    const serve = jobServer(jobs, (reply) => queueMicrotask(() => onReply(structuredClone(reply))));
    return { send: serve, close: () => counts.closed++ };
  }, signal);
  return { client, counts };
}

Deno.test("JobClient gives each job its own progress and result", async () => {
  const { client, counts } = localClient(), heard = [];
  const first = client.run("double", 1, { onProgress: (news) => heard.push(news) });
  assert.deepEqual(await Promise.all([first, client.run("double", 5)]), [2, 10]);
  assert.deepEqual([heard, counts.started], [["half way"], 1]);
});

Deno.test("JobClient tells a refusal, with its place, from a bug", async () => {
  const { client } = localClient();
  await assert.rejects(client.run("refuse"), {
    name: "InputError",
    message: "map.txt: line 3, column 4: No.",
    place: { line: 3, column: 4 },
  });
  await assert.rejects(client.run("slip"), { name: "Error", message: /has a bug: TypeError/ });
});

Deno.test("JobClient starts again after stop(), but not after an abort", async () => {
  const controller = new AbortController(), { client, counts } = localClient(controller.signal);
  const stopped = client.run("hang");
  client.stop(new Error("stopped"));
  await assert.rejects(stopped, /stopped/);
  assert.equal(await client.run("double", 2), 4);

  const aborted = client.run("hang");
  controller.abort(new Error("aborted"));
  await assert.rejects(aborted, /aborted/);
  await assert.rejects(client.run("double", 2), /aborted/);
  assert.deepEqual(counts, { started: 2, closed: 2 });
});

Deno.test("a worker that fails as it starts rejects its job", async () => {
  const start = () => new Worker("data:text/javascript,throw Error('broken')", { type: "module" });
  await assert.rejects(new JobClient(connectWorker(start)).run("any"), /A worker failed.*broken/);
});
