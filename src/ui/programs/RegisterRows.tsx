/** Rows of a list of registers. */
import type { JSX } from 'solid-js';
import { plainNumber } from '../../hp41/numberText.ts';
import { isText, toText, type Value } from '../../hp41/value.ts';
import './registers.css';

interface Named {
  readonly name: string;
  readonly role?: string;
}

export function Field(props: Named & { readonly children: JSX.Element }): JSX.Element {
  return (
    <div>
      <dt>
        <b>{props.name}</b> {props.role}
      </dt>
      <dd>{props.children}</dd>
    </div>
  );
}

export function ValueField(props: Named & { readonly value: Value }): JSX.Element {
  return (
    <Field name={props.name} role={props.role}>
      {isText(props.value) ? `"${toText(props.value)}"` : plainNumber(props.value)}
    </Field>
  );
}
