import { describe, expect, test } from 'vitest';
import { lcdOf, statusOf } from '../../src/match/desk.ts';
import { sit } from '../support.ts';

const FIRST = '34264+-BCFYS';
const started = (options = {}) => sit(options).start(41);
const exclusions = (player) => player.desk.game.players[0].exclusions;

describe('while throws are left', () => {
  test('PRGM is lit, and the counters stand at 13 and 2', () => {
    const player = started();
    expect(lcdOf(player.desk).annunciators).toContain('PRGM');
    expect([player.register(19), player.register(20)]).toEqual([13, 2]);
  });

  test.each(['4 1 3', '1 2 3 4 2', '1 3 4 5 BACK', 'BACK 134'])(
    '%s marks dice 1, 3 and 4',
    (keys) => {
      const player = started().press(keys);
      expect(player.display).toBe(FIRST);
      expect(player.press('ENTER').display).toBe('24144+-BCFYS');
    },
  );

  test('ENTER with no mark spends nothing', () => {
    expect(started().press('ENTER').register(20)).toBe(2);
  });

  test.each([
    ['C', /R\/S\)? first/],
    ['6', /no sixth die/],
    ['SIN', /press ON twice/],
    ['USER', /press ON twice/],
  ])('%s does nothing, and says why', (key, reason) => {
    const player = started();
    const before = player.desk;
    expect(player.press(key).desk).toBe(before);
    expect(player.refusal).toMatch(reason);
  });

  test.each(['R/S', '1 ENTER 1 ENTER', ['TIMEOUT']])(
    '%s ends the throwing with a blink',
    (keys) => {
      const player = started().press(keys);
      expect(player.register(20)).toBe(0);
      expect(player.cued('blink')).toBe(true);
    },
  );
});

describe('choosing', () => {
  test('a miss is stored as -1, and a filled box is refused with a tone', () => {
    const player = started().press('R/S Y R/S Y');
    expect([player.register(10), player.register(19)]).toEqual([-1, 12]);
    expect(player.cued('tone')).toBe(true);
    expect(player.refusal).toMatch(/already filled/);
  });

  test('the timer halts the program and fills nothing', () => {
    const player = started().press('R/S').press(['TIMEOUT']);
    expect(statusOf(player.desk)).toBe('paused');
    expect(player.register(19)).toBe(13);
    expect(player.press('R/S 4').register(16)).toBe(8);
  });

  test('a key that comes just too late for a box calculates nothing', () => {
    const player = started().press('R/S').press(['TIMEOUT']);
    const before = player.desk;
    expect(player.press('C').desk).toBe(before);
    expect(player.refusal).toMatch(/Time is up/);
    expect(player.press('ON ON 9 SQRT').display).toBe(' 3.0000');
  });

  test('a name typed while throws remain is a name, and not keys', () => {
    const player = started().press('ALPHA "TWOS"');
    expect([player.display, player.register(20)]).toEqual(['TWOS_', 2]);
    expect(player.press('ALPHA').register(14)).toBe(2);
    expect(player.desk.game.log.events).toEqual(['R/S', '2']);
  });

  test('a box can be given another letter', () => {
    const player = started({ letters: { threeOfAKind: 'H' } });
    expect(player.display).toBe('34264+-HCFYS');
    expect(player.press('R/S B').register(11)).toBe(0);
    expect(player.press('H').register(11)).toBe(-1);
  });

  test.each([
    ['timex', 'ACES', 13],
    ['timex', 'SMALL ST', 9],
    ['timex', 'LA', 7],
    ['timex', 'FO', 16],
    ['timex', 'FOUR OF', 12],
    ['timex', '3 OF A KIND', 11],
    ['yams', 'BRE', 11],
  ])('%s: the name %s fills R%i', (rules, name, register) => {
    const player = started({ rules }).press(`R/S ALPHA "${name}" ALPHA`);
    expect(player.register(register)).not.toBe(0);
  });

  test.each([
    ['F', /could be Fives, Full house or Fours/],
    ['NOPE', /No box is called NOPE/],
  ])('the name %s is refused', (name, reason) => {
    const player = started().press(`R/S ALPHA "${name}" ALPHA`);
    expect([player.display, player.register(19)]).toEqual([FIRST, 13]);
    expect(player.refusal).toMatch(reason);
  });

  test('← on an empty name cancels it', () => {
    const player = started().press(['R/S', 'ALPHA', 'SIGMA+', 'BACK']);
    expect(player.display).toBe('_');
    expect(player.press('BACK').display).toBe(FIRST);
  });
});

describe('the Yahtzee family', () => {
  test('has its own letters', () => {
    expect(started({ rules: 'yahtzee' }).display).toBe('34264+BCFYSL');
  });

  test('forces the joker, and counts the bonus in R21', () => {
    const player = started({ rules: 'yahtzee' }).loadDice('44444').press('R/S Y').loadDice('44444');
    expect(player.press('R/S L').refusal).toMatch(/joker/);
    player.press('4').loadDice('44444').press('R/S L');
    expect([7, 16, 21].map(player.register)).toEqual([40, 20, 2]);
  });
});

