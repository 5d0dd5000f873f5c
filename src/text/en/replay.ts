export const replay = {
  label: 'Replay',
  place: (played: number, all: number, title: string) => `${played} of ${all} · ${title}`,
  back: 'Back',
  play: 'Play',
  pause: 'Pause',
  step: 'Step',
  speed: 'Speed',
  times: (speed: number) => `${speed}×`,
  close: 'Close the replay',
  takeOver: 'Take over',
  review: 'Review',
  titles: {
    example: 'Baillard’s example, seed 41',
    shared: 'A shared game',
    current: 'This game',
    script: 'Key script',
  },
};
