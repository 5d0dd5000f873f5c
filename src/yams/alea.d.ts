/** seedrandom's Alea generator by itself, which is little code and has a state of four numbers. */
declare module 'seedrandom/lib/alea.js' {
  const alea: typeof import('seedrandom').alea;
  export default alea;
}
