import type { Dictionary } from '../english.ts';

export const replay: Dictionary['replay'] = {
  label: 'Relecture',
  place: (played, all, title) => `${played}/${all} · ${title}`,
  back: 'Reculer',
  play: 'Lecture',
  pause: 'Pause',
  step: 'Avancer',
  speed: 'Vitesse',
  times: (speed) => `×${speed.toLocaleString('fr')}`,
  close: 'Fermer la relecture',
  takeOver: 'Jouer d’ici',
  review: 'Analyse',
  titles: {
    example: 'Exemple de Baillard, graine 41',
    shared: 'Partie partagée',
    current: 'Cette partie',
    script: 'Script de touches',
  },
};
