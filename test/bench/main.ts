/** Prints every figure as a Markdown table. Name parts to run only those: `npm run bench -- page`. */
import { cpus } from 'node:os';
import { benchCalculator } from './calculator.ts';
import { benchDice } from './dice.ts';
import { benchFeatures } from './features.ts';
import { benchMemory } from './memory.ts';
import { benchPage, benchTurn } from './page.ts';
import { benchRecords } from './records.ts';
import { benchSolver } from './solver.ts';
import { benchChances } from './solverChances.ts';
import { benchWorkbench } from './workbench.ts';
import { benchYamsPace } from './yamsPace.ts';

const PARTS = {
  calculator: benchCalculator,
  dice: benchDice,
  listing: benchYamsPace,
  solver: benchSolver,
  chances: benchChances,
  turn: benchTurn,
  page: benchPage,
  workbench: benchWorkbench,
  records: benchRecords,
  features: benchFeatures,
  memory: benchMemory,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`No benchmark "${unknown}": use ${Object.keys(PARTS).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log('| Figure | Measured |\n| --- | --- |');
for (const part of wanted) {
  for await (const { name, value } of await PARTS[part]()) {
    console.log(`| ${name} | ${value} |`);
  }
}
