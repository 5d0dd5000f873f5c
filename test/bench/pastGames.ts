/** The finished games of a household that has played for years, as the page's database holds them. */
import { readFileSync } from 'node:fs';
import { parseRulesFile } from '../../src/formats/rulesFile.ts';
import { placements } from '../../src/game/card.ts';
import { countOf } from '../../src/game/dice.ts';
import { dailyTerms } from '../../src/match/daily.ts';
import { isRunning, positionOf } from '../../src/match/desk.ts';
import { duelIn, duelistIn } from '../../src/match/duel.ts';
import { HP41, UNNAMED_PERSON } from '../../src/match/game.ts';
import { recordOf } from '../../src/match/records.ts';
import { addGames } from '../../src/ui/records/archive.ts';
import { keepDuel } from '../../src/ui/records/duels.ts';
import { keysToClaim } from '../../src/yams/keystrokes.ts';
import { people, sit } from '../support.ts';

const HOUSE_RULES = parseRulesFile(readFileSync('test/fixtures/house-rules.json', 'utf8'));
const FAMILY = people('Ann', 'Bob', 'Zoé');
const FRIENDS = ['Marc', 'Inès', 'Tom', 'Yuki'];
const HOUR_MS = 3_600_000;

/** Throws twice for more of the commonest face, and takes the box that pays most. */
function playGreedily(player) {
  while (isRunning(player.desk)) {
    const { card, dice, throwsLeft } = positionOf(player.desk);
    const [face] = dice.toSorted((a, b) => countOf(dice, b) - countOf(dice, a) || b - a);
    const keep = dice.filter((it) => it === face);
    const [best] = placements(player.desk.game.setup.rules, card, dice).toSorted(
      (a, b) => b.points - a.points,
    );
    player.move(throwsLeft > 0 && keep.length < 4 ? { keep } : { box: best.box.id });
  }
  return player.desk.game;
}

const played = (setup, seed) => playGreedily(sit({ dice: 'duplicate', ...setup }).start(seed));

/** Every turn is entered by its points, which are taken from a game on the page's own dice. */
function playedWithRealDice(seed) {
  const { setup, players } = played({ rules: 'family-yams', seats: FAMILY }, seed);
  const player = sit({ ...setup, dice: 'real' }).start(seed);
  for (const box of setup.rules.boxes) {
    for (const { card } of players)
      player.press(keysToClaim(setup, box, { points: card.scores[box.id] }));
  }
  return player.desk.game;
}

/** A friend's finished card, on the duplicate dice of this seed. */
export function friendsCard(seed) {
  const name = FRIENDS[Math.round(seed) % FRIENDS.length];
  return duelistIn({ ...played({ seats: people(name) }, seed), id: `${name}${seed}` }, 0);
}

const solo = (seed) => played({}, seed);
const daily = (_, day) => played({}, dailyTerms(day).seed);

/** The games of each day, in their order. */
const DAY = [
  daily,
  solo,
  solo,
  solo,
  (seed) => played({ friend: friendsCard(seed) }, seed),
  (seed) => played({ seats: [UNNAMED_PERSON, { name: HP41, level: 'club' }] }, seed),
  (seed) => played({ rules: 'yahtzee' }, seed),
  (seed) => played({ rules: HOUSE_RULES, seats: FAMILY.slice(1) }, seed),
  playedWithRealDice,
  solo,
];

const newestFirst = [];

/** The nth game before today, counted from 0. Each is played only once in a run. */
function gameBefore(nth) {
  const day = new Date();
  day.setHours(10, 0, 0, 0);
  day.setDate(day.getDate() - 1 - Math.floor(nth / DAY.length));
  const place = DAY.length - 1 - (nth % DAY.length);
  return (newestFirst[nth] ??= {
    game: { ...DAY[place](1_000_001 + nth * 7, day), id: `past${nth}` },
    finishedAt: day.getTime() + place * HOUR_MS,
  });
}

/** The database's entries after so many games, the last of them yesterday. */
export async function pastGames(count) {
  const entries = [];
  const database = {
    keys: async () => [],
    write: async (written) => written.forEach((entry) => entries.push(entry)),
    update: async (key, next) => entries.push([key, next(undefined)]),
  };
  const all = Array.from({ length: count }, (_, at) => gameBefore(count - 1 - at));
  const games = all.map(({ game, finishedAt }) => ({
    record: recordOf(game, finishedAt),
    log: game.log,
  }));
  await addGames(
    database,
    { games, seeds: {} },
    games.map(({ record }) => record),
  );
  for (const duel of all.flatMap(({ game, finishedAt }) => duelIn(game, finishedAt) ?? []))
    await keepDuel(database, duel);
  return entries;
}

/** Any file of the page's origin can fill the database, before the page has made it. */
export async function storePastGames(blankPage, url, entries) {
  await blankPage.goto(`${url}icon.svg`);
  await blankPage.evaluate(async (json) => {
    const request = indexedDB.open('hp41-yams');
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('archive');
      for (const [key, text] of JSON.parse(json)) store.put(text, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, JSON.stringify(entries));
}
