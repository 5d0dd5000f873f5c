import { describe, expect, test } from 'vitest';
import { paste, pastedListingOf } from '../../../src/ui/input/clipboard.ts';
import { draftOf } from '../../../src/ui/programs/draft.ts';
import { createLoading } from '../../../src/ui/programs/loading.ts';
import { placeOf } from '../../../src/ui/shell/place.ts';
import { createPrograms } from '../../../src/ui/programs/programs.ts';
import { pass, startGame, visit } from '../harness.ts';

const AREA = 'LBL "AREA"\nX^2\nPI\n*\nEND';
const COUNTING = 'LBL "UP"\nLBL 01\n1\nST+ 01\nST+ 02\nGTO 01';

async function withProgram(listing, opening = visit()) {
  const tab = await opening;
  const programs = tab.use(createPrograms);
  const loading = tab.use(createLoading);
  await loading.putInMemory(listing);
  const register = (at) => tab.page.session.desk().calculator.registers[at];
  const labels = () => programs.all().flatMap((program) => program.labels);
  /** Lets a load come to its question, answers that, and gives the question. */
  async function answering(answer, loaded) {
    await pass();
    const question = tab.page.dialogs.confirmation();
    question.answer(answer);
    await loaded;
    return question;
  }
  return {
    tab,
    programs,
    loading,
    labels,
    answering,
    draft: draftOf(tab.page),
    register,
    lcd: () => tab.page.cues.flash() ?? tab.display(),
  };
}

describe('running', () => {
  test('a short program is over before the next key', async () => {
    const { tab } = await withProgram(AREA);
    tab.press('2 R/S 2 *');
    expect(tab.display()).toBe(' 25.1327');
  });

  test.each(['R/S', 'ON'])('%s stops an endless loop', async (key) => {
    const { tab, register } = await withProgram(COUNTING);
    tab.press('R/S');
    await pass(2);
    tab.press(key);
    const count = register(1);
    await pass(5);
    expect(count).toBeGreaterThan(10_000);
    expect(register(1)).toBe(count);
  });

  test('the real pace is about 30 lines a second', async () => {
    const { tab, register } = await withProgram(COUNTING, visit('?pace=real'));
    tab.press('R/S');
    await pass(10_000);
    expect(register(1) * 5).toBeGreaterThanOrEqual(300);
    expect(register(1) * 5).toBeLessThanOrEqual(320);
  });

  test('at full speed, each thing shown stays long enough to read', async () => {
    const { tab, lcd } = await withProgram('1\nVIEW X\n2\nVIEW X\n3\nVIEW X\nCLD\n4');
    tab.press('R/S');
    const seen = [];
    for (let look = 0; look < 5; look++) {
      seen.push(lcd().trim());
      await pass(400);
    }
    expect(seen).toEqual(['1.0000', '1.0000', '2.0000', '3.0000', '4.0000']);
  });

  test('tones sound one after another', async () => {
    const { tab } = await withProgram('TONE 1\nTONE 2');
    const tones = () => tab.notes.filter(({ kind }) => kind === 'tone').length;
    tab.press('R/S');
    await pass(200);
    expect(tones()).toBe(1);
    await pass(200);
    expect(tones()).toBe(2);
  });

  test('PSE and GETKEY wait their time, and a key ends the wait for one', async () => {
    const { tab } = await withProgram('7\nPSE\nGETKEY\nGETKEY');
    tab.press('R/S');
    await pass(1000);
    expect(tab.display()).toBe(' 7.0000');
    await pass(300);
    tab.press('ENTER');
    await pass(11_000);
    expect(tab.page.session.desk().calculator.stack).toMatchObject({ X: 0, Y: 41, Z: 7 });
  });

  test('a reload in mid-run comes back stopped, and runs on without losing a line', async () => {
    const { tab } = await withProgram(COUNTING, visit('?pace=real'));
    tab.press('R/S');
    await pass(3000);
    const again = await tab.reload();
    const calculator = () => again.page.session.desk().calculator;
    expect(calculator().activity).toBe('stopped');
    expect(calculator().registers[1]).toBeGreaterThan(10);
    while (calculator().pointer !== 1) again.press('SST');
    expect(calculator().registers[2]).toBe(calculator().registers[1]);
  });
});

