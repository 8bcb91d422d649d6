// The station works without this script. It adds a chat with no page loads, a ticking clock,
// and drafts that reach the server as they are typed. The server renders everything and keeps the time.
const byId = (id, page = document) => page.getElementById(id);
const stageOf = (page) => byId("station", page)?.dataset.stage;
const stepOf = (page) => page.querySelector("[name=step]")?.value;
const fieldsOf = (page) => [...page.querySelectorAll("#answer :is(input:not([type=hidden], [type=radio]), textarea)")];
const kinds = [...document.querySelectorAll("[name=action]")];
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

const here = location.pathname;
const { stage, form: kind, now } = byId("station").dataset;
const isChat = kind === "line";
const form = byId("answer");
const fields = fieldsOf(document);
const clockOffset = Number(now) - Date.now() / 1000;
const OFFLINE = "The server cannot be reached. Your words are kept here: send them again in a moment.";
let typed = Number(byId("station").dataset.typed); // when the form last changed, by the server's clock
let saved = typed; // the same, of the newest draft that the server has
let isSending = false;
let isSaving = false;
let unconfirmed = ""; // a question that the server may or may not have received

async function load(options) {
  const response = await fetch(here, options);
  if (response.status >= 500) throw new Error("The server is down.");
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { page, ok: response.ok };
}

// Keeps trying, so that a lost connection never replaces the page with the browser's error.
async function reload(options) {
  while (!(await load(options).catch(() => pause(500))));
  location.replace(here);
}

const bodyWith = (more = {}) => new URLSearchParams([...new FormData(form), ...Object.entries(more)]);

function fill(values) {
  fields.forEach((field, n) => {
    field.value = values[n] ?? "";
    if (field.value) field.closest("details")?.setAttribute("open", "");
  });
}

// The tab keeps a copy too, for what is typed while the server is out of reach.
function changed() {
  typed = Math.max(typed + 0.001, Date.now() / 1000 + clockOffset);
  const values = fields.map((field) => field.value);
  try {
    sessionStorage.setItem(here, JSON.stringify({ step: stepOf(document), typed, values }));
  } catch {} // Storage is turned off.
  saveDraft();
}

function restoreDraft() {
  let kept;
  try {
    kept = JSON.parse(sessionStorage.getItem(here));
  } catch {}
  if (kept?.step !== stepOf(document) || kept.typed <= typed) return;
  fill(kept.values);
  typed = kept.typed;
  saveDraft();
}

const postDraft = (keepalive) => fetch(`${here}/draft`, { method: "POST", body: bodyWith({ typed }), keepalive });

// At once, and then once a second while there are changes.
async function saveDraft() {
  if (isSaving) return;
  for (isSaving = true; saved < typed && !isSending; await pause(1000)) {
    const sent = typed;
    const response = await postDraft(false).catch(() => ({}));
    const isStale = response.status === 409;
    if (response.ok || isStale) saved = sent;
    if (isChat || isSending) continue;
    byId("saved").textContent = response.ok ? "Draft saved" : "Draft not saved yet. Trying again…";
    if (isStale) form.submit(); // The server shows the words back, and says why.
  }
  isSaving = false;
}

