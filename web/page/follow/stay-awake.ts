/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined>;
  const release = (): void => void lock.then((held) => held?.release());
  const request = async (): Promise<WakeLockSentinel> => navigator.wakeLock.request();
  // The browser lets go of the lock whenever the player switches to the game.
  const renew = (): void => void (lock = request().catch(() => undefined));
  renew();
  document.addEventListener('visibilitychange', renew);
  return () => {
    document.removeEventListener('visibilitychange', renew);
    release();
  };
}
