/** Starting a game, and the seed that it starts from. */
import { plainNumber } from '../../hp41/numberText.ts';
import { isText, type Value } from '../../hp41/value.ts';
import type { Challenge } from '../../match/challenge.ts';
import { inProgress } from '../../match/desk.ts';
import { SOLO, type Setup } from '../../match/game.ts';
import { withSeed } from '../../match/manage.ts';
import { isStuck } from '../../yams/generator.ts';
import { SEED } from '../../yams/layout.ts';
import type { Page } from '../context.ts';
import { randomSeed } from '../platform/random.ts';
import { makeRoom } from '../session/displace.ts';

/** Returns false if the player would rather keep the game in progress. */
export function newGame(page: Page, seed?: Value, setup?: Partial<Setup>): Promise<boolean> {
  const { text, dialogs, preferences, session } = page;
  return makeRoom(page, text().questions.newGame, () => {
    const next = { ...preferences.nextSetup(), ...setup };
    dialogs.close();
    if (seed !== undefined) session.change((before) => withSeed(before, seed));
    session.send(['PLAY'], { ...next, letters: preferences.lettersFor(next.rules) });
  });
}

/** A challenge is played alone, since other seats would draw from the same dice. */
export function playChallenge(page: Page, { seed, ...deal }: Challenge): Promise<boolean> {
  const person = page.preferences.settings().seats.find(({ level }) => level === null);
  return newGame(page, seed, { ...deal, seats: person ? [person] : SOLO.seats });
}

/** Sets the next game's seed. During a game, that means starting the next one now. */
export function chooseSeed(page: Page, seed = randomSeed(page.platform.random)): void {
  const { session } = page;
  void session.withDesk((desk) =>
    inProgress(desk) ? newGame(page, seed) : session.change(() => withSeed(desk, seed)),
  );
}

const inR00 = ({ screen }: Page): Value => screen.board().calculator.registers[SEED] ?? 0;

/** The seed of the game in progress, or else the one that the next game will have. */
export function seedText(page: Page): string {
  const board = page.screen.board();
  const seed = (inProgress(board) ? board.game?.log?.seed : null) ?? inR00(page);
  return isText(seed) ? page.text().tools.seedIsText : plainNumber(seed);
}

export const seedIsStuck = (page: Page): boolean =>
  page.screen.setup().dice === 'original' && isStuck(inR00(page));
