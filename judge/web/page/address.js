// The address holds the state of the part that is shown, as in #walk?problem=word_search&at=12.

const SETTLE_MS = 150; // A browser refuses to change the address very often.
let timer;

export const partShown = () => location.hash.slice(1).split("?")[0] || "solve";
export const recall = () => new URLSearchParams(location.hash.split("?")[1]);

export function remember(part, state, isUrgent = true) {
  const hash = `#${part}?${new URLSearchParams(state)}`;
  const write = () => partShown() === part && history.replaceState(null, "", hash);
  document.querySelector(`nav a[data-for=${part}]`).hash = hash;
  clearTimeout(timer);
  if (isUrgent) write();
  else timer = setTimeout(write, SETTLE_MS);
}
