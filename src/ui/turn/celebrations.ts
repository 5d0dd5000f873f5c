/** What is worth a celebration just now. Read from the desk, so a replay has its celebrations too. */
import { total, upperBonus, upperTotal } from '../../game/card.ts';
import { DICE_COUNT, hasAlike, THROWS_PER_TURN, UNTHROWN, type Dice } from '../../game/dice.ts';
import { boxById, isLower, isUpper, type Box, type Rules } from '../../game/rules.ts';
import { cardsOf, type Board } from '../../match/desk.ts';
import { isExcluded } from '../../match/eligibility.ts';
import type { GameState } from '../../match/game.ts';
import { standings } from '../../match/turns.ts';
import type { Page } from '../context.ts';
import { rivalOf } from '../games/rival.ts';

export interface Celebration {
  readonly kind: 'yams' | 'bonus' | 'win';
  readonly words: string;
}

/**
 * The ribbon's words at the end of a game. Empty for a solo game that beat no rival, since the
 * result shows its score already.
 */
function ending(page: Page, game: GameState): string {
  const { celebrations: say } = page.text().play;
  const winners = standings(game).filter(({ rank }) => rank === 1);
  const names = winners.map(({ name }) => name);
  if (game.players.length > 1) return say.win(names);
  const score = winners[0]?.score ?? 0;
  if (!page.screen.showsOwnGame()) return say.score(score);
  const rival = rivalOf(page);
  return rival.lastBox() && score > total(game.setup.rules, rival.card()) ? say.win(names) : '';
}

/** The bonus, if the last box to be filled was the one that won it, and else 0. */
function bonusJustWon(desk: Board, { setup: { rules }, lastFilled }: GameState): number {
  const card = lastFilled && cardsOf(desk)[lastFilled.seat];
  if (!card || !isUpper(boxById(rules, lastFilled.box))) return 0;
  const before = upperTotal(card) - (card.scores[lastFilled.box] ?? 0);
  return before < rules.bonus.from ? upperBonus(rules, card) : 0;
}

/** The box that only five alike can score in, such as Yams. Its name is cheered. */
const boxForFiveAlike = ({ boxes }: Rules): Box | undefined =>
  boxes.filter(isLower).find(({ scoring }) => scoring.needs === 'fiveAlike');

/** Real dice may be entered by their points alone, so then only the filled box tells. */
function isFiveAlike(desk: Board, { setup, lastFilled }: GameState, dice: Dice): boolean {
  if (dice.some((face) => face !== UNTHROWN)) return hasAlike(dice, DICE_COUNT);
  if (!lastFilled || lastFilled.box !== boxForFiveAlike(setup.rules)?.id) return false;
  return Boolean(cardsOf(desk)[lastFilled.seat]?.scores[lastFilled.box]);
}

export function celebrationOf(page: Page): Celebration | undefined {
  const { text, screen } = page;
  const [desk, position] = [screen.board(), screen.position()];
  const { game } = desk;
  const atTheEnd = game && screen.status() === 'over' && ending(page, game);
  if (atTheEnd) return { kind: 'win', words: atTheEnd };
  if (!game || !position) return undefined;
  const { rules } = game.setup;
  if (isFiveAlike(desk, game, position.dice) && !isExcluded(game, game.seat, 'stuck-seed')) {
    const box = boxForFiveAlike(rules);
    const words = text().play.celebrations.fiveAlike(box && text().rules.boxName(box));
    return { kind: 'yams', words };
  }
  const isNews = position.throwsLeft >= THROWS_PER_TURN - 1 || game.setup.dice === 'real';
  const bonus = isNews ? bonusJustWon(desk, game) : 0;
  return bonus > 0 ? { kind: 'bonus', words: text().play.celebrations.bonus(bonus) } : undefined;
}
