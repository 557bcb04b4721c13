/** A place in a text. Lines and columns count from 1. */
export interface Place {
  /** The line, counted from 1. */
  readonly line: number;
  /** The column, counted from 1, where one column is to blame. */
  readonly column?: number;
}

/**
 * Input that gridgames refuses. The message names the place, the cause and the mend, and is fit to
 * show to the person who gave the input. Any other error is a bug.
 */
export class InputError extends Error {
  /** Always `"InputError"`, which also survives a trip between workers. */
  override readonly name = "InputError";
  /** Where in the text the fault is, if it has a place. */
  readonly place: Place | undefined;

  /** Makes the error; a `place` is put in front of the message. */
  constructor(message: string, place?: Place) {
    const column = place?.column === undefined ? "" : `, column ${place.column}`;
    super(place ? `line ${place.line}${column}: ${message}` : message);
    this.place = place;
  }

  /** Makes the error from a `message` that already names its `place`. */
  static worded(message: string, place: Place | undefined): InputError {
    return Object.assign(new InputError(message), { place });
  }
}

/** Runs `read`, and puts `source`, such as a file's name, in front of any refusal. */
export function within<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw InputError.worded(`${source}: ${error.message}`, error.place);
  }
}

/** What `read` returns or, if it refuses its input, the refusal. */
export function outcomeOf<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
