import { workerClient } from "../workers/client.ts";
import type { TypeScriptJobs } from "./typescript_worker.ts";
import source from "./typescript_worker.ts" with { type: "text" };

const compiler = workerClient<TypeScriptJobs>(source);

/** TypeScript as JavaScript, with every line where it was. A syntax error is refused at its place. */
export function stripTypes(code: string): Promise<string> {
  return compiler.run("stripTypes", code);
}

/** Like `stripTypes`, but each `import` also becomes a call of `require`. */
export function toScript(code: string): Promise<string> {
  return compiler.run("toScript", code);
}
