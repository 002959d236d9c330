// Just enough of a painter to draw boards with: rounded boxes and grain, anti-aliased, without a browser.
export type Rgb = number[];
export type Paint = Rgb | ((x: number, y: number) => Rgb);

export class Random {
  constructor(private state: number) {}

  /** Mulberry32. */
  next() {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  between(least: number, most: number) {
    return least + this.next() * (most - least);
  }

  below(end: number) {
    return Math.floor(this.next() * end);
  }

  chance(share: number) {
    return this.next() < share;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)];
  }
}

export const mix = (a: Rgb, b: Rgb, share: number) => a.map((value, at) => value + (b[at] - value) * share);
export const shade = (colour: Rgb, share: number) =>
  mix(colour, share < 0 ? [0, 0, 0] : [255, 255, 255], Math.abs(share));

export function hsl(hue: number, saturation: number, lightness: number): Rgb {
  const swing = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((start) => {
    const turn = (start + hue / 30) % 12;
    return 255 * (lightness - swing * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)));
  });
}

export function wood(colour: Rgb, isUpright: boolean, random: Random): Paint {
  const [phase, depth] = [random.between(0, 99), random.between(0.03, 0.08)];
  return (x, y) => {
    const [across, along] = isUpright ? [x, y] : [y, x];
    const place = across + phase + 2 * Math.sin(along / 37 + phase);
    return shade(
      colour,
      depth * (Math.sin(place * 0.9) * Math.sin(place * 0.23) + 0.5 * Math.sin(place * 0.11)),
    );
  };
}

export class Canvas {
  readonly data: Uint8ClampedArray;

  constructor(
    readonly width: number,
    readonly height: number,
    background: Paint,
  ) {
    this.data = new Uint8ClampedArray(4 * width * height).fill(255);
    this.box(0, 0, width, height, background);
  }

  box(left: number, top: number, width: number, height: number, paint: Paint, radius = 0) {
    const round = Math.min(radius, width / 2, height / 2);
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(this.height, top + height); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(this.width, left + width); x++) {
        const dx = Math.abs(x + 0.5 - left - width / 2) - width / 2 + round;
        const dy = Math.abs(y + 0.5 - top - height / 2) - height / 2 + round;
        const outside = (dx > 0 && dy > 0 ? Math.hypot(dx, dy) : Math.max(dx, dy)) - round;
        const cover = Math.min(1, 0.5 - outside);
        if (cover <= 0) continue;
        const colour = typeof paint === 'function' ? paint(x, y) : paint;
        for (let channel = 0, at = 4 * (y * this.width + x); channel < 3; channel++, at++) {
          this.data[at] += (colour[channel] - this.data[at]) * cover;
        }
      }
    }
  }

  /** Strokes that pass for letters. */
  lettering(left: number, top: number, size: number, count: number, ink: Rgb, random: Random) {
    const pen = size / 7;
    for (let index = 0; index < count; index++) {
      const x = left + index * size * 0.8;
      this.box(x + random.below(3) * size * 0.23, top, pen, size, ink);
      for (let bar = 0; bar < 2; bar++)
        this.box(x, top + random.below(3) * size * 0.43, size * 0.6, pen, ink);
    }
  }
}
