import { colours, type StyledLine, type Styled } from './terminal.js';

export const background = (colour: number, text = 16): Styled['style'] =>
  colours.ansi256(text).bgAnsi256(colour);
export const HERO = background(160, 231).bold;

/** Cells are padded to one width, with a space each side so that a piece's colour is unbroken. */
export function drawCells(rows: Styled[][]): StyledLine[] {
  const width = Math.max(...rows.flat().map(({ text }) => text.length));
  return rows.map((row) => row.map(({ text, style }) => ({ text: ` ${text.padStart(width)} `, style })));
}
