import { transform } from "sucrase";
import { InputError } from "../../../lib/input_error.ts";
import { sentence } from "../../../lib/text.ts";
import { serveJobs } from "../../../lib/worker_jobs.ts";

function stripTypes(source: string): string {
  try {
    return transform(source, {
      transforms: ["typescript"],
      disableESTransforms: true,
      keepUnusedImports: true,
    }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const cause = sentence(message.replace(/ \(\d+:\d+\)$/, ""));
    throw new InputError(cause, loc && { line: loc.line, column: loc.column });
  }
}

const jobs = { stripTypes };

/** What the worker does. */
export type TypeScriptJobs = typeof jobs;

serveJobs(jobs);
