// Narrows the list of stations as one types.
const filter = document.getElementById("filter");
filter.hidden = false;
filter.addEventListener("input", () => {
  const wanted = filter.value.toLowerCase().split(/\s+/);
  let count = 0;
  for (const group of document.querySelectorAll(".specialties section")) {
    for (const row of group.querySelectorAll("li")) {
      const text = `${group.firstElementChild.textContent} ${row.textContent}`.toLowerCase();
      row.hidden = !wanted.every((word) => text.includes(word));
      count += !row.hidden;
    }
    group.hidden = !group.querySelector("li:not([hidden])");
  }
  document.getElementById("matches").textContent = filter.value ? `Stations found: ${count}` : "";
});
