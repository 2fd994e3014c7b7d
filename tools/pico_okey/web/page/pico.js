// MicroPython with the firmware in it, and the loop that resumes it. See browser_pico.py.

import { loadMicroPython } from "./micropython.js";

const FIRMWARE = "/firmware";
const FLASH = "/flash";
const SCRATCH = "/scratch";
const HEAP_BYTES = 4 << 20;
const STACK_WORDS = 16384;
const NEWLINE = 10;
// The browser gets a turn this often, to hear keys and to paint.
const SLICE_MS = 14;
// The firmware saves a move at once, and what else keys have changed within this time.
const LAZY_SAVE_MS = 5000;
const QUEUED_KEYS_MS = 200;
const LONGEST_HURRY_MS = 400;

export async function loadFirmware() {
  const [python, modules] = await Promise.all([
    loadMicroPython({ heapsize: HEAP_BYTES, pystack: STACK_WORDS, stdout: console.error }),
    fetchModules(),
  ]);
  writeFolder(python.FS, FIRMWARE, modules);
  python.runPython(`import sys; sys.path[:] = ["${FIRMWARE}", ".frozen"]`);
  return python;
}

// firmware.py makes this file.
async function fetchModules() {
  const response = await fetch("firmware.bin");
  if (!response.ok) throw new Error(`firmware.bin: ${response.status}`);
  const unpacked = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  let start = bytes.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const modules = {};
  for (const [path, size] of Object.entries(sizes)) {
    modules[path] = bytes.subarray(start, start + size);
    start += size;
  }
  return modules;
}

export class Pico {
  #python;
  #chip;
  #panel;
  #listener;
  #poweredAt = null; // on the browser's clock, or null while it is off
  #timer;
  #keysAreUnsaved = false;

  // `listener.ran()` is called whenever the files may have changed, `listener.failed(error)` if
  // the firmware ends.
  constructor(python, panel, listener) {
    this.#python = python;
    this.#panel = panel;
    this.#listener = listener;
    const memory = (address, length) => python._module.HEAPU8.subarray(address, address + length);
    python.registerJsModule("page", {
      receive: (isData, address, length) => panel.receive(isData, memory(address, length)),
      backlight: (level) => panel.setBacklight(level),
      randomise: (address, length) => void crypto.getRandomValues(memory(address, length)),
    });
    const { power_on, set_key, step } = python.pyimport("browser_pico");
    this.#chip = { power_on, set_key, step };
  }

  get isOn() {
    return this.#poweredAt !== null;
  }

  // Files are bytes by path, from the root of the flash.
  get files() {
    return readFolder(this.#python.FS, FLASH);
  }

  powerOn(files) {
    writeFolder(this.#python.FS, FLASH, files);
    this.#panel.reset();
    this.#chip.power_on(FLASH);
    this.#poweredAt = performance.now();
    this.#resumeIn(0);
  }

  powerOff() {
    this.#poweredAt = null;
    clearTimeout(this.#timer);
  }

  setKey(pin, down) {
    if (!this.isOn) return;
    this.#chip.set_key(this.#seconds(), pin, down);
    this.#keysAreUnsaved = true;
    this.#resumeIn(0);
  }

  // Put the clock forward, so that the firmware saves now what it would have saved soon.
  hurrySave() {
    if (!this.#keysAreUnsaved) return;
    this.#keysAreUnsaved = false;
    for (const ms of [QUEUED_KEYS_MS, LAZY_SAVE_MS]) {
      if (!this.isOn) return;
      this.#poweredAt -= ms;
      this.#run(LONGEST_HURRY_MS);
    }
  }

  // The firmware's verdict on the saves of a flash, and the one `save` that holds what it read.
  readSaves(files) {
    const fs = this.#python.FS;
    writeFolder(fs, SCRATCH, files);
    const verdict = this.#python.pyimport("save_reader").read(SCRATCH, `${SCRATCH}/whole`);
    return { verdict, save: readFolder(fs, SCRATCH).whole };
  }

  #seconds() {
    return (performance.now() - this.#poweredAt) / 1000;
  }

  #resumeIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(SLICE_MS), Math.ceil(ms));
  }

  // Run until the firmware halts, or for about this long.
  #run(ms) {
    const end = performance.now() + ms;
    let due;
    try {
      do due = this.#chip.step(this.#seconds());
      while (!due && performance.now() < end);
    } catch (error) {
      this.powerOff();
      this.#listener.failed(error);
    }
    if (this.isOn) this.#resumeIn(Math.max(0, due - this.#seconds()) * 1000);
    this.#panel.show();
    this.#listener.ran();
  }
}

function readFolder(fs, folder, prefix = "") {
  const files = {};
  for (const name of fs.readdir(folder)) {
    const path = `${folder}/${name}`;
    if (name === "." || name === "..") continue;
    if (fs.isDir(fs.stat(path).mode)) Object.assign(files, readFolder(fs, path, `${prefix}${name}/`));
    else files[prefix + name] = fs.readFile(path);
  }
  return files;
}

// Afterwards the folder holds these files and no others.
function writeFolder(fs, folder, files) {
  fs.mkdirTree(folder);
  for (const path in readFolder(fs, folder)) fs.unlink(`${folder}/${path}`);
  for (const [name, bytes] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, bytes);
  }
}
