// A species gets a new V8 context for each game: it holds nothing of Deno's, of another species' or
// of an earlier game's. A context alone is no security boundary, so the process also gives up
// every permission before any species runs.

import vm from "node:vm";
import { SCRIPT_NAME } from "../../survivor/programs/guest.ts";
import type { Host } from "../../survivor/programs/program.ts";
import { disarm } from "../../survivor/programs/realm.ts";

const PERMISSIONS = ["read", "write", "net", "env", "run", "sys", "ffi", "import"] as const;

/** Gives up every permission, for the whole process and for good. */
export function dropPermissions(): void {
  for (const name of PERMISSIONS) Deno.permissions.revokeSync({ name });
}

/** Makes a host's `compile`, which gives each evaluation a context of its own. */
export function contextCompiler(): Host["compile"] {
  // Reporting a species' rejected promise would hand it objects from outside its context.
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  const disarming = new vm.Script(`(${disarm})()`);
  return (source) => {
    const script = new vm.Script(source, { filename: SCRIPT_NAME });
    return () => {
      const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
        codeGeneration: { strings: false, wasm: false },
        // Its promises wait in a queue that runs only after a script, and no script follows.
        microtaskMode: "afterEvaluate",
      });
      disarming.runInContext(context);
      return script.runInContext(context);
    };
  };
}
