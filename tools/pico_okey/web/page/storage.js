// What the browser keeps between visits. Where it refuses, reading gives nothing.

const PREFIX = "pico-okey/";
const known = new Map(); // each item as this tab last read or wrote it

export function recall(name) {
  known.set(name, stored(name));
  return known.get(name);
}

// Returns whether the browser took it.
export function remember(name, text) {
  try {
    if (text !== stored(name)) localStorage.setItem(PREFIX + name, text);
  } catch {
    return false;
  }
  known.set(name, text);
  return true;
}

// Whether another tab has written this item since. One that the visitor has cleared does not count.
export function changedElsewhere(name) {
  return ![null, known.get(name)].includes(stored(name));
}

// These two take any objects and arrays of byte arrays. Each is one item, and so changes whole.
export function recallBytes(name) {
  const toBytes = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return JSON.parse(recall(name), (_, value) => (typeof value === "string" ? toBytes(value) : value));
}

export function rememberBytes(name, data) {
  const toText = (bytes) => btoa(String.fromCharCode(...bytes));
  const text = JSON.stringify(data, (_, value) => (value instanceof Uint8Array ? toText(value) : value));
  return remember(name, text);
}

function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}
