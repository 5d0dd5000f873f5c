import type { JSX } from 'solid-js';
import { Button } from './Button.tsx';

const TABLE = 'M4 4h16v16H4zM4 9.3h16M4 14.7h16M14 4v16';
const LINES = 'M4 6h2M10 6h10M4 12h2M10 12h7M4 18h2M10 18h9';

const PATHS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  next: 'M5 5l10 7-10 7zM19 5v14',
  previous: 'M19 5L9 12l10 7zM5 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  more: 'M6 9l6 6 6-6',
  throwAgain: 'M19 12a7 7 0 11-2.5-5.4M17.5 2.5v5h-5',
  keep: 'M5 13l5 5 9-11',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  menu: 'M4 6h16M4 12h16M4 18h16',
  newGame: 'M12 5v14M5 12h14',
  registers: 'M5 4h14v4H5zM5 10h14v4H5zM5 16h14v4H5z',
  games: 'M3 6h7l2 2.5h9V19H3z',
  moveUp: 'M12 19V5M6 11l6-6 6 6',
  moveDown: 'M12 5v14M6 13l6 6 6-6',
  example: 'M12 3a9 9 0 100 18 9 9 0 000-18zM10 8.5l5.5 3.5-5.5 3.5z',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18zM9.4 9.5a2.6 2.6 0 114 2.2c-.9.6-1.4 1-1.4 2M12 16.8v.1',
  records: 'M3 20v-8h6v8M9 20V5h6v15M15 20v-6h6v6zM3 20h12',
  dice: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4',
  calculator:
    'M7 3h10a1 1 0 011 1v16a1 1 0 01-1 1H7a1 1 0 01-1-1V4a1 1 0 011-1zM9.5 7h5M10 12v.1M14 12v.1M10 16.5v.1M14 16.5v.1',
  table: TABLE,
  scores: TABLE,
  printer: 'M7 13V3h10v10M10 6.5h4M10 9.5h4M4 13h16v7H4zM16.5 16.5v.1',
  ports: 'M4 5h7v6H4zM13 5h7v6h-7zM4 13h7v6H4zM13 13h7v6h-7z',
  programs: LINES,
  workbench: LINES,
  settings:
    'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z',
};

export type IconName = keyof typeof PATHS;

export function Icon(props: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[props.name]} />
    </svg>
  );
}

export function IconButton(props: {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
}): JSX.Element {
  return (
    <Button
      class="quiet"
      data-icon={props.icon}
      aria-label={props.label}
      title={props.label}
      onClick={() => props.onClick()}
    >
      <Icon name={props.icon} />
    </Button>
  );
}
