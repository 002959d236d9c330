import { colours, type StyledLine, type Styled } from './terminal.js';

export const background = (colour: number, text = 16): Styled['style'] =>
  colours.ansi256(text).bgAnsi256(colour);
export const HERO = background(160, 231).bold;

export interface DrawnCell extends Styled {
  /** The characters to its left and right, if they are not spaces. */
  margins?: string;
}

/** Cells are padded to one width, with a margin each side so that a piece's colour is unbroken. */
export function drawCells(rows: DrawnCell[][]): StyledLine[] {
  const width = Math.max(...rows.flat().map(({ text }) => text.length));
  return rows.map((row) =>
    row.map(({ text, style, margins: [left, right] = '  ' }) => ({
      text: left + text.padStart(width, left) + right,
      style,
    })),
  );
}
