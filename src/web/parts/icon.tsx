import type { JSX } from 'preact';

/** Strokes in a 24 by 24 box. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  help: 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM9.3 9.6a2.7 2.7 0 1 1 4.2 2.2c-1 .6-1.5 1-1.5 2M12 17v.1',
  talk: 'M4 5h16v11h-8l-5 4v-4H4z',
  radio:
    'M12 12v9M12 11v.1M8.5 14a4.7 4.7 0 0 1 0-6.5M15.5 14a4.7 4.7 0 0 0 0-6.5M5.5 17a9 9 0 0 1 0-12.5M18.5 17a9 9 0 0 0 0-12.5',
  plan: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2',
  bell: 'M4.5 17.5h15c-1.5-1.5-2-3-2-7a5.5 5.5 0 0 0-11 0c0 4-.5 5.5-2 7zM10 21h4',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  flag: 'M6 21V4h12l-3 4 3 4H6',
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
