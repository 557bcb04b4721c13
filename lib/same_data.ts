/** Whether two pieces of plain data, whose keys are in one order, hold the same values. */
export function isSameData<T>(a: T, b: T): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
