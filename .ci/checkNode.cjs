/**
 * Refuses a Node that the build tools do not support. npm itself only warns, and then leaves out
 * their native parts. This runs before anything is installed, and on any Node, however old.
 */
const { engines } = require('../package.json');

const partsOf = (version) => version.match(/\d+/g).map(Number);

/** Each is like ^22.13.0, for one major version, or like >=24.0.0. */
const ranges = engines.node.split(' || ').map((range) => {
  const [major, minor] = partsOf(range);
  return { major, minor, isOpen: range.startsWith('>=') };
});

const [major, minor] = partsOf(process.versions.node);
const isSupported = ranges.some((from) =>
  major === from.major ? minor >= from.minor : from.isOpen && major > from.major,
);

if (!isSupported) {
  const names = ranges.map((from) =>
    from.isOpen
      ? `or ${from.major}${from.minor ? `.${from.minor}` : ''} or later`
      : `${from.major} (from ${from.major}.${from.minor})`,
  );
  console.error(`hp41-yams needs Node ${names.join(', ')}, and yours is ${process.versions.node}.`);
  process.exitCode = 1;
}
