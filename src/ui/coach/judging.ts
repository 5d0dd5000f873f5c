/** Puts moves before the coach. */
import { judge, playedIn, type Judgement, type PlayedMove } from '../../match/grading.ts';
import type { Chapter } from '../../match/history.ts';
import type { Coach } from '../../solver/coach.ts';

export type JudgedMove = PlayedMove & Judgement;

export async function judged(coach: Coach, played: PlayedMove): Promise<JudgedMove> {
  const { position, move } = played;
  const rivals = played.rivals.map(({ card }) => card);
  const advice = rivals.length > 0 ? coach.adviseFor(position, { rivals }) : coach.advise(position);
  return { ...played, ...judge(move, await advice) };
}

export const allJudged = (coach: Coach, chapters: readonly Chapter[]): Promise<JudgedMove[]> =>
  Promise.all(chapters.flatMap((it) => playedIn(it) ?? []).map((it) => judged(coach, it)));
