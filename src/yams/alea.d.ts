/** One of seedrandom's generators, alone: its state is four numbers, and it weighs little. */
declare module 'seedrandom/lib/alea.js' {
  const alea: typeof import('seedrandom').alea;
  export default alea;
}
