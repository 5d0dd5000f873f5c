/** One entry of real dice, while its dialog puts it right. */
import { createMemo, createSignal } from 'solid-js';
import { EMPTY_CARD, total, type Card } from '../../game/card.ts';
import { claimablePoints, leavesExtraInDoubt, type Claim } from '../../game/claims.ts';
import { areThrown, DICE_COUNT, DIE_NUMBERS, UNTHROWN } from '../../game/dice.ts';
import { boxById, type Box } from '../../game/rules.ts';
import { correctEntry, entriesOf, type CardEntry, type Conflict } from '../../match/correction.ts';
import { cardsOf, type Desk } from '../../match/desk.ts';
import { nameAt } from '../../match/game.ts';
import type { Page } from '../context.ts';
import type { PickedCell } from './pickedCell.ts';
import { applyCorrection, deskOf, isOnDesk } from './saveCorrection.ts';

const NO_FACES = DIE_NUMBERS.map(() => UNTHROWN);

export type EntryCorrection = ReturnType<typeof createEntryCorrection>;

/** Nothing changes until it is saved. */
export function createEntryCorrection(page: Page, picked: PickedCell) {
  const { text } = page;
  const {
    seat,
    box: wrongBox,
    game: { setup },
  } = picked;
  const { rules } = setup;
  const cardOn = (desk: Desk | null): Card => (desk && cardsOf(desk)[seat]) ?? EMPTY_CARD;
  const desk = createMemo(() => {
    const found = deskOf(page, picked);
    return found?.game.stage.kind === 'paused' ? null : found;
  });
  const entries = createMemo(() => {
    const game = desk()?.game;
    return game ? entriesOf(game).filter((it) => it.seat === seat) : [];
  });
  const entryIn = (id?: string): CardEntry | undefined =>
    entries().findLast(({ box }) => box === id);

  const [changes, setChanges] = createSignal<Partial<CardEntry>>({});
  /** Undefined if no turn filled the box, as when a register was edited. */
  const entry = createMemo(() => {
    const wrong = entryIn(wrongBox?.id);
    return wrong && { ...wrong, ...changes() };
  });
  /** The die that the next face replaces. */
  const [dieNumber, setDieNumber] = createSignal<number | null>(1);

  const change = (more: Partial<CardEntry>): void => void setChanges({ ...changes(), ...more });

  /** The chosen box, and the card as it stood before that turn, with this box open. */
  const target = createMemo(() => {
    const right = entry();
    if (!right) return undefined;
    const others = Object.entries(right.card.scores).filter(([id]) => id !== right.box);
    const card = { ...right.card, scores: Object.fromEntries(others) };
    return { box: boxById(rules, right.box), card };
  });
  const pointsToChoose = createMemo(() => {
    const now = target();
    return now ? claimablePoints(rules, now.card, now.box) : [];
  });
  function asksFiveAlike(): boolean {
    const [now, claim] = [target(), entry()?.claim];
    return Boolean(now && claim && leavesExtraInDoubt(rules, now.card, now.box, claim.points));
  }

  const result = createMemo((): Desk | Conflict | 'noPoints' | 'noFaces' => {
    const [before, right] = [desk(), entry()];
    if (!before || !right || !wrongBox) return 'edited';
    if (right.claim && !pointsToChoose().includes(right.claim.points)) return 'noPoints';
    if (!right.claim && !areThrown(right.dice)) return 'noFaces';
    return correctEntry(before, wrongBox.id, right);
  });
  const corrected = (): Desk | null => {
    const found = result();
    return typeof found === 'string' ? null : found;
  };

  /** What saving would put on the card, or why it cannot be saved. */
  function outcome(): string {
    const [words, found, right] = [text().correction, result(), entry()];
    if (!desk()) return text().games.movedOn;
    if (typeof found === 'string') return words.obstacles[found];
    if (!right || !wrongBox) return words.obstacles.edited;
    const card = cardOn(found);
    const points = ({ id }: Box): number => card.scores[id] ?? 0;
    const box = boxById(rules, right.box);
    const isSwap = box.id !== wrongBox.id && entryIn(box.id) !== undefined;
    return [
      words.scores(text().rules.boxName(box), points(box)),
      ...(isSwap ? [words.swaps(text().rules.boxName(wrongBox), points(wrongBox))] : []),
      words.total(total(rules, cardOn(desk())), total(rules, card)),
    ].join(' ');
  }

  /** A second save would swap the boxes back. */
  let isSaving = false;
  async function save(): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    const words = text().correction.done(nameAt(setup, seat), outcome());
    if ((await applyCorrection(page, picked, corrected)) && isOnDesk(page, picked))
      page.cues.makeRemark(words);
  }

  return {
    rules,
    entry,
    dieNumber,
    setDieNumber,
    outcome,
    card: (): Card => cardOn(desk()),
    canSave: (): boolean => corrected() !== null,
    chooseBox({ id }: Box): void {
      const claim = entry()?.claim;
      change({ box: id, claim: claim && { points: claim.points } });
    },
    pointsToChoose,
    asksFiveAlike,
    claim: (claim: Claim): void => change({ claim }),
    /** From faces to points, or back. */
    switchWay(): void {
      const [right, wrong] = [entry(), entryIn(wrongBox?.id)];
      if (!right || !wrong) return;
      const points = cardOn(corrected()).scores[right.box] ?? 0;
      if (!right.claim) return change({ dice: NO_FACES, claim: { points } });
      change({ dice: wrong.claim ? NO_FACES : wrong.dice, claim: undefined });
      setDieNumber(1);
    },
    enterFace(face: number): void {
      const [at, dice] = [dieNumber(), entry()?.dice];
      if (!at || !dice) return;
      change({ dice: dice.with(at - 1, face) });
      setDieNumber(at < DICE_COUNT ? at + 1 : null);
    },
    save,
  };
}
