/** The page is laid out and takes input as ever, but no time goes on pixels that nobody sees. */
export function leaveUnpainted() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets = [sheet];
}
