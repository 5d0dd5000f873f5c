/** The words of the controls that many parts of the page share. */
export const controls = {
  close: 'Close',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  copied: 'Copied:',
  copyByHand: 'Copy this:',
  fileRefused: (name: string, cause: string) =>
    `${name}: ${cause.replace(/\.$/, '')}. Nothing was changed.`,
  chartLevel: (name: string, value: number) => `Dashed: ${name}, ${value.toFixed(1)}.`,
};
