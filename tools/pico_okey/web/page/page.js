// Joins the page's parts, and decides which tab may write the saves.

import { VERSION } from "./facts.js";
import { offerFirmware } from "./install.js";
import { Keys } from "./keys.js";
import { Panel } from "./panel.js";
import { Pico, loadFirmware } from "./pico.js";
import { DOWNLOAD, Refusal, download, flashFrom, hasSaves } from "./saves.js";
import { changedElsewhere, recall, recallBytes, remember, rememberBytes } from "./storage.js";
import { LANGUAGES, say, setLanguage } from "./texts.js";

const find = (id) => document.getElementById(id);
const handheld = find("handheld");
let earlier = []; // each flash that a load of saves has replaced, the latest first
let pico;

function chooseLanguage(language) {
  setLanguage(language);
  for (const button of document.querySelectorAll("[data-language]")) {
    button.setAttribute("aria-pressed", button.dataset.language === language);
  }
}

function showPanel({ state, backlight, flipped }) {
  if (pico.isOn) handheld.dataset.state = state;
  handheld.classList.toggle("flipped", flipped);
  // The eye is far from linear, and the firmware's usual brightness should be the screen's own.
  handheld.style.setProperty("--brightness", Math.min(1, 0.6 + 0.7 * backlight));
}

function fail(error) {
  console.error(error);
  find("cause").textContent = error.message.trim().split("\n").pop();
  handheld.dataset.state = "failed";
}

// The tab that was opened last has the saves. Any other stops before it can write.
function takeOver() {
  if (!remember("tab", String(Math.random()))) recall("tab");
  setEarlier(recallBytes("earlier") ?? []);
  pico.powerOn(recallBytes("flash") ?? {});
}

function givesWay() {
  if (!changedElsewhere("tab") && !changedElsewhere("flash")) return false;
  pico.powerOff();
  handheld.dataset.state = "elsewhere";
  return true;
}

function keepFlash() {
  if (!givesWay()) find("unsaved").hidden = rememberBytes("flash", pico.files);
}

// The files that the visitor means: this tab's, once it has the saves and has written them.
function latestFiles() {
  if (givesWay()) takeOver();
  pico.hurrySave();
  return pico.files;
}

function setEarlier(flashes) {
  earlier = flashes;
  find("undo").hidden = !flashes.length;
}

// Start again from another flash, and keep the others. Returns whether there was room for that.
function replaceFlash(flash, others) {
  const kept = others.filter(hasSaves);
  // A browser that has stored no saves can lose none.
  if (!rememberBytes("earlier", kept) && hasSaves(recallBytes("flash") ?? {})) return false;
  setEarlier(kept);
  pico.powerOn(flash);
  keepFlash();
  return true;
}

function report(text, files = [], { isError = false } = {}) {
  find("report").classList.toggle("error", isError);
  say(find("report"), text, files.map(({ name }) => name).join(", "));
}

async function load(picked) {
  if (!picked.length) return;
  try {
    const flash = await flashFrom(picked, pico);
    if (!replaceFlash(flash, [latestFiles(), ...earlier])) throw new Refusal("noRoom", picked);
    report("loaded", picked);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report(error.reason, error.files, { isError: true });
  }
}

function connectSaves() {
  find("download").addEventListener("click", () => {
    const { save } = pico.readSaves(latestFiles());
    if (!save) return report("nothingSaved", [], { isError: true });
    download(save);
    report("downloaded", [{ name: DOWNLOAD }]);
  });
  find("load").addEventListener("click", () => find("picker").click());
  find("picker").addEventListener("change", async ({ target }) => {
    await load([...target.files]);
    target.value = ""; // so that the same file can be picked again
  });
  find("undo").addEventListener("click", () => {
    const present = latestFiles();
    const [flash, ...older] = earlier;
    if (replaceFlash(flash, [...older, present])) report("undone");
    else report("unsaved", [], { isError: true });
  });
  for (const button of find("saves").querySelectorAll("button")) button.disabled = false;
}

async function start() {
  const panel = new Panel(find("glass"), showPanel);
  pico = new Pico(await loadFirmware(), panel, { ran: keepFlash, failed: fail });
  const keys = new Keys(handheld, pico, panel);
  const leave = () => {
    keys.releaseAll();
    pico.hurrySave();
  };
  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : givesWay()));
  addEventListener("pagehide", leave);
  addEventListener("blur", leave);
  addEventListener("storage", givesWay);
  find("take-over").addEventListener("click", takeOver);
  connectSaves();
  takeOver();
}

const preferred = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
chooseLanguage(preferred.find((language) => LANGUAGES.includes(language)) ?? "en");
for (const button of document.querySelectorAll("[data-language]")) {
  button.addEventListener("click", () => {
    remember("language", button.dataset.language);
    chooseLanguage(button.dataset.language);
  });
}
// After a click, Enter must mean OK again, and not that button.
addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
find("version").textContent = VERSION;
offerFirmware(find("install"));
start().catch(fail);
