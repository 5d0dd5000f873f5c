/** The best moves from the position in view. While it lives, the best takes the help line. */
import { createEffect, createMemo, createResource, onCleanup, type Accessor } from 'solid-js';
import { areThrown } from '../../game/dice.ts';
import type { Move, Position } from '../../game/move.ts';
import { boxById } from '../../game/rules.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { machineOf, scratchOf, type Desk } from '../../match/desk.ts';
import { afterHint } from '../../match/eligibility.ts';
import type { RatedMove } from '../../solver/turn.ts';
import { moveInWords } from '../../text/narration.ts';
import { keysForMove } from '../../yams/keystrokes.ts';
import { keyOf, letterOf } from '../../yams/letters.ts';
import type { Page } from '../state/page.ts';
import { printedName } from './legends.ts';

const SHOWN = 4;

export interface Hints {
  /** Best first. None while there is no answer. */
  readonly moves: Accessor<readonly RatedMove[]>;
  readonly whyNone: Accessor<string>;
  readonly inWords: (move: Move) => string;
  /** The keys that are still to press, given the dice that are marked already. */
  readonly keysText: (move: Move) => string;
  readonly play: (move: Move) => void;
}

function withHintNoted(before: Desk): Desk {
  const game = before.game && afterHint(before.game);
  return game === before.game ? before : { ...before, game };
}

export function createHints(page: Page): Hints {
  const { text, session, view, solver, actions } = page;
  const keysFor = (move: Move): KeyName[] =>
    keysForMove(machineOf(session.current()), view.setup(), move);

  function inWords(move: Move): string {
    const position = view.position();
    return position ? moveInWords(view.setup().rules, position, move, text()) : '';
  }

  function keysText(move: Move): string {
    const { rules, letters } = view.setup();
    const keys = keysFor(move);
    const box = 'box' in move && boxById(rules, move.box);
    // A box's key goes by its blue letter, which is also what a keyboard types for it.
    const name = (key: KeyName, at: number): string =>
      box && at === keys.indexOf(keyOf(box, letters)) ? letterOf(box, letters) : printedName(key);
    return keys.map(name).join(' ');
  }

  const asked = createMemo(
    () => {
      const position = view.isMyMove() && view.hintIsOn() ? view.position() : null;
      return position && areThrown(position.dice) ? position : null;
    },
    null,
    {
      equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
    },
  );
  const [advice] = createResource(asked, async (about: Position) => {
    const coach = await solver.coachFor(view.setup().rules);
    return { about, moves: await coach.advise(about) };
  });
  const moves = createMemo(() => {
    const answer = advice.error ? undefined : advice();
    return answer && answer.about === asked() ? answer.moves.slice(0, SHOWN) : [];
  });

  createEffect(() => {
    const [best] = moves();
    if (best) session.change(withHintNoted);
    const shows = best && !scratchOf(session.current()).question;
    view.setCaption(shows ? text().hint.caption(inWords(best), keysText(best)) : null);
  });
  onCleanup(() => view.setCaption(null));

  function whyNone(): string {
    if (advice.error) return text().hint.failed(page.explain(advice.error));
    return asked() ? text().hint.working : text().hint.notYourTurn;
  }

  return { moves, whyNone, inWords, keysText, play: (move) => actions.press(...keysFor(move)) };
}
