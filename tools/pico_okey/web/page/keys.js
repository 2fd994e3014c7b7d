// The keyboard, the mouse and fingers, as contacts on the handheld's pins.

import { KEYS } from "./facts.js";

// Tab is not among them, since it leads to the rest of the page.
const KEYBOARD = {
  arrowleft: "left",
  arrowright: "right",
  arrowup: "up",
  arrowdown: "down",
  enter: "ok",
  " ": "ok",
  backspace: "back",
  s: "sort",
  m: "menu",
  escape: "menu",
  ...Object.fromEntries(
    Object.entries(KEYS)
      .filter(([, key]) => key.label)
      .map(([role, key]) => [key.label.toLowerCase(), role]),
  ),
};
const OPPOSITES = { left: "right", right: "left", up: "down", down: "up" };
const NUDGE_MS = 400;

export class Keys {
  #handheld;
  #pico;
  #panel;
  #held = new Map(); // the role and the pin that each finger or keyboard key holds down

  constructor(handheld, pico, panel) {
    this.#handheld = handheld;
    this.#pico = pico;
    this.#panel = panel;
    for (const button of handheld.querySelectorAll("[data-role]")) this.#connect(button);
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#release(event.code));
    handheld.querySelector(".bezel").addEventListener("click", () => this.#touchGlass());
  }

  releaseAll() {
    for (const holder of [...this.#held.keys()]) this.#release(holder);
  }

  #connect(button) {
    const role = button.dataset.role;
    if (KEYS[role].label) button.querySelector("b").textContent = KEYS[role].label;
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      this.#press(event.pointerId, role);
    });
    button.addEventListener("lostpointercapture", (event) => this.#release(event.pointerId));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader or a voice command clicks with no pointer.
    button.addEventListener("click", (event) => {
      if (!event.detail && !event.pointerType) this.#tap(role);
    });
  }

  // The glass is no touch screen, so a touch points to the keys. It may wake the handheld, though.
  #touchGlass() {
    const state = this.#handheld.dataset.state;
    if (state === "asleep") this.#tap("menu");
    if (state !== "lit") return;
    for (const keys of this.#handheld.querySelectorAll(".pad, .keys")) {
      keys.animate([{}, { scale: 1.06, filter: "brightness(1.4)" }, {}], NUDGE_MS);
    }
  }

  #tap(role) {
    this.#press("tap", role);
    this.#release("tap");
  }

  #keyDown(event) {
    const role = KEYBOARD[event.key.toLowerCase()];
    if (!role || event.ctrlKey || event.metaKey || event.altKey) return;
    // The rest of the page keeps the keys that work it: a list all of them, a button its two.
    const control = event.target.closest("select, a, button:not([data-role])");
    if (control?.matches("select") || (control && ["Enter", " "].includes(event.key))) return;
    // Nor does a game that has been scrolled out of sight take any.
    const glass = this.#handheld.querySelector("canvas").getBoundingClientRect();
    if (glass.bottom < glass.height / 3) return;
    event.preventDefault();
    control?.blur();
    if (!event.repeat) this.#press(event.code, role);
  }

  #press(holder, role) {
    this.#release(holder);
    const { pin } = KEYS[(this.#panel.flipped && OPPOSITES[role]) || role];
    if (!this.#isDown(pin)) this.#pico.setKey(pin, true);
    this.#held.set(holder, { role, pin });
    this.#showHeld();
  }

  #release(holder) {
    const key = this.#held.get(holder);
    if (!this.#held.delete(holder)) return;
    if (!this.#isDown(key.pin)) this.#pico.setKey(key.pin, false);
    this.#showHeld();
  }

  #isDown(pin) {
    return [...this.#held.values()].some((key) => key.pin === pin);
  }

  #showHeld() {
    const roles = [...this.#held.values()].map((key) => key.role);
    for (const button of this.#handheld.querySelectorAll("[data-role]")) {
      button.classList.toggle("held", roles.includes(button.dataset.role));
    }
  }
}
