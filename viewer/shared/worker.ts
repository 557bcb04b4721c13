const addresses = new Map<string, string>();

/**
 * Starts a worker from its bundled text. A file named `*worker.ts` is bundled to text by
 * `import source from "./solver_worker.ts" with { type: "text" }`.
 */
export function startWorker(source: string): Worker {
  if (!addresses.has(source)) {
    addresses.set(source, URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  }
  return new Worker(addresses.get(source)!);
}
