/** Every main screen, at many sizes, in both languages, in a wide font. */
import { expect } from 'vitest';
import { makeChallengeLink, parseLink } from '../../src/formats/links.ts';
import { readFixture } from '../fixtures/read.ts';
import { newContext, test, visit } from './harness.ts';
import { findTextFaults } from './textFaults.ts';

const SIX = 'Marie,Martin,Maman,Papa,Jean-Luc,Zoé';
const ANSWER = readFixture('v4/answer.txt').trim();
const { challenge } = await parseLink(ANSWER);
const CHALLENGE = await makeChallengeLink({
  ...challenge,
  friend: { ...challenge.friend, name: 'Maximilien' },
  answers: undefined,
});

// A step is a function of the tab, or else a selector to tap.
const play = '.play .primary';
const keys = '.views button:first-child';
const shown = (selector) => (tab) => tab.page.locator(selector).first().waitFor();
const menu = (item) => ['[data-icon=menu]', `dialog [data-item=${item}]`];
const finish = (tab) => tab.fillCardInOrder();
/** Six cards of real dice, each with nothing but its Chance. */
const strikeAll = (tab) =>
  tab.typeAtOnce(
    [...'123456bcfysl'].map((key) => ` ${key}0 `.repeat(6)).join('') + '+25 +26 +27 +28 +29 +30 ',
  );
const mouse = (tab) => tab.page.locator('h1').click();
const follow = (link) => (tab) => tab.page.evaluate((it) => (location.hash = it), link);
const hint = [(tab) => tab.button('Hint').tap(), shown('.hint .move')];

/** For each: its options, and the steps that lead to it on a phone. A new one needs only its line. */
const SCREENS = {
  'a first visit': [''],
  'a turn, by mouse': ['', play, '[data-die="2"]', mouse],
  'two seats': ['seats=Ann,Ordinateur', play, '[data-die="2"]'],
  'two seats on the keys': ['seats=Ann,Ordinateur', play, keys],
  'six seats with real dice and a notice': [`seats=${SIX}&dice=real&rules=yatzy&speed=x`, play],
  'the points of a box, for four': [
    'seats=Grandma,Grandpa,Maximilien,Zoé&dice=real',
    play,
    '[data-box=plus]',
  ],
  'a correction of points': [
    'seats=Ann,Bob&dice=real',
    play,
    (tab) => tab.type('+22 '),
    'td button',
    shown('.correction'),
  ],
  'an evening': [
    `seats=${SIX}&dice=real&rules=timex`,
    play,
    strikeAll,
    play,
    strikeAll,
    shown('.evening'),
    'h1',
  ],
  'points on honour': ['honour=on', play, '[data-box=minus]'],
  'this game’s scores': [`seats=${SIX}`, play, '.seats'],
  'a hint': ['rules=timex', play, ...hint],
  'the result': ['rules=timex', play, finish, shown('.verdicts p:has-text("Perfect play")'), 'h1'],
  'a rival': ['', follow(CHALLENGE), 'dialog .primary', (tab) => tab.fillBoxes('123456+'), 'h1'],
  'a duel’s result': ['', follow(CHALLENGE), 'dialog .primary', finish, shown('.result'), 'h1'],
  'a challenge to send': ['dice=duplicate', play, finish, '.next-step + *', shown('.message')],
  'both cards': ['', follow(ANSWER), 'dialog .primary', shown('.score-sheet')],
  'the example': ['', '[data-item=example]', shown('.viewer'), '.transport button:nth-child(3)'],
  'the menu': ['', play, '[data-icon=menu]'],
  'New game': ['seats=Ann,Bob,Hal:champion', ...menu('newGame'), 'dialog summary'],
  'How to play': ['', ...menu('help'), shown('.steps')],
  Settings: ['', ...menu('settings'), shown('.choice')],
  'Saved games': ['', ...menu('games'), shown('.section')],
  'the workbench': ['place=workbench', '.view-bar button:nth-child(2)'],
};

/** Width, height, and the browser's font size. */
const NARROWEST = [
  [320, 568, 16],
  [390, 844, 32],
];
const USUAL = [...NARROWEST, [568, 320, 16], [768, 1024, 16], [1280, 800, 32]];
const ALL = [...USUAL, [360, 640, 16], [1024, 768, 16]];

/** French is nearly always the longer, so a quick run tries English only where room is scarcest. */
const SIZES = import.meta.env.MODE === 'long' ? { en: ALL, fr: ALL } : { en: NARROWEST, fr: USUAL };

function widenFont() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body { font-family: "DejaVu Sans", Verdana, sans-serif !important }');
  document.adoptedStyleSheets.push(sheet);
}

/** As another tab would, since the screen then stays as it is. */
function chooseLanguage(lang) {
  const key = 'hp41-yams.settings';
  const settings = JSON.parse(localStorage[key]);
  localStorage[key] = JSON.stringify({ ...settings, options: { ...settings.options, lang } });
  dispatchEvent(new StorageEvent('storage', { key }));
}

test.for(Object.keys(SCREENS))('all text can be read in %s', async (name) => {
  const [options, ...steps] = SCREENS[name];
  const tab = await visit(`?seed=41&lang=en&${options}`, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // Screens that need the solver use the rules that it solves the quickest.
    coach: options.includes('rules=timex'),
  });
  const { page } = tab;
  await page.evaluate(widenFont);
  for (const step of steps)
    await (typeof step === 'string' ? page.locator(step).first().tap() : step(tab));

  const devtools = await page.context().newCDPSession(page);
  const faults = [];
  for (const lang of ['en', 'fr']) {
    await page.evaluate(chooseLanguage, lang);
    await page.locator(`html[lang=${lang}]`).waitFor();
    for (const [width, height, standard] of SIZES[lang]) {
      await page.setViewportSize({ width, height });
      await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
      const found = await page.evaluate(findTextFaults);
      faults.push(...found.map((it) => `${lang}, ${width}×${height}, ${standard} px: ${it}`));
    }
  }
  expect(faults).toEqual([]);
});

test('each kind of fault is found, and text that scrolls is none', async () => {
  const page = await (await newContext()).newPage();
  await page.setContent(`
    <p style="font-size: 11px">tiny</p>
    <p style="width: 20px; overflow: hidden">clipped</p>
    <p style="width: 20px; overflow-wrap: anywhere">snapped</p>
    <p style="margin-left: 99vw">astray</p>
    <p class="button" style="width: 20px">spilling</p>
    <select style="width: 30px"><option>Yams</option></select>
    <p style="height: 0; margin: 0">under</p><p style="margin: 0">over</p>
    <p>hidden</p><div style="position: relative; top: -40px; height: 40px; background: red"></div>
    <p style="height: 25px; overflow: auto">one<br>two<br>three</p>`);
  expect(await page.evaluate(findTextFaults)).toEqual([
    '“tiny” is too small',
    '“clipped” is cut off',
    '“snapped” is broken',
    '“astray” is off the screen',
    '“spilling” leaves its place',
    '“Yams” is cut off',
    '“hidden” is covered',
    '“under” overlaps “over”',
  ]);
});
