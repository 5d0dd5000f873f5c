/** Each plugged module has a key of its own in the store, which is written only when it is plugged in. */
import { makeStoredModule, moduleId, parseStoredModule } from '../../formats/stored/module.ts';
import type { FindModule } from '../../formats/stored/save.ts';
import type { Module } from '../../hp41/module.ts';
import { portsOf } from '../../hp41/modules/plugging.ts';
import type { Calculator } from '../../hp41/state.ts';
import {
  entriesUnder,
  readAll,
  readOne,
  type Changes,
  type Damaged,
  type Store,
} from '../platform/store.ts';

const MODULE = 'module.';

/**
 * Other tabs parse the desk again at each of the leader's keys. This spares them parsing its
 * modules too.
 */
const alreadyRead = new Map<string, Module>();

function parse(text: string): { module: Module } {
  const module = alreadyRead.get(text) ?? parseStoredModule(text);
  alreadyRead.set(text, module);
  return { module };
}

export const modulesIn =
  (store: Store): FindModule =>
  (id) =>
    readOne(store, MODULE + id, parse)?.module ?? null;

export const damagedModules = (store: Store): Damaged[] =>
  readAll(entriesUnder(store, MODULE), parse).damaged;

const byKey = (calculator?: Calculator): Map<string, Module> =>
  new Map(
    (calculator ? portsOf(calculator) : []).flatMap((module) =>
      module ? [[MODULE + moduleId(module), module]] : [],
    ),
  );

/** What the store needs when the calculator that it holds gives way to another. */
export function moduleChanges(stored: Calculator | undefined, next: Calculator): Required<Changes> {
  const [before, after] = [byKey(stored), byKey(next)];
  const added = [...after].filter(([key]) => !before.has(key));
  return {
    entries: added.map(([key, module]) => [key, makeStoredModule(module)]),
    removed: [...before.keys()].filter((key) => !after.has(key)),
  };
}
