// As much of an ST7789 as makes a picture. The simulator's model is the one that checks its rules.

import { PANEL } from "./facts.js";

const SLPIN = 0x10;
const SLPOUT = 0x11;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const MADCTL = 0x36;

export class Panel {
  // A flipped display is drawn upright, and the page turns the handheld round instead.
  flipped = false;
  #context;
  #picture;
  #onChange;
  #command;
  #parameters;
  #columns;
  #rows;
  #x;
  #y;
  #backlight;
  #on;
  #asleep;
  #changed;

  // `onChange` is told, at each new picture, how the panel is lit and which way up it is.
  constructor(canvas, onChange) {
    canvas.width = PANEL.width;
    canvas.height = PANEL.height;
    this.#context = canvas.getContext("2d");
    this.#picture = this.#context.createImageData(PANEL.width, PANEL.height);
    this.#picture.data.fill(255);
    this.#onChange = onChange;
  }

  reset() {
    this.#on = false;
    this.setBacklight(0);
  }

  setBacklight(level) {
    this.#backlight = level;
    this.#changed = true;
  }

  receive(isData, bytes) {
    this.#changed = true;
    if (!isData) bytes.forEach((command) => this.#begin(command));
    else if (this.#command === RAMWR) this.#store(bytes);
    else this.#take(bytes);
  }

  show() {
    if (!this.#changed) return;
    this.#changed = false;
    if (this.#on) this.#context.putImageData(this.#picture, 0, 0);
    const state = !this.#on ? "off" : this.#asleep ? "asleep" : "lit";
    this.#onChange({ state, backlight: this.#backlight, flipped: this.flipped });
  }

  #begin(command) {
    this.#command = command;
    this.#parameters = [];
    if (command === DISPON) this.#on = true;
    if (command === SLPIN) this.#asleep = true;
    if (command === SLPOUT) this.#asleep = false;
    if (command === RAMWR) [this.#x, this.#y] = [this.#columns[0], this.#rows[0]];
  }

  #take(bytes) {
    const parameters = this.#parameters;
    parameters.push(...bytes);
    const [left, top] = this.flipped ? PANEL.flippedOffset : PANEL.offset;
    const span = (origin) => [0, 2].map((at) => parameters[at] * 256 + parameters[at + 1] - origin);
    if (this.#command === CASET) this.#columns = span(left);
    if (this.#command === RASET) this.#rows = span(top);
    if (this.#command === MADCTL) this.flipped = parameters[0] !== PANEL.madctl;
  }

  // Pixels are RGB565, high byte first.
  #store(bytes) {
    const rgba = this.#picture.data;
    const [left, right] = this.#columns;
    for (let at = 0; at < bytes.length; at += 2) {
      const pixel = (bytes[at] << 8) | bytes[at + 1];
      const to = 4 * (this.#y * PANEL.width + this.#x);
      rgba[to] = Math.floor(((pixel >> 11) * 255) / 31);
      rgba[to + 1] = Math.floor((((pixel >> 5) & 63) * 255) / 63);
      rgba[to + 2] = Math.floor(((pixel & 31) * 255) / 31);
      this.#x += 1;
      if (this.#x > right) {
        this.#x = left;
        this.#y += 1;
      }
    }
  }
}
