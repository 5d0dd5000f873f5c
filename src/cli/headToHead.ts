/**
 * `simulate --against`: the share of games won from each seat, and how well the chances predicted
 * it.
 */
import { prepareHeadToHead, type Order, type Prediction } from '../solver/headToHead.ts';
import type { Level } from '../solver/levels.ts';
import type { ThrowDie } from '../solver/play.ts';
import type { Solution } from '../solver/solve.ts';
import { progressBar } from './progress.ts';

interface Contest {
  readonly level: Level;
  readonly against: Level;
  readonly order: Order;
  /** The number of games to play in each seat. */
  readonly games: number;
}

const SEATS = ['First', 'Second'];
/** Chances are sorted by the nearest tenth. */
const BANDS = 10;

class Average {
  count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value ** 2;
  }

  get mean(): number {
    return this.sum / this.count;
  }

  get standardError(): number {
    const deviations = Math.max(this.squares - this.sum * this.mean, 0);
    return Math.sqrt(deviations / Math.max(this.count - 1, 1) / this.count);
  }
}

class Tally {
  readonly rated = new Average();
  readonly counted = new Average();
  readonly lessLuck = new Average();

  add({ chance, result, luck }: Prediction): void {
    this.rated.add(chance);
    this.counted.add(result);
    this.lessLuck.add(result - luck);
  }
}

export async function playHeadToHead(
  solution: Solution,
  { level, against, order, games }: Contest,
  throwDie: ThrowDie,
): Promise<string[]> {
  const bands = Array.from({ length: BANDS + 1 }, () => new Tally());
  const onProgress = progressBar('Playing');
  const shares: string[] = [];
  for (const [seat, name] of SEATS.entries()) {
    const playGame = await prepareHeadToHead(
      solution,
      seat ? [against, level] : [level, against],
      order,
    );
    const tally = new Tally();
    for (let game = 1; game <= games; game++) {
      const { wholeGame, turns } = playGame(throwDie);
      tally.add(wholeGame(seat));
      for (const turn of turns) bands[Math.round(turn.chance * BANDS)]?.add(turn);
      onProgress((seat * games + game) / (SEATS.length * games));
    }
    shares.push(shareWon(name, tally));
  }
  return [...shares, '', ...calibration(bands)];
}

const points = (share: number): string => (100 * share).toFixed(2);

const shareWon = (seat: string, { lessLuck, counted }: Tally): string =>
  `${seat} seat: ${points(lessLuck.mean)}% won, standard error ${points(lessLuck.standardError)}` +
  ` (with the luck left in: ${points(counted.mean)}% ± ${points(counted.standardError)})`;

function calibration(bands: readonly Tally[]): string[] {
  const rows = bands
    .filter(({ rated }) => rated.count > 0)
    .map(({ rated, lessLuck, counted }) => [
      String(rated.count),
      ...[rated, lessLuck, counted].map(({ mean }) => `${(100 * mean).toFixed(1)}%`),
    ]);
  return [['Positions', 'Rated', 'Won', 'With luck'], ...rows].map((cells) =>
    cells.map((cell) => cell.padStart(11)).join(''),
  );
}
