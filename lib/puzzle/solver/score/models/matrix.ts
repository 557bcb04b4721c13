/** A matrix, row by row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

/** A matrix of zeros. */
export function zeroMatrix(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

/**
 * Writes `a` times the transpose of `b` to `product`. The rows of `a` must be a multiple of 2 and
 * those of `b` a multiple of 4, since eight sums are made at once, which is three times as quick.
 */
export function multiplyByTransposed(a: Matrix, b: Matrix, product: Matrix): void {
  const left = a.values;
  const right = b.values;
  const out = product.values;
  const length = a.columns;
  for (let row = 0; row < a.rows; row += 2) {
    for (let column = 0; column < b.rows; column += 4) {
      let upper0 = 0, upper1 = 0, upper2 = 0, upper3 = 0;
      let lower0 = 0, lower1 = 0, lower2 = 0, lower3 = 0;
      const end = (row + 1) * length;
      // `| 0` spares the engine its checks for overflow.
      for (let i = row * length, j = column * length; i < end; i = (i + 1) | 0, j = (j + 1) | 0) {
        const upper = left[i];
        const lower = left[(i + length) | 0];
        const factor0 = right[j];
        const factor1 = right[(j + length) | 0];
        const factor2 = right[(j + 2 * length) | 0];
        const factor3 = right[(j + 3 * length) | 0];
        upper0 += upper * factor0;
        upper1 += upper * factor1;
        upper2 += upper * factor2;
        upper3 += upper * factor3;
        lower0 += lower * factor0;
        lower1 += lower * factor1;
        lower2 += lower * factor2;
        lower3 += lower * factor3;
      }
      const above = row * b.rows + column;
      const below = above + b.rows;
      out[above] = upper0;
      out[above + 1] = upper1;
      out[above + 2] = upper2;
      out[above + 3] = upper3;
      out[below] = lower0;
      out[below + 1] = lower1;
      out[below + 2] = lower2;
      out[below + 3] = lower3;
    }
  }
}
