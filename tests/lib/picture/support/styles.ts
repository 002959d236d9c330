// The ways in which games draw their pieces. A style picks its details once, and then paints every piece alike.
import { hsl, mix, shade, wood, type Canvas, type Paint, type Random, type Rgb } from './canvas.js';

export interface Piece {
  /** Rectangles that together cover its cells: left, top, width, height. */
  parts: number[][];
  colour: Rgb;
  /** It gets no lettering, because it will get a number. */
  isBare?: boolean;
}

type Style = (canvas: Canvas, cell: number, random: Random) => (piece: Piece) => void;

function fill(canvas: Canvas, { parts }: Piece, inset: number, paint: Paint, radius: number, shift = 0) {
  for (const [left, top, width, height] of parts) {
    canvas.box(
      left + inset + shift,
      top + inset + shift,
      width - 2 * inset,
      height - 2 * inset,
      paint,
      radius,
    );
  }
}

const flat: Style = (canvas, cell, random) => {
  const [inset, radius] = [cell * random.between(0.02, 0.09), cell * random.pick([0, 0.06, 0.12, 0.2])];
  const isLettered = random.chance(0.4);
  return (piece) => {
    fill(canvas, piece, inset, piece.colour, radius);
    const [left, top, width, height] = piece.parts[0];
    if (!isLettered || piece.isBare) return;
    canvas.lettering(
      left + width / 2 - cell * 0.1,
      top + height / 2 - cell * 0.17,
      cell * 0.34,
      1,
      [250, 250, 250],
      random,
    );
  };
};

const outlined: Style = (canvas, cell, random) => {
  const [inset, radius] = [cell * random.pick([0, 0, 0.04]), cell * random.pick([0, 0, 0.1])];
  const [pen, darkness] = [Math.max(1, cell * random.between(0.01, 0.04)), random.pick([-0.4, -0.9])];
  return (piece) => {
    fill(canvas, piece, inset, shade(piece.colour, darkness), radius);
    fill(canvas, piece, inset + pen, piece.colour, radius);
  };
};

const bevelled: Style = (canvas, cell, random) => {
  const [inset, bevel] = [cell * random.between(0, 0.04), cell * random.between(0.04, 0.1)];
  return (piece) => {
    fill(canvas, piece, inset, shade(piece.colour, -0.45), 0);
    fill(canvas, piece, inset + bevel / 2, shade(piece.colour, 0.45), 0, -bevel / 2);
    fill(canvas, piece, inset + bevel, piece.colour, 0);
  };
};

const wooden: Style = (canvas, cell, random) => {
  const inset = cell * random.between(0.015, 0.05);
  return (piece) => {
    const [, , width, height] = piece.parts[0];
    fill(canvas, piece, inset, shade(piece.colour, -0.7), cell * 0.08, cell * 0.03);
    fill(canvas, piece, inset, wood(piece.colour, height > width, random), cell * 0.08);
  };
};

const glossy: Style = (canvas, cell, random) => {
  const [inset, radius] = [cell * random.between(0.02, 0.07), cell * random.between(0.08, 0.25)];
  return (piece) => {
    const [, top, , height] = piece.parts[0];
    const sheen = (_: number, y: number) =>
      shade(piece.colour, 0.25 - 0.45 * Math.min(1, Math.abs(y - top) / height));
    fill(canvas, piece, inset, shade(piece.colour, -0.6), radius, cell * 0.04);
    fill(canvas, piece, inset, sheen, radius);
  };
};

/** As a table would show it: every cell is a tile of its own, and only the colour says which belong together. */
const tabular: Style = (canvas, cell, random) => {
  const [inset, isRuled] = [Math.max(0.7, cell * random.between(0, 0.05)), random.chance(0.5)];
  return ({ parts, colour }) => {
    for (const [left, top, width, height] of parts) {
      if (isRuled) canvas.box(left, top, width, height, [40, 40, 40]);
      for (let y = 0; y < height - 1; y += cell) {
        for (let x = 0; x < width - 1; x += cell)
          canvas.box(left + x + inset, top + y + inset, cell - 2 * inset, cell - 2 * inset, colour);
      }
    }
  };
};

const cars: Style = (canvas, cell, random) => {
  const [side, end] = [random.between(0.07, 0.17), random.between(0.05, 0.14)];
  const [radius, glass] = [
    random.between(0.12, 0.32),
    random.pick([
      [30, 35, 45],
      [150, 200, 230],
    ]),
  ];
  return ({ parts: [[left, top, width, height]], colour }) => {
    const [length, isReversed] = [Math.max(width, height) / cell, random.chance(0.5)];
    /** A part of the car, between two places along it, at a distance from each side. All in cells. */
    const part = (from: number, to: number, inset: number, paint: Rgb, round: number) => {
      const [start, long, wide] = [isReversed ? length - to : from, to - from, 1 - 2 * inset];
      const [x, y, across, down] = width > height ? [start, inset, long, wide] : [inset, start, wide, long];
      canvas.box(left + x * cell, top + y * cell, across * cell, down * cell, paint, round * cell);
    };
    for (const axle of [0.3, length - 0.6]) part(axle, axle + 0.3, side - 0.04, [20, 20, 20], 0.04);
    part(end, length - end, side, shade(colour, -0.4), radius);
    part(end + 0.03, length - end - 0.03, side + 0.03, colour, radius);
    const screen = random.between(0.4, 0.85);
    part(screen, length > 2 ? screen + 0.25 : 1.65, side + 0.08, glass, 0.1);
    part(screen + 0.25, length > 2 ? length - 0.2 : 1.45, side + 0.1, shade(colour, 0.15), 0.05);
  };
};

const portraits: Style = (canvas, cell, random) => {
  const [inset, isNamed] = [cell * random.between(0.01, 0.04), random.chance(0.5)];
  return (piece) => {
    const [left, top, width, height] = piece.parts[0];
    const anyColour = () => mix(piece.colour, hsl(random.below(360), 0.5, random.between(0.1, 0.9)), 0.75);
    fill(canvas, piece, inset, anyColour(), cell * 0.04);
    for (let blob = 0; blob < (25 * width * height) / cell ** 2; blob++) {
      const [across, down] = [cell * random.between(0.08, 0.5), cell * random.between(0.08, 0.5)];
      const x = random.between(left + inset, left + width - inset - across);
      canvas.box(
        x,
        random.between(top + inset, top + height - inset - down),
        across,
        down,
        anyColour(),
        cell,
      );
    }
    if (!isNamed) return;
    canvas.box(
      left + inset,
      top + height - cell * 0.36,
      width - 2 * inset,
      cell * 0.36 - inset,
      piece.colour,
    );
    canvas.lettering(
      left + width / 2 - cell * 0.25,
      top + height - cell * 0.27,
      cell * 0.15,
      4,
      [255, 255, 255],
      random,
    );
  };
};

export const STYLES = { flat, outlined, bevelled, wooden, glossy, tabular, cars, portraits };
export type StyleName = keyof typeof STYLES;
