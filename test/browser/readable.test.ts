/** Every main screen, at every size, in both languages, in a wide font. */
import { expect } from 'vitest';
import { french } from '../../src/text/french.ts';
import { fullEnglish } from '../../src/text/fullEnglish.ts';
import { newContext, test, visit } from './harness.ts';
import { findTextFaults } from './textFaults.ts';

const SIX = 'Marie,Martin,Maman,Papa,Jean-Luc,Zoé';

// A step is a function of the tab and the dictionary, or else a selector to tap.
const play = '.play .primary';
const keys = '.views button:first-child';
const button = (name) => (tab, say) => tab.button(name(say)).tap();
const shown = (selector) => (tab) => tab.page.locator(selector).first().waitFor();
const menu = (item) => ['[data-icon=menu]', `dialog [data-item=${item}]`];
const finish = (tab) => tab.fillCardInOrder();
const mouse = (tab) => tab.page.locator('h1').click();
const hint = [button((say) => say.play.hint), shown('.hint .move')];

/** For each: its options, and the steps that lead to it on a phone. A new one needs only its line. */
const SCREENS = {
  'a first visit': [''],
  'a turn, by mouse': ['', play, '[data-die="2"]', mouse],
  'two seats': ['seats=Ann,Ordinateur', play, '[data-die="2"]'],
  'two seats on the keys': ['seats=Ann,Ordinateur', play, keys],
  'six seats with real dice and a notice': [`seats=${SIX}&dice=real&rules=yatzy&speed=x`, play],
  'this game’s scores': [`seats=${SIX}`, play, '.seats'],
  'a hint': ['rules=timex', play, ...hint],
  'the result': [
    'rules=timex',
    play,
    finish,
    shown('.verdicts p:text-matches("parfait|erfect")'),
    'h1',
  ],
  'the example': ['', '[data-item=example]', shown('.viewer'), '.transport button:nth-child(3)'],
  'the menu': ['', play, '[data-icon=menu]'],
  'New game': ['seats=Ann,Bob,Hal:champion', ...menu('newGame'), 'dialog summary'],
  'How to play': ['', ...menu('help'), shown('.steps')],
  Settings: ['', ...menu('settings'), shown('.choice')],
  'Saved games': ['', ...menu('games'), shown('.section')],
  'the workbench': ['place=workbench', '.view-bar button:nth-child(2)'],
};

/** Width, height, and the browser's font size. */
const SIZES = [
  [320, 568, 16],
  [360, 640, 16],
  [568, 320, 16],
  [768, 1024, 16],
  [1024, 768, 16],
  [1280, 800, 32],
  [390, 844, 32],
];

function widenFont() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body { font-family: "DejaVu Sans", Verdana, sans-serif !important }');
  document.adoptedStyleSheets.push(sheet);
}

const CASES = Object.keys(SCREENS).flatMap((name) => [
  [name, 'en', fullEnglish],
  [name, 'fr', french],
]);

test.for(CASES)('all text can be read in %s (%s)', async ([name, lang, say]) => {
  const [options, ...steps] = SCREENS[name];
  const tab = await visit(`?seed=41&lang=${lang}&${options}`, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // Screens that need the solver use the rules that it solves the quickest.
    coach: options.includes('rules=timex'),
  });
  const { page } = tab;
  await page.locator(`html[lang=${lang}]`).waitFor();
  await page.evaluate(widenFont);
  for (const step of steps)
    await (typeof step === 'string' ? page.locator(step).first().tap() : step(tab, say));

  const devtools = await page.context().newCDPSession(page);
  const faults = [];
  for (const [width, height, standard] of SIZES) {
    await page.setViewportSize({ width, height });
    await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
    const found = await page.evaluate(findTextFaults);
    faults.push(...found.map((fault) => `${width}×${height}, ${standard} px: ${fault}`));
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
