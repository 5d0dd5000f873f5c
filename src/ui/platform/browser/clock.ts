import type { Clock } from '../platform.ts';

export const browserClock: Clock = {
  now: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
  every(ms, action) {
    const timer = setInterval(action, ms);
    return () => clearInterval(timer);
  },
  afterPaint: (action) => requestAnimationFrame(() => setTimeout(action)),
};
