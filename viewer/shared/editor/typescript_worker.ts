// Its ES modules bundle to two thirds of the size of its main entry.
// @ts-types="sucrase"
import { type Transform, transform } from "sucrase/dist/esm/index.js";
import { InputError, type Place } from "../../../lib/input_error.ts";
import { sentence } from "../../../lib/text.ts";
import { serveJobs } from "../../../lib/worker_jobs.ts";

const ENDS_EARLY = 'The code ends before all that it opens is closed. Is a "}" missing?';

function compile(source: string, transforms: Transform[]): string {
  try {
    return transform(source, {
      transforms,
      disableESTransforms: true,
      keepUnusedImports: true,
    }).code;
  } catch (error) {
    const { message, loc, pos } = error as Error & { loc?: Place; pos: number };
    const code = source.trimEnd();
    if (pos >= code.length) throw new InputError(ENDS_EARLY, { line: code.split("\n").length });
    const cause = sentence(message.replace(/ \(\d+:\d+\)$/, ""));
    throw new InputError(cause, loc && { line: loc.line, column: loc.column });
  }
}

function stripTypes(source: string): string {
  return compile(source, ["typescript"]);
}

function toScript(source: string): string {
  // The transform also makes code strict, which only a module may be made.
  const isModule = /^\s*(import|export)\b/m.test(source);
  return compile(source, isModule ? ["typescript", "imports"] : ["typescript"]);
}

const jobs = { stripTypes, toScript };

/** What the worker does. */
export type TypeScriptJobs = typeof jobs;

serveJobs(jobs);
