// What the teacher's pages do besides their links and forms.
const byId = (id, page = document) => page.getElementById(id);
const load = async (url, options) => new DOMParser().parseFromString(await (await fetch(url, options)).text(), "text/html");

// A key presses the link or button that names it, unless it is being typed or held down.
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.repeat) return;
  if (event.target.matches("input, select, textarea")) return;
  const pressed = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key);
  if (pressed) event.preventDefault();
  pressed?.click();
});

// The server says what a blind mark would count as, while it is being given.
function previewMark(form) {
  let latest;
  form.addEventListener("input", async () => {
    const body = (latest = new URLSearchParams([...new FormData(form), ["preview", 1]]));
    const page = await load(form.action, { method: "POST", body }).catch(() => {});
    if (page && body === latest && byId("counts", page)) byId("counts").replaceChildren(...byId("counts", page).children);
  });
}

// Ticks are kept from page to page, and from search to search.
function keepTicks(form) {
  const boxes = [...form.querySelectorAll("[name=run]")];
  const ticked = new Set(JSON.parse(sessionStorage.getItem("ticked")));
  function show() {
    sessionStorage.setItem("ticked", JSON.stringify([...ticked]));
    for (const box of boxes) box.checked = ticked.has(box.value);
    byId("all").checked = boxes.length > 0 && boxes.every((box) => box.checked);
    byId("ticked").textContent = ticked.size ? `${ticked.size} ticked` : "";
    byId("untick").hidden = !ticked.size;
  }
  form.addEventListener("change", ({ target }) => {
    for (const box of target.id === "all" ? boxes : [target]) ticked[target.checked ? "add" : "delete"](box.value);
    show();
  });
  form.addEventListener("formdata", ({ formData }) => {
    formData.delete("run");
    for (const key of ticked) formData.append("run", key);
  });
  byId("untick").addEventListener("click", () => (ticked.clear(), show()));
  byId("all").hidden = false;
  show();
}

// The class's page follows the candidates, except while the keyboard is in it.
async function follow() {
  const page = await load(location.href).catch(() => {});
  const fresh = page && byId("live", page);
  if (fresh && !byId("live").contains(document.activeElement) && !fresh.isEqualNode(byId("live"))) byId("live").replaceWith(fresh);
  setTimeout(follow, 5000);
}

if (byId("mark")) previewMark(byId("mark"));
if (byId("report")) keepTicks(byId("report"));
if (byId("live")) setTimeout(follow, 5000);