describe('the panel', () => {
  test('steps line by line, and back', async () => {
    const { tab, programs } = await withProgram(AREA);
    tab.press('3');
    programs.step();
    programs.step();
    expect([tab.display(), programs.location().line]).toEqual([' 9.0000', 3]);
    programs.stepBack();
    expect(programs.location().line).toBe(2);
  });

  test('a refused listing changes nothing', async () => {
    const { tab, loading } = await withProgram(AREA, startGame());
    await tab.page.screen.shown().resume();
    const before = tab.page.session.desk();
    await loading.receive('; a note\nLBL "B"\nWOBBLE');
    expect([loading.outcomes()[0].error.message, loading.refusedLine()]).toEqual([
      expect.stringMatching(/^line 3: “WOBBLE”/),
      3,
    ]);
    await loading.receive('01 LBL "B"\n02 WOBBLE\n03 END');
    expect([loading.refusedLine(), loading.marks().doubts]).toEqual([2, []]);
    await loading.receive('A title\n\nLBL "B"\nSTO b\nEND');
    expect(loading.refusedLine()).toBe(4);
    await loading.receive('"FIFTEEN LETTERS"\n'.repeat(200));
    expect(loading.outcomes()[0].error.message).toMatch(/memory is full/);
    expect(tab.page.session.desk()).toBe(before);
  });

  test('an edit replaces its program, unless that has changed meanwhile', async () => {
    const { tab, programs, loading, labels, draft } = await withProgram(AREA);
    programs.edit();
    expect(loading.editedProgram().name).toBe('AREA');
    draft.type(draft.current().text.replace('03 PI', 'LBL "DISC"\n3'));
    expect(loading.marks().doubts).toEqual([]);
    await loading.putInMemory();
    expect(labels()).toEqual(['AREA', 'DISC']);
    programs.edit();
    tab.press('PRGM SST SIN PRGM');
    expect(loading.editedProgram()).toBeUndefined();
    await loading.putInMemory('LBL "RING"\nEND');
    expect(labels()).toEqual(['AREA', 'DISC', 'RING']);
  });

  test.each([
    [true, ['RING']],
    ['other', ['AREA', 'RING']],
    [false, ['AREA']],
  ])('an edit that would lose a label asks first: %s', async (answer, kept) => {
    const { programs, loading, labels, draft, answering } = await withProgram(AREA);
    programs.edit();
    draft.type('It shows\n12.5\n\n01 LBL "RING"\n02 END');
    const question = await answering(answer, loading.putInMemory());
    expect([question.title, labels(), draft.current() !== null]).toEqual([
      'Replace AREA?',
      kept,
      !answer,
    ]);
    expect(question.text).toContain('LBL "AREA"');
  });

  test('a program without a label is not lost unasked either', async () => {
    const { programs, loading, draft, answering } = await withProgram('SIN\nEND');
    programs.edit();
    draft.type(AREA);
    await answering('other', loading.putInMemory());
    expect(
      programs
        .all()
        .map(({ instructions }) => instructions.length)
        .slice(0, 2),
    ).toEqual([2, 5]);
  });

  test.each([
    ['pasted', (loading, text) => loading.receive(text)],
    ['opened', (loading, text) => loading.loadFiles([new File([text], 'day.txt')])],
  ])('a listing with a doubt that is %s waits until it is accepted', async (_, bring) => {
    const { loading, labels, draft } = await withProgram(AREA);
    const text = 'LBL "DAY"\n86,400\nEND';
    await bring(loading, text);
    expect([labels(), draft.current().text, loading.outcomes()[0].kind]).toEqual([
      ['AREA'],
      text,
      'waiting',
    ]);
    expect(loading.marks().doubts).toMatchObject([{ line: 2 }]);
    await loading.putInMemory();
    expect([labels(), draft.current()]).toEqual([['AREA', 'DAY'], null]);
  });

  test('a saved .raw file loads again as the same program', async () => {
    const { tab, programs, loading, answering } = await withProgram(AREA);
    const listing = programs.listing();
    programs.download('raw');
    const [{ name, text: bytes }] = tab.downloads;
    await answering('other', loading.loadFiles([new File([bytes], name)]));
    expect([name, programs.location().program, programs.listing()]).toEqual([
      'AREA.raw',
      1,
      listing,
    ]);
  });

  test.each([
    [true, ['AREA'], 'LBL "AREA"|SIN|END'],
    ['other', ['AREA', 'AREA'], 'LBL "AREA"|SIN|END'],
    [false, ['AREA'], 'LBL "AREA"|X↑2|PI|*|END'],
  ])('a label that is in memory asks before it is replaced: %s', async (answer, kept, shown) => {
    const { programs, loading, labels, answering } = await withProgram(AREA);
    const question = await answering(answer, loading.receive('LBL "AREA"\nSIN\nEND'));
    const lines = programs.listing().trim().replace(/^\d+ /gm, '').replaceAll('\n', '|');
    expect([question.title, labels(), lines]).toEqual(['Replace AREA?', kept, shown]);
  });

  test.each([
    [true, 92, 'loaded'],
    [false, 100, 'refused'],
  ])('a smaller SIZE is offered, with what it costs: %s', async (answer, size, kind) => {
    const { tab, loading, answering } = await withProgram(AREA);
    tab.press('5 STO 95');
    const question = await answering(answer, loading.receive(`${'+\n'.repeat(1575)}END`));
    expect(question).toMatchObject({
      title: 'Set SIZE 092?',
      text: expect.stringContaining('loses what is stored in 1 of them'),
    });
    expect(tab.page.session.desk().calculator.registers).toHaveLength(size);
    expect(loading.outcomes()).toMatchObject([{ kind }]);
  });

  test('of several files, one that is refused does not hold up the next', async () => {
    const { loading, labels } = await withProgram(AREA);
    const texts = ['LBL "ONE"\nEND', 'LBL "TWO"\nFROB\nEND', 'LBL "SIX"\nEND'];
    await loading.loadFiles(texts.map((text, at) => new File([text], `${at}.txt`)));
    expect(loading.outcomes().map(({ kind }) => kind)).toEqual(['loaded', 'refused', 'loaded']);
    expect(labels()).toEqual(['AREA', 'ONE', 'SIX']);
  });

  test('a listing pasted into a game opens the workbench, and waits for it', async () => {
    const { page } = await startGame();
    await paste(page, AREA);
    expect([placeOf(page).current(), pastedListingOf(page).take()]).toEqual(['workbench', AREA]);
  });

  test('Run runs the program shown, and Resume the game that it paused', async () => {
    const { tab, programs } = await withProgram('LBL "A"\n42', startGame());
    programs.runOrStop();
    expect(tab.display()).toBe(' 42.0000');
    await tab.page.screen.shown().resume();
    expect(tab.display()).toBe('34264+-BCFYS');
  });
});
