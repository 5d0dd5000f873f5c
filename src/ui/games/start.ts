/** Starting a game, and the seed that it starts from. */
import type { Rules } from '../../game/rules.ts';
import type { Value } from '../../hp41/value.ts';
import type { Challenge } from '../../match/challenge.ts';
import { opensOnKnownDice, type Deal } from '../../match/deal.ts';
import { inProgress } from '../../match/desk.ts';
import { isPerson, UNNAMED_PERSON, type Seat, type Setup } from '../../match/game.ts';
import { endGame } from '../../match/manage.ts';
import { isCalled } from '../../match/names.ts';
import { withSeed } from '../../match/ownRegisters.ts';
import { copyHasGameInProgress } from '../../match/yamsCopyGame.ts';
import type { Page } from '../context.ts';
import { randomSeed } from '../platform/random.ts';
import { makeRoom } from '../session/makeRoom.ts';
import { phoneViewOf } from '../shell/phoneView.ts';

/** Call it inside `makeRoom`. The player's settings give whatever `setup` and `deal` do not. */
function beginGame(page: Page, setup?: Partial<Setup>, deal?: Deal): void {
  const { dialogs, preferences, session } = page;
  const next = { ...preferences.nextSetup(), ...setup };
  dialogs.close();
  phoneViewOf(page).preferCard();
  session.send(['PLAY'], { ...next, letters: preferences.lettersFor(next.rules) }, deal);
}

/** As `beginGame`, but first puts the player's seed in R00, if they gave one. */
export function beginFromSeed(page: Page, seed?: Value, setup?: Partial<Setup>): void {
  if (seed !== undefined) void page.session.takeRegisters((before) => withSeed(before, seed), []);
  beginGame(page, setup);
}

/** Returns false if the player would rather keep the game in progress. */
export const newGame = (page: Page, seed?: Value, setup?: Partial<Setup>): Promise<boolean> =>
  makeRoom(page, page.text().questions.newGame, () => beginFromSeed(page, seed, setup));

/** The rules that Play, or Play again, would use. */
export const rulesOfNextGame = ({ preferences, screen }: Page): Rules =>
  preferences.rulesAfter(screen.setup().rules);

/** What Play does, and Play again: that keeps the rules of the game just ended. */
export function playNextGame(page: Page): void {
  const { screen } = page;
  const { playAgain } = screen.shown();
  if (playAgain) return playAgain();
  const ended = screen.status() === 'over' && !screen.showsReplay();
  void newGame(page, undefined, ended ? { rules: rulesOfNextGame(page) } : {});
}

/**
 * Who plays a game for one. Among several people it is the one of this name, by default whoever last
 * sent a result. If that is none of them, nobody is named, so that no score goes to the wrong person.
 */
export function personAlone({ preferences }: Page, name = preferences.settings().sender): Seat {
  const people = preferences.settings().seats.filter(isPerson);
  return (people.length > 1 ? people.find(isCalled(name)) : people[0]) ?? UNNAMED_PERSON;
}

/** A challenge is played alone, since other seats would draw from the same dice. */
export function playChallenge(
  page: Page,
  { dice, seed, ...rest }: Challenge,
  person = personAlone(page),
): Promise<boolean> {
  const setup = { ...rest, seats: [person] };
  return makeRoom(page, page.text().questions.newGame, () => {
    page.preferences.remember({ classic: null });
    beginGame(page, setup, { dice, seed });
  });
}

/**
 * Replaces a game that has just opened on known dice by one on new dice, with the same players and
 * rules.
 */
export function dealNewDice(page: Page): void {
  void page.session.withDesk((desk) => {
    if (!desk.game || !opensOnKnownDice(desk)) return;
    const { rules, seats, order } = desk.game.setup;
    void page.session.change(endGame, () => beginGame(page, { rules, seats, order }));
  });
}

/** Sets the next game's seed. During a game, that means starting the next one now. */
export function chooseSeed(page: Page, seed = randomSeed(page.platform.random)): void {
  const { session } = page;
  void session.withDesk((desk) =>
    inProgress(desk) || copyHasGameInProgress(desk)
      ? newGame(page, seed)
      : session.takeRegisters(() => withSeed(desk, seed), []),
  );
}
