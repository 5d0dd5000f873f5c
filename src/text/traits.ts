/** What tells a rule set from the others of its family. */
import { isLower, type Rules } from '../game/rules.ts';
import type { Need, Scoring } from '../game/scoring.ts';
import type { Dictionary } from './english.ts';

function traitsOf(rules: Rules, { rules: { traits } }: Dictionary): string[] {
  const about = (need: Need, say: (scoring: Scoring) => string): string => {
    const box = rules.boxes.filter(isLower).find(({ scoring }) => scoring.needs === need);
    return box ? say(box.scoring) : '';
  };
  return [
    traits.bonus(rules.bonus),
    about('fiveAlike', traits.fiveAlike),
    about('fiveInARow', traits.largeStraight),
    traits.fiveAlikeAgain(rules),
  ];
}

export function differences(rules: Rules, family: readonly Rules[], text: Dictionary): string {
  const all = family.map((member) => traitsOf(member, text));
  const isShared = (trait: string): boolean => all.every((traits) => traits.includes(trait));
  return traitsOf(rules, text)
    .filter((trait) => !isShared(trait))
    .join(' ');
}
