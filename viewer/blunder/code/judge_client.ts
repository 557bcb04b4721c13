// Judges a solution in the page: the judge works in one worker, and the solution in a sandbox.

import type { CustomTest } from "../../../lib/blunder/judge/custom_tests.ts";
import type { Report } from "../../../lib/blunder/judge/report/report.ts";
import { PYTHON_FILE } from "../../../lib/blunder/python_file.ts";
import { InputError } from "../../../lib/input_error.ts";
import { jobServer } from "../../../lib/jobs.ts";
import { formatCount } from "../../../lib/text.ts";
import { toScript } from "../../shared/editor/typescript.ts";
import { workerClient } from "../../shared/workers/client.ts";
import javascriptSource from "./javascript/javascript_worker.ts" with { type: "text" };
import type { JudgeJobs, JudgeProgress, PageJobs } from "./judge_worker.ts";
import judgeSource from "./judge_worker.ts" with { type: "text" };
import { languageOf } from "./language.ts";
import { connectFrame } from "./sandbox/frame.ts";
import { framePage } from "./sandbox/frame_page.ts";
import { Sandbox } from "./sandbox/sandbox.ts";

/** CodinGame's own limit. */
const LONGEST_SOLUTION = 100_000;

/**
 * JavaScript's memory cannot be limited in a page, so on a small map, where no right solution is
 * slow, an endless loop is given little time to fill it.
 */
const SCRIPT_TIME = { leastSeconds: 2, cellsASecond: 25 };

const NO_PYTHON = `Python is not here: it is the file ${PYTHON_FILE}, beside this page. ` +
  'Run "gridgames viewer --out index.html --python" to write both, or judge it with ' +
  '"gridgames blunder judge solution.py".';

const python = new Sandbox(connectFrame({ src: PYTHON_FILE }, () => new InputError(NO_PYTHON)));
const javascript = new Sandbox(connectFrame({ srcdoc: framePage(javascriptSource) }));

async function preparePython(code: string, signal: AbortSignal): Promise<PageJobs> {
  await python.start(signal);
  return { run: (request) => python.run({ ...request, code }, signal) };
}

async function prepareScript(source: string, signal: AbortSignal): Promise<PageJobs> {
  const [code] = await Promise.all([toScript(source), javascript.start(signal)]);
  return {
    run(request) {
      const { leastSeconds, cellsASecond } = SCRIPT_TIME;
      const enough = Math.max(leastSeconds, Math.floor(request.input.length / cellsASecond));
      const seconds = Math.min(request.seconds, enough);
      return javascript.run({ ...request, code, seconds }, signal);
    },
  };
}

/** Judges a solution as the command line would with this `seed`. */
export async function judgeCode(
  code: string,
  { seed, signal, onProgress }: {
    seed: number;
    signal: AbortSignal;
    onProgress: (progress: JudgeProgress) => void;
  },
): Promise<Report> {
  if (code.length > LONGEST_SOLUTION) {
    throw new InputError(
      `A solution may have ${formatCount(LONGEST_SOLUTION)} characters at most.`,
    );
  }
  const language = languageOf(code);
  if (!language) {
    throw new InputError('The page runs JavaScript, TypeScript and Python only. Choose "Other".');
  }
  const prepared = (language === "python" ? preparePython : prepareScript)(code, signal);

  // The judge starts meanwhile. Its requests wait in the port until that is listened to.
  const { port1, port2 } = new MessageChannel();
  const report = workerClient<JudgeJobs>(judgeSource, signal)
    .run("judgeSolution", { seed, port: port2 }, { onProgress, transfer: [port2] });
  const serving = prepared.then((jobs) => {
    const serve = jobServer(jobs, (reply) => port1.postMessage(reply));
    port1.onmessage = ({ data }) => serve(data);
  });
  return (await Promise.all([report, serving]))[0];
}

/** The maps to try a solution on by hand. Like the judge, they are kept out of the page's own code. */
export function loadCustomTests(signal: AbortSignal): Promise<CustomTest[]> {
  return workerClient<JudgeJobs>(judgeSource, signal).run("customTests", undefined);
}

/** Judges what a solution printed for each of the custom tests. */
export function judgeOutputs(outputs: string[], signal: AbortSignal): Promise<Report> {
  return workerClient<JudgeJobs>(judgeSource, signal).run("reportOnCustomTests", outputs);
}
