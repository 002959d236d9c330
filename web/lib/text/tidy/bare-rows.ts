import { MAX_SHOP_SIDE } from '../../model/limits.js';
import { PlanError } from '../../model/plan-error.js';
import { findShopFault } from '../../checks/shop-faults.js';
import type { ShopPlan } from '../../model/shop/types.js';
import { counted, quote } from '../../model/wording.js';
import { bareShop } from '../../games/index.js';

/** Reads TopCoder's argument: one string for each row and one character for each cell. Nothing is guessed. */
export function readBareRows(rows: string[]): ShopPlan {
  if (!Array.isArray(rows) || Array.from(rows).some((row) => typeof row !== 'string')) {
    throw new PlanError('bad-plan', 'The rows must be an array of strings.');
  }
  if (rows.every((row) => row === '')) throw new PlanError('empty', 'There are no cells.');
  if (rows.length > MAX_SHOP_SIDE || rows.some((row) => row.length > MAX_SHOP_SIDE)) {
    const message = `The grid is past the limit of ${MAX_SHOP_SIDE} by ${MAX_SHOP_SIDE} cells.`;
    throw new PlanError('too-large', message);
  }
  const width = rows[0].length;
  rows.forEach((text, row) => {
    const stray = /[^A-Za-z\d.#]/u.exec(text);
    if (stray) {
      const place = { line: row + 1, column: stray.index + 1, cells: [{ row, column: stray.index }] };
      throw new PlanError('bad-character', `${quote(stray[0])} is no cell.`, place);
    }
    if (text.length !== width) {
      const message = `Row ${row + 1} has ${counted(text.length, 'cell')}, but the first has ${width}.`;
      throw new PlanError('ragged-row', message, { line: row + 1, column: Math.min(text.length, width) + 1 });
    }
  });

  const plan = bareShop(rows.map((row) => row.toUpperCase().split('')));
  const fault = findShopFault(plan);
  if (!fault) return plan;
  const { row, column } = fault.cells?.[0] ?? { row: 0, column: 0 };
  throw new PlanError(fault.code, fault.message, { line: row + 1, column: column + 1, cells: fault.cells });
}
