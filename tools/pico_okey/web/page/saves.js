// Saves as files on the visitor's own computer. Only the firmware looks inside a save.

export const DOWNLOAD = "okey.sav";
const FOLDER = "saves/";
// More than any save, so that a film picked by mistake is not read whole.
const MOST_BYTES = 1 << 16;

// Its `reason` is the name of a text.
export class Refusal extends Error {
  constructor(reason, files) {
    super(reason);
    this.reason = reason;
    this.files = files;
  }
}

export function hasSaves(flash) {
  return Object.keys(flash).some((path) => path.startsWith(FOLDER));
}

export function download(save) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([save], { type: "application/octet-stream" }));
  link.download = DOWNLOAD;
  link.click();
}

// A flash with the game that is in these files: one download, or all the saves of one backup.
export async function flashFrom(picked, pico) {
  const contents = await Promise.all(picked.map(read));
  const { verdict, save } = pico.readSaves(flashOf(contents));
  if (verdict === "good") return flashOf([save]);
  const spoilsTheRest = (_, index) =>
    pico.readSaves(flashOf(contents.toSpliced(index, 1))).verdict === "good";
  const culprits = picked.filter(spoilsTheRest);
  throw new Refusal(verdict, culprits.length ? culprits : picked);
}

async function read(file) {
  try {
    return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  } catch {
    throw new Refusal("damaged", [file]);
  }
}

// A save says inside how recent it is, so its name does not matter.
function flashOf(saves) {
  return Object.fromEntries(saves.map((bytes, number) => [`${FOLDER}${number}.sav`, bytes]));
}
