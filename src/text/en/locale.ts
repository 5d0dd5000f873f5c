const { locale } = new Intl.DateTimeFormat().resolvedOptions();

/** Dates are written in the reader's own English, but never with the months of another language. */
export const LOCALE = locale.startsWith('en') ? locale : 'en-GB';
