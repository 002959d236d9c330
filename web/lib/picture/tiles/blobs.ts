// Finds the patches that are darker or lighter than everything round them, whatever their colours: the connected
// regions that keep their bounds over several thresholds (maximally stable extremal regions).
import type { Box } from '../types.js';

/** One value from 0 to 255 for each pixel, row by row. */
export interface Channel {
  width: number;
  height: number;
  values: Uint8ClampedArray;
}

export interface Blob {
  box: Box;
  channel: Channel;
  /** The values of bare background and of solid ink. */
  paper: number;
  ink: number;
}

/** A blob must last for two thresholds, so print is seen from a contrast of about twice this. */
const THRESHOLD_STEP = 12;
/** In pixels. Smaller digits cannot be told apart. */
const SHORTEST_DIGIT = 7;
/** As a share of the picture's shorter side: one row of the smallest board. */
const TALLEST_DIGIT = 1 / 3;
/** In heights: two wide digits that touch. */
const WIDEST_BLOB = 2.3;
/** In heights: how far a side may move from one threshold to the next, beyond one pixel. */
const DRIFT = 0.04;

interface Region {
  box: Box;
  isDark: boolean;
}

/** Labels runs of pixels with a union-find. The arrays are kept from one threshold to the next. */
class RegionFinder {
  private readonly parents: Int32Array;
  /** Four numbers for each run: the bounds of its region if it is a root. */
  private readonly bounds: Int32Array;
  private readonly darkRuns: Uint8Array;

  constructor(private readonly channel: Channel) {
    this.parents = new Int32Array(channel.values.length);
    this.bounds = new Int32Array(4 * channel.values.length);
    this.darkRuns = new Uint8Array(channel.values.length);
  }

  /** The regions of a digit's size on both sides of the threshold. */
  regionsAt(threshold: number): Region[] {
    const { parents, bounds, darkRuns, channel } = this;
    const tallest = TALLEST_DIGIT * Math.min(channel.width, channel.height);
    const regions: Region[] = [];
    const runCount = this.labelRuns(threshold);
    for (let run = 0; run < runCount; run++) {
      const height = bounds[4 * run + 3] - bounds[4 * run + 1];
      if (parents[run] !== run || height < SHORTEST_DIGIT || height > tallest) continue;
      if (bounds[4 * run + 2] - bounds[4 * run] > WIDEST_BLOB * height) continue;
      regions.push({ box: [...bounds.subarray(4 * run, 4 * run + 4)] as Box, isDark: darkRuns[run] === 1 });
    }
    return regions;
  }

  private labelRuns(threshold: number): number {
    const { parents, bounds, darkRuns } = this;
    const { width, height, values } = this.channel;
    let [endsAbove, ends] = [new Int32Array(width), new Int32Array(width)];
    let [run, firstAbove] = [0, 0];
    for (let y = 0; y < height; y++) {
      const [first, row] = [run, y * width];
      for (let x = 0, above = 0; x < width; run++) {
        const start = x;
        const isDark = values[row + x] < threshold;
        if (isDark) while (x < width && values[row + x] < threshold) x++;
        else while (x < width && values[row + x] >= threshold) x++;
        ends[run - first] = x;
        parents[run] = run;
        darkRuns[run] = Number(isDark);
        bounds[4 * run] = start;
        bounds[4 * run + 1] = y;
        bounds[4 * run + 2] = x;
        bounds[4 * run + 3] = y + 1;
        if (y === 0) continue;
        // Runs that meet only at a corner are joined too, or a thin slanting stroke would fall apart.
        while (endsAbove[above] < start) above++;
        for (let other = above; firstAbove + other < first; other++) {
          if (darkRuns[firstAbove + other] === darkRuns[run]) this.join(firstAbove + other, run);
          if (endsAbove[other] > x) break;
        }
      }
      [endsAbove, ends, firstAbove] = [ends, endsAbove, first];
    }
    return run;
  }

  private rootOf(run: number): number {
    const { parents } = this;
    let root = run;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  private join(one: number, other: number): void {
    const { bounds } = this;
    const root = this.rootOf(one);
    const child = this.rootOf(other);
    this.parents[child] = root;
    for (let side = 0; side < 2; side++) {
      bounds[4 * root + side] = Math.min(bounds[4 * root + side], bounds[4 * child + side]);
      bounds[4 * root + side + 2] = Math.max(bounds[4 * root + side + 2], bounds[4 * child + side + 2]);
    }
  }
}

/** A region, followed from one threshold to the next. */
interface Track {
  boxes: Box[];
  isDark: boolean;
  firstThreshold: number;
}

function continuedTrack(tracksByTop: Track[][], { box, isDark }: Region): Track | undefined {
  const drift = 1 + Math.floor(DRIFT * (box[3] - box[1]));
  for (let top = Math.max(0, box[1] - drift); top <= box[1] + drift; top++) {
    for (const track of tracksByTop.at(top) ?? []) {
      const last = track.boxes[track.boxes.length - 1];
      if (track.isDark === isDark && box.every((place, side) => Math.abs(place - last[side]) <= drift))
        return track;
    }
  }
  return undefined;
}

export function findBlobs(channel: Channel): Blob[] {
  const finder = new RegionFinder(channel);
  const tracks: Track[] = [];
  let tracksByTop: Track[][] = [];
  for (let threshold = THRESHOLD_STEP; threshold < 256; threshold += THRESHOLD_STEP) {
    const next: Track[][] = [];
    for (const region of finder.regionsAt(threshold)) {
      const { box, isDark } = region;
      const track = continuedTrack(tracksByTop, region) ?? { boxes: [], isDark, firstThreshold: threshold };
      if (track.boxes.push(box) === 2) tracks.push(track);
      (next[box[1]] ??= []).push(track);
    }
    tracksByTop = next;
  }
  return tracks.map(({ boxes, isDark, firstThreshold }) => {
    const [low, high] = [firstThreshold - THRESHOLD_STEP, firstThreshold + boxes.length * THRESHOLD_STEP];
    return { box: boxes[boxes.length >> 1], channel, paper: isDark ? high : low, ink: isDark ? low : high };
  });
}
