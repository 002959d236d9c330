export const ICONS = {
  first: 'M6 5v14M18 6l-7 6 7 6',
  previous: 'M15 6l-7 6 7 6',
  play: 'M8 5.5v13l11-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  next: 'M9 6l7 6-7 6',
  last: 'M18 5v14M6 6l7 6-7 6',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  download: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  rename: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  restart: 'M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  resize: 'M4 9V4h5M20 15v5h-5M4 4l6 6M20 20l-6-6M15 4h5v5M9 20H4v-5',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  close: 'M6 6l12 12M18 6L6 18',
  gallery: 'M4 4h7v7H4zM14 4h6v7h-6zM4 14h7v6H4zM14 14h6v6h-6z',
  open: 'M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.1',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  keys: 'M3 7h18v11H3zM7 11h.1M10.3 11h.1M13.6 11h.1M17 11h.1M8 14.5h8',
  help: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 16.6v.1',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  warning: 'M12 4l9 16H3zM12 10v4.5M12 17.3v.1',
};

export type IconName = keyof typeof ICONS;

/** One of the page's icons, or any stroked path in a 24 by 24 box. */
export function Icon(props: { name: IconName } | { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={'name' in props ? ICONS[props.name] : props.path} />
    </svg>
  );
}
