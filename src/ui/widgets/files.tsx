/** Buttons that open a file. */
import type { JSX } from 'solid-js';
import { decodeText } from '../../formats/text.ts';
import type { Attempts, FileAction } from './attempts.ts';

export function FilePicker(props: {
  readonly multiple?: boolean;
  readonly onFiles: (files: readonly File[]) => Promise<unknown>;
  readonly children: JSX.Element;
}): JSX.Element {
  async function read(input: HTMLInputElement): Promise<void> {
    await props.onFiles([...(input.files ?? [])]);
    input.value = '';
  }
  return (
    <label class="button">
      {props.children}
      <input
        type="file"
        multiple={props.multiple}
        class="unseen"
        onChange={({ target }) => read(target)}
      />
    </label>
  );
}

export function FileButton(props: {
  readonly limit: number;
  readonly attempts: Attempts;
  readonly onText: FileAction<string>;
  readonly children: JSX.Element;
}): JSX.Element {
  const read = (file: File): Promise<void> =>
    props.attempts.attemptFile(file, props.limit, (bytes, name) =>
      props.onText(decodeText(bytes), name),
    );
  return (
    <FilePicker onFiles={(files) => Promise.all(files.map(read))}>{props.children}</FilePicker>
  );
}
