/** The rival of the game in view: a finished card on the same dice, shown as far as the player has come. */
import { createMemo, on } from 'solid-js';
import { EMPTY_CARD, type Card } from '../../game/card.ts';
import { cardAfter } from '../../game/dealt.ts';
import type { BoxId } from '../../game/rules.ts';
import { dealtUnder, termsOf } from '../../match/challenge.ts';
import { isAgainstHp41 } from '../../match/daily.ts';
import { cardsOf } from '../../match/desk.ts';
import { cardOf } from '../../match/duel.ts';
import { PERFECT_HP41, type Log, type Seat } from '../../match/game.ts';
import { coachesOf, createAnswer } from '../coach/coaches.ts';
import { oncePerPage } from '../context.ts';

/** A move makes a new log, but leaves the dice and the rival as they were. */
const hasSameStart = (one?: Log, other?: Log): boolean =>
  one?.setup === other?.setup && one?.seed === other?.seed;

export const rivalOf = oncePerPage((page) => {
  const { text, screen } = page;
  const log = createMemo(
    () => {
      const { game } = screen.board();
      return game?.kind === 'builtIn' ? game.log : undefined;
    },
    undefined,
    { equals: hasSameStart },
  );
  const hp41sTerms = createMemo(() => {
    const start = log();
    return start && isAgainstHp41(start) ? termsOf(start) : null;
  });
  const hp41sCard = createAnswer(
    () => hp41sTerms(),
    async (terms) => (await coachesOf(page).coachFor(terms.rules)).playPerfectly(dealtUnder(terms)),
  );
  const friendsCard = createMemo(
    on(log, (it) => it?.setup.friend && cardOf(termsOf(it), it.setup.friend)),
  );
  const played = createMemo(() => friendsCard() ?? hp41sCard.value());

  const player = createMemo((): Seat | undefined => {
    const { friend } = log()?.setup ?? {};
    if (friend) return { name: friend.name ?? text().players.unnamedFriend, level: null };
    return hp41sTerms() ? PERFECT_HP41 : undefined;
  });
  /** The rival's entry would give away the turn's dice, so it appears only after the player's own. */
  const turnsShown = createMemo(
    on([player, screen.position, screen.status], ([rival]) =>
      rival ? Object.keys(cardsOf(screen.board())[0]?.scores ?? {}).length : 0,
    ),
  );

  return {
    /** Undefined in a game without a rival. */
    player,
    /** Empty while the HP-41 is still working out its game. */
    card(): Card {
      const whole = played();
      return whole ? cardAfter(whole, turnsShown()) : EMPTY_CARD;
    },
    lastBox: (): BoxId | undefined => played()?.turns[turnsShown() - 1]?.box,
  };
});
