// Each species runs in a locked V8 context of its own, which holds nothing of Deno's or of another
// species'. A context alone is no security boundary, so the process also gives up every permission
// before any species runs.

import v8 from "node:v8";
import vm from "node:vm";
import type { Program } from "../../../survivor/programs/program.ts";
import { LOCKING_SCRIPT } from "../../../survivor/programs/realm.ts";
import { SCRIPT_NAME } from "../../../survivor/programs/runtime.ts";
import {
  type SurvivorJobs,
  survivorJobs,
  type WatchedJobs,
  watchedJobs,
} from "../../../survivor/threads/jobs.ts";
import type { JobInput } from "../../../survivor/threads/messages.ts";
import type { Sandbox } from "../../../survivor/threads/monitor.ts";
import { isGranted } from "../../system/permissions.ts";
import { toJavaScript } from "../entries/species_file.ts";
import { cpuSeconds } from "./gauge_worker.ts";

/** The jobs of a thread that plays programmed species. */
export interface SandboxJobs extends SurvivorJobs {
  /** Compiles a setup's one program. It is a job because a file can crash the compiler. */
  compile(input: JobInput): Program;
}

const PERMISSIONS = ["read", "write", "net", "env", "run", "sys", "ffi", "import"] as const;

/** Gives up every permission, for the whole process and for good. */
export function dropPermissions(): void {
  for (const name of PERMISSIONS) Deno.permissions.revokeSync({ name });
}

/** Gives the value of a script in a new locked context. */
export function evaluateInContext(script: string): unknown {
  const held = PERMISSIONS.find((name) => isGranted({ name }));
  if (held) throw new Error(`A species may not run while the process has ${held} permission.`);
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
  });
  vm.runInContext(LOCKING_SCRIPT, context);
  return vm.runInContext(script, context, { filename: SCRIPT_NAME });
}

function usedBytes(): number {
  const heap = v8.getHeapStatistics();
  return heap.used_heap_size + heap.external_memory;
}

/** Runs V8's collector, which it offers only to contexts that are made after a flag is set. */
export function collectGarbage(): void {
  v8.setFlagsFromString("--expose-gc");
  vm.runInNewContext("gc(); gc()");
}

/** Makes the jobs of a thread that plays programmed species. */
export function sandboxJobs(controllerOf?: Sandbox["controllerOf"]): WatchedJobs {
  const sandbox = {
    evaluate: evaluateInContext,
    controllerOf,
    now: () => performance.now() / 1000,
    cpuSeconds,
    heap: { usedBytes, collectGarbage },
  };
  return watchedJobs(sandbox, (host): SandboxJobs => ({
    ...survivorJobs(host),
    compile: ({ setup }) => toJavaScript(setup.programs![0]),
  }));
}
