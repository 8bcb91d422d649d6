// The station works without this script. It adds a chat with no page loads, a ticking clock,
// and drafts that survive a reload. The server still renders everything and keeps the time.
const byId = (id, page = document) => page.getElementById(id);
const stageOf = (page) => byId("station", page)?.dataset.stage;
const stepOf = (page) => page.querySelector("[name=step]")?.value;
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

const here = location.pathname;
const stage = stageOf(document);
const form = byId("answer");
const fields = form ? [...form.querySelectorAll("input:not([type=hidden]), textarea")] : [];
const draftKey = `${here} ${stage}`;
const OFFLINE = "The server cannot be reached. Your words are kept here: send them again in a moment.";
let isSending = false;

async function load(options) {
  const response = await fetch(here, options);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { page, ok: response.ok };
}

function saveDraft() {
  try {
    sessionStorage.setItem(draftKey, JSON.stringify(fields.map((field) => field.value)));
  } catch {} // Storage is turned off.
}

function restoreDraft() {
  let values = [];
  try {
    values = JSON.parse(sessionStorage.getItem(draftKey)) ?? [];
  } catch {}
  fields.forEach((field, n) => {
    field.value ||= values[n] ?? "";
    if (field.value) field.closest("details")?.setAttribute("open", "");
  });
}

// Only what has changed is replaced, so that a screen reader reads out nothing twice.
function showLog(page) {
  const log = byId("log");
  const fresh = [...byId("log", page).children];
  fresh.forEach((entry, n) => {
    const old = log.children[n];
    if (!old) log.append(entry);
    else if (!old.isEqualNode(entry)) old.replaceWith(entry);
  });
  while (log.children.length > fresh.length) log.lastElementChild.remove();
}

function showAsked(text) {
  const line = Object.assign(document.createElement("div"), { className: "line ours" });
  line.append(
    Object.assign(document.createElement("span"), { className: "speaker", textContent: "You" }),
    Object.assign(document.createElement("p"), { className: "words", textContent: text }),
  );
  line.ariaHidden = "true";
  byId("opening")?.remove();
  byId("log").append(line);
  scrollToEnd();
  return line;
}

function scrollToEnd() {
  byId("log").lastElementChild?.scrollIntoView({ block: "nearest" });
}

// Returns whether the server has the words.
async function send(body) {
  let { page, ok } = await load({ method: "POST", body });
  const notice = byId("notice", page)?.textContent ?? "That could not be sent. Try again.";
  try {
    while (stageOf(page) === "waiting") ({ page } = await load());
  } catch {
    location.replace(here);
  }
  if (stageOf(page) === stage) {
    showLog(page);
    for (const step of document.querySelectorAll("[name=step]")) step.value = stepOf(page);
    byId("turns-left").textContent = byId("turns-left", page).textContent;
  } else if (ok || stageOf(page)) {
    location.replace(here);
  }
  byId("notice").textContent = ok ? "" : notice;
  return ok;
}

async function ask(event) {
  event.preventDefault();
  const [box] = fields;
  const text = box.value;
  if (isSending || !text.trim()) return;
  const body = new URLSearchParams(new FormData(form));
  const line = showAsked(text);
  isSending = true;
  form.ariaBusy = "true";
  box.value = "";
  saveDraft();
  box.focus({ preventScroll: true });
  const isSent = await send(body).catch(() => {
    byId("notice").textContent = OFFLINE;
  });
  if (!isSent) {
    box.value = `${text} ${box.value}`.trim();
    saveDraft();
  }
  line.remove();
  isSending = false;
  form.ariaBusy = null;
  scrollToEnd();
}

// Looks again while the patient or the examiner is at work.
async function watch() {
  const isPaused = stage === "waiting" || stage === "marking";
  for (;;) {
    await pause(isPaused ? 300 : 1500);
    if (!isPaused && (isSending || !document.querySelector("[data-awaited]"))) continue;
    const step = stepOf(document);
    const { page } = await load().catch(() => pause(2000).then(() => ({})));
    if (page && isPaused && stageOf(page) !== stage) return location.replace(here);
    if (page && !isPaused && !isSending && stepOf(page) === step && stepOf(document) === step) showLog(page);
  }
}

async function runClock(clock) {
  const end = Date.now() + 1000 * Number(clock.dataset.seconds);
  for (let left; (left = Math.ceil((end - Date.now()) / 1000)) > 0; await pause(200)) {
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left <= 60 && !clock.classList.contains("late")) {
      clock.classList.add("late");
      byId("status").textContent = "Under one minute is left.";
    }
  }
  clock.textContent = "0:00";
  byId("status").textContent = "The time is up.";
  if (!form) return;
  // What has been written by now is handed in, as a paper would be collected.
  if (stage !== "qa" && clock.dataset.seconds > 0 && fields.some((field) => field.value.trim())) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "collected" }));
    return form.submit();
  }
  await pause(end - Date.now() + 1000 * Number(clock.dataset.grace) + 200);
  location.replace(here);
}

restoreDraft();
form?.addEventListener("input", () => saveDraft());
if (stage === "qa") {
  form.addEventListener("submit", ask);
  fields[0].focus({ preventScroll: true });
  scrollToEnd();
} else {
  // The findings have only just arrived, so at closure the page opens on them.
  const first = [...document.querySelectorAll(stage === "closure" ? ".found" : ".desk")].pop();
  form?.querySelector("[autofocus]")?.focus({ preventScroll: true });
  (first ?? form).scrollIntoView();
}
if (byId("clock")) runClock(byId("clock"));
watch();
