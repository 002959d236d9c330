/** A hidden tab paints nothing, so the wait for a paint is limited to this. */
const LONGEST_WAIT_MS = 150;

/** Runs once the next frame is on the screen. Returns a function that calls it off. */
export function afterNextPaint(run: () => void): () => void {
  const cancel = (): void => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
  const runAfter = (delay: number): ReturnType<typeof setTimeout> =>
    setTimeout(() => {
      cancel();
      run();
    }, delay);
  let timer = runAfter(LONGEST_WAIT_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = runAfter(0);
  });
  return cancel;
}