describe('honour scoring', () => {
  const asked = () => started({ honour: true }).press('R/S 4');

  test('takes the true points at once', () => {
    expect(asked().display).toBe('PTS?');
    expect(asked().press('8').display).toBe('PTS? 8_');
    expect(asked().press('8 R/S').register(16)).toBe(8);
  });

  test.each(['R/S', '12 R/S'])('points out a difference once, then trusts %s', (keys) => {
    const player = asked().press('12 R/S');
    expect([player.display, player.register(16)]).toEqual(['12? NOT 8?', 0]);
    expect(player.press(keys).register(16)).toBe(12);
    expect(exclusions(player)).toContain('overstated');
  });

  test('does not hold modesty against a player', () => {
    expect(exclusions(asked().press('4 R/S R/S'))).not.toContain('overstated');
  });

  test.each(['7', '24', '999'])('refuses the impossible %s, however often', (points) => {
    const player = asked().press(`${points} R/S ${points} R/S`);
    expect([player.register(16), player.cued('tone')]).toEqual([0, true]);
  });

  test('← on an empty entry goes back to the boxes', () => {
    expect(asked().press('8 BACK BACK').display).toBe(FIRST);
  });
});

describe('pausing', () => {
  test('R/S does nothing before the first game', () => {
    expect(sit().press('5 R/S').display).toBe(' 5.0000');
  });

  test('ON makes it a calculator, and R/S resumes from the registers', () => {
    const player = started().press('134 ENTER 13 ENTER C ON ON RCL 12');
    expect(player.display).toBe(' 42.0000');
    expect(player.press('R/S').display).toBe('35266+-BFYS');
    expect(exclusions(player)).not.toContain('edited');
    expect(player.press('ON ON 1 STO 05 R/S').display).toBe('35261+-BFYS');
    expect(exclusions(player)).toContain('edited');
  });

  test('R20 at 3 throws all five again', () => {
    expect(started().press('ON ON 41 STO 00 1 STO 01 3 STO 20 R/S').display).toBe(FIRST);
  });

  test.each([
    ['7 STO 01', 'DATA ERROR', /R01/],
    ['2.5 STO 03', 'DATA ERROR', /R03/],
    ['4 STO 20', 'DATA ERROR', /R20/],
    ['-1 STO 19', 'DATA ERROR', /R19/],
    ['5 STO 19', 'DATA ERROR', /must be 13/],
    ['ALPHA "A" ASTO 06 ALPHA', 'DATA ERROR', /R06/],
    ['XEQ "SIZE" 020', 'NONEXISTENT', /SIZE 021/],
  ])('after %s, R/S gives %s', (edit, display, reason) => {
    const player = started().press(`ON ON ${edit} R/S`);
    expect([player.display, statusOf(player.desk)]).toEqual([display, 'paused']);
    expect(player.refusal).toMatch(reason);
  });

  test.each([
    ['yams', '021', FIRST],
    ['yahtzee', '021', 'NONEXISTENT'],
    ['timex', '021', 'NONEXISTENT'],
    ['yahtzee', '022', '34264+BCFYSL'],
  ])('%s with SIZE %s shows %s', (rules, size, display) => {
    expect(sit({ rules }).press(`XEQ "SIZE" ${size}`).start(41).display).toBe(display);
  });
});

describe('seeds', () => {
  const BAD = [
    ['1.8E98 STO 00', 'OUT OF RANGE'],
    ['-1E-20 STO 00', 'DATA ERROR'],
    ['ALPHA "A" ASTO 00 ALPHA', 'ALPHA DATA'],
  ];

  test.each(BAD)('%s stops a new game with %s, and the old one stands', (store, display) => {
    const player = started().press('R/S 4');
    const before = player.display;
    expect(player.press(`ON ON ${store} XEQ "YAMS"`).display).toBe(display);
    expect(player.press('R/S').display).toBe(before);
  });

  test.each(BAD)('%s stops a throw with %s, and nothing is spent', (store, display) => {
    const player = started().press(`ON ON ${store} R/S R/S 4`);
    expect([player.display, player.register(16), player.register(19)]).toEqual([display, 0, 13]);
  });

  test.each(['0', '1E9', '1E20', '1E-50'])('%s throws only ones', (seed) => {
    const player = sit().start(seed);
    expect(player.display).toBe('11111+-BCFYS');
    expect(exclusions(player)).toEqual(['stuck-seed']);
  });

  test.each(['original', 'fair'])(
    'with %s dice, R/S after the end starts a different game',
    (dice) => {
      const player = sit({ dice }).start(7);
      const first = player.display;
      player.playOn().press('R/S');
      expect(player.register(19)).toBe(13);
      expect(player.display).not.toBe(first);
      expect(sit({ dice }).start(7).display).toBe(first);
    },
  );

  test('fair dice show each face about equally often', () => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let seed = 0; seed < 1200; seed++) {
      for (const face of sit({ dice: 'fair' }).start(seed).display.slice(0, 5)) counts[face - 1]++;
    }
    const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // The 99.9th percentile for five degrees of freedom.
    expect(chiSquared).toBeLessThan(20.5);
  });

  test('an assigned key starts the game', () => {
    expect(sit().press('41 STO 00 ASN "YAMS" LN USER LN').display).toBe(FIRST);
  });
});
