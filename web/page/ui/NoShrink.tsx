import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A block that never gets shorter while its `subject` is the same, so that what lies under it does not jump up. */
export function NoShrink({ subject, children }: { subject: unknown; children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = frame.current;
    if (!outer?.firstElementChild) return undefined;
    let tallest = 0;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      tallest = Math.max(tallest, contentRect.height);
      outer.style.setProperty('--tallest', `${tallest}px`);
    });
    observer.observe(outer.firstElementChild);
    return () => observer.disconnect();
  }, [subject]);
  return (
    <div ref={frame} class="no-shrink">
      <div class="stack">{children}</div>
    </div>
  );
}
