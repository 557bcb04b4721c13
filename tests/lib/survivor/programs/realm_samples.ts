// @ts-nocheck: tests carry no types.
// What expressions give in a locked realm, on the command line and in the lab alike.

const REFUSED = [
  '(/(a)/.test("a"), RegExp.$1) /* first prototype */',
  "RegExp.lastMatch",
  "Array.prototype.last = () => 0",
  "Math.floor = () => 0",
  "Math.random = () => 0",
  "JSON.games = 1",
  'new Function("return 1")',
  '(() => {}).constructor("return 1")',
  "Array.fromAsync([])",
];

/** By expression, the name of the error that it throws. */
export const ERRORS = {
  ...Object.fromEntries(REFUSED.map((each) => [each, "TypeError"])),
  "Promise.resolve()": "ReferenceError",
  'eval("1")': "ReferenceError",
  "new Intl.Collator()": "ReferenceError",
};

/** By expression, what it prints in any time zone and locale. */
export const DATES_AND_TEXT = {
  "new Date().getHours()": "0",
  "new Date().getTimezoneOffset()": "0",
  "new Date(2020, 5, 1, 12).getTime()": "1591012800000",
  'Date.parse("2020-06-01T12:00")': "1591012800000",
  'Date.parse("2020-06-01T14:00+02:00")': "1591012800000",
  '+new Date("June 1, 2020 12:00")': "1591012800000",
  '+new Date("2020-06-01")': "1590969600000",
  '+new Date("2020-6-1")': "1590969600000",
  "+new Date(String(new Date(5000)))": "5000",
  "new Date().setHours(1)": "3600000",
  "Date()": "Thu Jan 01 1970 00:00:00 GMT+0000 (Coordinated Universal Time)",
  "new Date().toLocaleDateString()": "1/1/1970",
  '"ä".localeCompare("z")': "-1",
  '"ä".localeCompare("z", "sv")': "1",
  '"ä".localeCompare("z", "xx")': "-1",
  "[1234.5].toLocaleString()": "1,234.5",
  '"I".toLocaleLowerCase()': "i",
};

/** Statements that print what each expression gives, or the name of what it throws. */
export function printEach(table) {
  return Object.keys(table)
    .map((each) => `try { console.log(${each}); } catch (error) { console.log(error.name); }`)
    .join("\n");
}
