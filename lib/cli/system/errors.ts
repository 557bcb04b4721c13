import { InputError } from "../../input_error.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of that path is not a folder",
  EEXIST: "a file of that name is in the way",
  EACCES: "the system denies access",
  ENOSPC: "the disk is full",
  ELOOP: "its links go round in a circle",
};

/** Runs `action`, and turns the system's refusal into ours, after `failure`: "Cannot read x". */
export function explainFailure<T>(failure: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new InputError(`${failure}: ${CAUSES[String(error.code)] ?? error.message}.`);
  }
}

/** What `action` returns, or nothing if the file or program that it needs does not exist. */
export function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}
