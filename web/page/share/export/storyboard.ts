/** One frame of an animation. */
interface AnimationFrame {
  /** How many steps are done, perhaps a fraction. */
  at: number;
  milliseconds: number;
}

export const MOST_FRAMES = 400;

const GLIDE_FRAME_MS = 40;
const GLIDE_FRAMES = 6;
const REST_MS = 360;
const UNGLIDED_MS = 200;
const FIRST_MS = 1200;
const LAST_MS = 2400;

const easeInOut = (t: number) => t * t * (3 - 2 * t);

/**
 * The frames for steps with these paces, where 1 is a push. A long route gets fewer frames for each glide. A longer one
 * jumps from step to step, and the longest take several steps a frame.
 */
export function storyboard(paces: readonly number[]): AnimationFrame[] {
  const room = MOST_FRAMES - 1;
  const stride = Math.ceil(paces.length / room);
  const spare = Math.max(0, room - paces.length);
  const glideFrames = Math.min(GLIDE_FRAMES, spare / paces.reduce((sum, pace) => sum + pace, 0));

  const frames: AnimationFrame[] = [];
  for (let done = 0; done < paces.length; done += stride) {
    const between = Math.floor(glideFrames * paces[done]);
    const rest = between > 0 ? Math.max(UNGLIDED_MS, (REST_MS * glideFrames) / GLIDE_FRAMES) : UNGLIDED_MS;
    frames.push({ at: done, milliseconds: done === 0 ? FIRST_MS : rest });
    for (let frame = 1; frame <= between; frame++) {
      frames.push({ at: done + easeInOut(frame / (between + 1)), milliseconds: GLIDE_FRAME_MS });
    }
  }
  return [...frames, { at: paces.length, milliseconds: LAST_MS }];
}
