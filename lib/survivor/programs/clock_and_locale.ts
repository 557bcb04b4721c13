// These make dates and text the same on every machine. They are run from their source text, in a
// species' realm, so they use nothing from outside their bodies.

/** Stops the realm's clock at 0, and makes its time zone UTC. */
export function fixClock(): void {
  const Clock = Date;
  const { prototype, UTC } = Clock;
  const methods = prototype as unknown as Record<string, unknown>;

  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (/^[gs]etUTC/.test(name)) methods[name.replace("UTC", "")] = methods[name];
  }
  for (const name of ["getYear", "setYear", "toTemporalInstant"]) delete methods[name];

  /** Makes a method that words a date from the words of "Thu, 01 Jan 1970 00:00:00 GMT". */
  const wording = (format: string) =>
    function (this: Date): string {
      return this.toUTCString().replace(/^(\w+), (\w+) (\w+) (\S+) (\S+) GMT$/, format);
    };
  const day = "$1 $3 $2 $4";
  const time = "$5 GMT+0000 (Coordinated Universal Time)";
  methods.toDateString = wording(day);
  methods.toTimeString = wording(time);
  methods.toString = wording(`${day} ${time}`);
  methods.getTimezoneOffset = (): number => 0;

  function parse(value: unknown): number {
    const text = `${value}`.trim();
    const hasZone = /\dZ$|GMT|UTC|:[\d.]+ ?[-+]\d\d/i.test(text);
    return Clock.parse(hasZone ? text : /\dT\d/.test(text) ? `${text}Z` : `${text} UTC`);
  }

  function timeOf(values: unknown[]): number {
    if (values.length > 1) return Reflect.apply(UTC, undefined, values);
    const [value] = values.length > 0 ? values : [0];
    const isText = typeof value === "string" ||
      (Object(value) === value && !(value instanceof Clock));
    return isText ? parse(value) : Number(value);
  }

  function StoppedDate(...values: unknown[]): Date | string {
    if (!new.target) return new Clock(0).toString();
    return Reflect.construct(Clock, [timeOf(values)], new.target);
  }
  globalThis.Date = Object.assign(StoppedDate, { prototype, parse, UTC, now: () => 0 }) as never;
  prototype.constructor = StoppedDate;
}

/** Makes American English the realm's locale, and UTC its zone, wherever code names no other. */
export function fixLocale(): void {
  /** `position` is that of the method's `locales` parameter, which its `options` follow. */
  function fix(prototype: object, name: string, position: number): void {
    const method = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: unknown, ...values: unknown[]): unknown {
      values[position] = [values[position] ?? [], "en-US"].flat();
      const options = values[position + 1] as Intl.DateTimeFormatOptions | undefined;
      values[position + 1] = { ...options, timeZone: options?.timeZone ?? "UTC" };
      return Reflect.apply(method, this, values);
    });
  }

  fix(String.prototype, "localeCompare", 1);
  for (const { prototype } of [String, Number, BigInt, Date]) {
    for (const name of Object.getOwnPropertyNames(prototype)) {
      if (name.startsWith("toLocale")) fix(prototype, name, 0);
    }
  }
}
