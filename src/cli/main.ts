#!/usr/bin/env node
/**
 * The built command needs less than the tools that build it: only the language of Node 20. An
 * older Node would crash while loading it, so this file imports nothing before it has looked.
 */
const OLDEST_NODE = 20;

if (parseInt(process.versions.node) >= OLDEST_NODE) {
  void import('./commands.ts').then(({ run }) => run(process.argv.slice(2)));
} else {
  console.error(
    `hp41-yams needs Node ${OLDEST_NODE} or later, and yours is ${process.versions.node}.`,
  );
  process.exitCode = 1;
}
