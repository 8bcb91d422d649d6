// The left and right arrow keys step through a replay.
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  [...document.querySelectorAll("[data-key]")].find((link) => link.dataset.key === event.key)?.click();
});
