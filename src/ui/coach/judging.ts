/** Puts moves before the coach. */
import type { Position } from '../../game/move.ts';
import type { Rules } from '../../game/rules.ts';
import { judge, playedIn, type Judgement, type PlayedMove } from '../../match/grading.ts';
import type { Chapter } from '../../match/history.ts';
import { kindOfMistake, type Loss } from '../../match/losses.ts';
import type { Coach } from '../../solver/coach.ts';
import type { Reason } from '../../solver/reasons.ts';

export type JudgedMove = PlayedMove & Judgement;

export async function judged(coach: Coach, played: PlayedMove): Promise<JudgedMove> {
  const { position, move } = played;
  const rivals = played.rivals.map(({ card }) => card);
  const aim = rivals.length > 0 ? { rivals } : undefined;
  const advice = aim ? coach.adviseFor(position, aim) : coach.advise(position);
  return { ...played, ...judge(move, await advice, aim) };
}

export const allJudged = (coach: Coach, chapters: readonly Chapter[]): Promise<JudgedMove[]> =>
  Promise.all(chapters.flatMap((it) => playedIn(it) ?? []).map((it) => judged(coach, it)));

/** Takes one card's moves in order. */
export async function lossesIn(coach: Coach, moves: readonly JudgedMove[]): Promise<Loss[]> {
  const losses = moves.map(async ({ position, move, bestForPoints, givenAway }, at) => {
    const points = Math.round(givenAway * 100) / 100;
    if (points === 0) return [];
    const difference = await coach.differenceOf(position, { better: bestForPoints, worse: move });
    return { move: at, kind: kindOfMistake(difference), points, isLearned: false };
  });
  return (await Promise.all(losses)).flat();
}

/** A reason, with what it takes to put it in words. */
export interface Explained {
  readonly rules: Rules;
  readonly position: Position;
  readonly reason: Reason;
}

/** Null where there was only one move to make. */
export async function explained(
  coach: Coach,
  rules: Rules,
  { position, comparison }: Pick<JudgedMove, 'position' | 'comparison'>,
): Promise<Explained | null> {
  return comparison && { rules, position, reason: await coach.reasonFor(position, comparison) };
}
