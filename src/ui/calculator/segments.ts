/**
 * The LCD's fourteen segments, and the characters made of them.
 *
 *      aaaaa
 *     fk i lb
 *      gg hh
 *     em j nc
 *      ddddd
 */
const SHAPES: Readonly<Record<string, string>> = {
  a: 'M.4 0h17.2L15 2.6H3z',
  b: 'M18 .5v12.3l-1 1-1.6-1.6V3.1z',
  c: 'M18 27.5V15.2l-1-1-1.6 1.6v9.1z',
  d: 'M.4 28h17.2L15 25.4H3z',
  e: 'M0 27.5V15.2l1-1 1.6 1.6v9.1z',
  f: 'M0 .5v12.3l1 1 1.6-1.6V3.1z',
  g: 'M1.3 14l1.3-1.3h4.9L8.8 14l-1.3 1.3H2.6z',
  h: 'M16.7 14l-1.3-1.3h-4.9L9.2 14l1.3 1.3h4.9z',
  i: 'M7.8 2.9h2.4v9.5L9 13.6l-1.2-1.2z',
  j: 'M7.8 25.1h2.4v-9.5L9 14.4l-1.2 1.2z',
  k: 'M2.9 2.9h1.4l3.2 6.2v3.3H6.2L2.9 6.1z',
  l: 'M15.1 2.9h-1.4l-3.2 6.2v3.3h1.3l3.3-6.3z',
  m: 'M2.9 25.1h1.4l3.2-6.2v-3.3H6.2l-3.3 6.3z',
  n: 'M15.1 25.1h-1.4l-3.2-6.2v-3.3h1.3l3.3 6.3z',
};

/** With the whole of j, the question mark reads as a 7, so it has a stem and a dot in its place. */
const QUESTION: Readonly<Record<string, string>> = {
  p: 'M7.8 21h2.4v-5.4L9 14.4l-1.2 1.2z',
  q: 'M7.5 25h3v3h-3z',
};

const PERIOD = 'M19.3 26.8h3.4v3.4h-3.4z';
const MARKS = {
  '': '',
  '.': PERIOD,
  ',': `${PERIOD}M20.3 30.2h2.4l-2.6 3h-1.7z`,
  ':': `${PERIOD}M19.3 12.3h3.4v3.4h-3.4z`,
};

/** Each word is a character, then its segments. */
const FONT = `
  0abcdeflm 1bc 2abdegh 3abcdgh 4bcfgh 5adfgn 6acdefgh 7abc 8abcdefgh 9abcdfgh
  Aabcefgh Babcdhij Cadef Dabcdij Eadefgh Faefgh Gacdefh Hbcefgh Iadij Jbcde Kefgln Ldef Mbcefkl
  Nbcefkn Oabcdef Pabefgh Qabcdefn Rabefghn Sacdfgh Taij Ubcdef Veflm Wbcefmn Xklmn Yjkl Zadlm
  adegjn bcdefgh cdegh dbcdegh edegm
  +ghij -gh *ghijklmn /lm =dgh ?abhpq _d <ln >km ≠dghlm $acdfghij %cfghklmn Σadkm ↑ablm ∠dlm
  ⊢efgh !ij "fi 'i #bcdghij &acdklmn (hln )gkm @abdefhi [adef ]abcd \\kn ;gm
  ᵀai ⊱gkm ‾a µbhim ⑴ai ⑵aghi ⑶aghim ⑷aghimn`;

const GLYPHS = new Map(
  FONT.trim()
    .split(/\s+/)
    .map((word) => [word.charAt(0), word.slice(1)]),
).set(' ', '');

const outline = (segments: Iterable<string>): string =>
  Array.from(segments, (segment) => SHAPES[segment] ?? QUESTION[segment]).join('');

export const EVERY_SEGMENT = outline(Object.keys(SHAPES));

/** An SVG path for one cell. As on the real LCD, an unknown character lights everything. */
export function cellPath(character: string, mark: keyof typeof MARKS): string {
  const segments = GLYPHS.get(character);
  return (segments === undefined ? EVERY_SEGMENT : outline(segments)) + MARKS[mark];
}
