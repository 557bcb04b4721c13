// A file is written under a temporary name beside its place, and renamed once it is whole.

import { InputError } from "../../input_error.ts";
import { printable } from "../../text.ts";
import { redirectResults, writeAll } from "../terminal/output.ts";
import { explainFailure, unlessMissing } from "./errors.ts";
import { requirePermissions } from "./permissions.ts";
import { atExit } from "./signals.ts";

/** A file that exists is replaced only with `force`. */
export interface WriteOptions {
  readonly force?: boolean;
}

/** Files by path that belong together, such as a map and its answer. */
export type FileSet = Readonly<Record<string, string | Uint8Array>>;

/** How long to write before listening for Ctrl-C. */
const LISTEN_EVERY_MS = 50;

function folderOf(path: string): string {
  return path.replace(/[^/\\]*$/, "");
}

/** The file that a path stands for, at the end of any symbolic links. It need not exist. */
function followLinks(path: string): string {
  if (!unlessMissing(() => Deno.lstatSync(path))?.isSymlink) return path;
  const target = Deno.readLinkSync(path);
  return followLinks(/^([/\\]|[a-z]:)/i.test(target) ? target : folderOf(path) + target);
}

function requireFolder(folder: string, purpose: string): void {
  requirePermissions(purpose, [{ name: "read", path: folder }, { name: "write", path: folder }]);
}

/** Refuses an output path that `writeFile` would refuse. Call it before long work. */
export function checkWritable(path: string, { force }: WriteOptions): void {
  const name = printable(path);
  const folder = folderOf(path) || ".";
  requireFolder(folder, `Writing ${name}`);
  const existing = explainFailure(
    `Cannot write ${name}`,
    () => Deno.statSync(folder) && unlessMissing(() => Deno.statSync(path)),
  );
  if (existing && !existing.isFile) {
    throw new InputError(`Cannot write ${name}: it is a folder or a device. Name a file.`);
  }
  if (existing && !force) throw new InputError(`${name} exists. Add --force to replace it.`);
}

/** A file that is being written. Unless it is finished, it leaves no trace. */
class UnfinishedFile implements Disposable {
  readonly #failure: string;
  readonly #target: string;
  readonly #temporary: string;
  #file: Deno.FsFile | undefined;

  constructor(path: string, options: WriteOptions) {
    checkWritable(path, options);
    this.#failure = `Cannot write ${printable(path)}`;
    this.#target = explainFailure(this.#failure, () => followLinks(path));
    this.#temporary = `${this.#target}.${Deno.pid}.tmp`;
  }

  write(data: string | Uint8Array): void {
    explainFailure(this.#failure, () => writeAll(this.#file ?? this.#create(), data));
  }

  /** Puts the file in its place. */
  finish(): void {
    explainFailure(this.#failure, () => Deno.renameSync(this.#temporary, this.#target));
    this.#file?.close();
    this.#file = undefined;
  }

  [Symbol.dispose](): void {
    if (!this.#file) return;
    this.#file.close();
    this.#file = undefined;
    Deno.removeSync(this.#temporary);
  }

  /** Makes the temporary file, as private as the one that it will replace. */
  #create(): Deno.FsFile {
    const mode = unlessMissing(() => Deno.statSync(this.#target))?.mode ?? undefined;
    this.#file = Deno.openSync(this.#temporary, { write: true, createNew: true, mode });
    if (mode !== undefined) Deno.chmodSync(this.#temporary, mode & 0o777);
    return this.#file;
  }
}

function writeSet(set: FileSet, options: WriteOptions): void {
  using cleanUp = new DisposableStack();
  const files = Object.entries(set).map(([path, data]) => {
    const file = cleanUp.use(new UnfinishedFile(path, options));
    file.write(data);
    return file;
  });
  for (const file of files) file.finish();
}

/** Keeps a signal from ending the process between `await`s, where a file may be half written. */
function deferSignals(): Disposable {
  return atExit(() => {});
}

/** Writes a file whole or not at all. */
export function writeFile(
  path: string,
  data: string | Uint8Array,
  options: WriteOptions = {},
): void {
  using _signals = deferSignals();
  writeSet({ [path]: data }, options);
}

/** Writes sets of files, each set whole or not at all. Ctrl-C takes effect between two sets. */
export async function writeFileSets(sets: Iterable<FileSet>, options: WriteOptions): Promise<void> {
  using _signals = deferSignals();
  let listenedAt = performance.now();
  for (const set of sets) {
    writeSet(set, options);
    if (performance.now() - listenedAt < LISTEN_EVERY_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    listenedAt = performance.now();
  }
}

/** Runs a command's `work`. With `out`, all that it prints as its result goes to that file. */
export async function withResultFile<T>(
  { out, force }: WriteOptions & { readonly out?: string },
  work: () => T | Promise<T>,
): Promise<T> {
  if (out === undefined) return await work();
  using cleanUp = new DisposableStack();
  const file = cleanUp.use(new UnfinishedFile(out, { force }));
  // Until there is something to lose, Ctrl-C ends even work that never waits.
  let guard: Disposable | undefined;
  cleanUp.use(redirectResults((data) => {
    guard ??= cleanUp.use(atExit(() => file[Symbol.dispose]()));
    file.write(data);
  }));
  const result = await work();
  if (guard) file.finish();
  return result;
}

/** Makes a folder and its parents, unless they exist. */
export function makeFolder(path: string): void {
  const name = printable(path);
  requireFolder(path, `Writing to ${name}`);
  explainFailure(`Cannot make the folder ${name}`, () => Deno.mkdirSync(path, { recursive: true }));
}
