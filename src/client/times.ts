/** Rewrites the server's `<time>` elements in the viewer's zone. */
export function localiseTimes(root: ParentNode): void {
  for (const time of root.querySelectorAll<HTMLTimeElement>("time[data-format]")) {
    const options = Object.fromEntries(new URLSearchParams(time.dataset.format));
    time.textContent = new Date(time.dateTime).toLocaleString(time.lang, options);
  }
}