// On return from another tab, which may have a newer draft.
async function catchUp() {
  const { page } = await load().catch(() => ({}));
  if (!page || stepOf(page) !== stepOf(document) || isSending || saved < typed) return;
  const theirs = Number(byId("station", page).dataset.typed);
  if (theirs <= typed) return;
  fill(fieldsOf(page).map((field) => field.value));
  saved = typed = theirs;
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

function show(page) {
  if (stageOf(page) !== stage) return location.replace(here);
  showLog(page);
  for (const step of document.querySelectorAll("[name=step]")) step.value = stepOf(page);
  byId("turns-left").textContent = byId("turns-left", page).textContent;
}

// Returns whether the server has the words.
async function send(body) {
  let { page, ok } = await load({ method: "POST", body });
  const notice = byId("notice", page)?.textContent ?? "That could not be sent. Try again.";
  while (stageOf(page) === "waiting") {
    byId("notice").textContent = byId("slow", page)?.textContent ?? "";
    ({ page } = await load().catch(() => pause(500).then(() => ({ page }))));
  }
  if (ok || stageOf(page)) show(page);
  byId("notice").textContent = ok ? "" : notice;
  return ok;
}

function choose(kind) {
  kind.checked = true;
  fields[0].placeholder = kind.dataset.example;
}

async function ask(event) {
  event.preventDefault();
  const [box] = fields;
  const text = box.value;
  if (isSending || !text.trim()) return;
  const body = bodyWith();
  const line = showAsked(text);
  isSending = true;
  unconfirmed = "";
  form.ariaBusy = "true";
  box.value = "";
  const kind = kinds.find((each) => each.checked);
  if (kind) choose(kinds[0]); // Or the next question might be given as a treatment.
  box.focus({ preventScroll: true });
  const isSent = await send(body).catch(() => {
    byId("notice").textContent = OFFLINE;
    unconfirmed = text.trim();
  });
  if (!isSent && kind) choose(kind);
  if (!isSent) box.value = `${text} ${box.value}`.trim();
  line.remove();
  isSending = false;
  form.ariaBusy = null;
  if (box.value) changed();
  scrollToEnd();
}

// A question that did arrive before the connection broke must not be offered again.
function settle(page) {
  const [box] = fields;
  const asked = [...page.querySelectorAll(".ours .words")].pop()?.textContent;
  if (stepOf(page) === stepOf(document) || asked !== unconfirmed) return;
  box.value = box.value.replace(unconfirmed, "").trim();
  unconfirmed = byId("notice").textContent = "";
  show(page);
  changed();
}

// Looks again while the patient or the examiner is at work.
async function watch() {
  const isPaused = stage === "waiting" || stage === "marking";
  for (;;) {
    await pause(isPaused ? 300 : 1000);
    if (!isPaused && (isSending || !(unconfirmed || document.querySelector("[data-awaited]")))) continue;
    const step = stepOf(document);
    const { page } = await load().catch(() => pause(1000).then(() => ({})));
    if (!page || isSending || stepOf(document) !== step) continue;
    if (isPaused && (stageOf(page) !== stage || !byId("slow", page) !== !byId("slow"))) return location.replace(here);
    if (unconfirmed) settle(page);
    else if (!isPaused && stepOf(page) === step) showLog(page);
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
  byId("notice").textContent = "The time is up.";
  for (const field of fields) field.readOnly = true;
  if (!isChat && fields.some((field) => field.value.trim())) {
    isSending = true;
    return reload({ method: "POST", body: bodyWith({ typed, collected: 1 }) });
  }
  await pause(Math.max(500, end - Date.now() + 1000 * Number(clock.dataset.grace) + 200));
  reload();
}

if (form) {
  restoreDraft();
  form.addEventListener("input", changed);
  addEventListener("focus", catchUp);
  const flush = () => saved < typed && !isSending && postDraft(true).catch(() => {});
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
  // The other buttons end the section, and the server should have the draft first.
  for (const other of document.querySelectorAll("#station form:not(#answer)")) other.addEventListener("submit", flush);
}
if (isChat) {
  form.addEventListener("submit", ask);
  for (const kind of kinds) {
    kind.addEventListener("change", () => choose(kind));
    // A click or a tap goes on to the box. The arrow keys stay among the kinds.
    kind.addEventListener("click", (event) => event.detail && fields[0].focus({ preventScroll: true }));
  }
  fields[0].focus({ preventScroll: true });
  scrollToEnd();
} else {
  form?.addEventListener("submit", () => {
    isSending = true;
    setTimeout(() => (isSending = false), 5000); // in case the person stops the page from loading
  });
  // Findings that have only just arrived are read first.
  const first = document.querySelector(".desk .unsent, .desk .notice:not(:empty)") ?? byId("log").querySelector(".turn:last-of-type .found");
  form?.querySelector("[autofocus]")?.focus({ preventScroll: true });
  (first ?? document.querySelector(".desk")).scrollIntoView();
}
if (byId("clock")) runClock(byId("clock"));
watch();
