// The choice of a board and a Pico, and the UF2 that goes with them.

import { BOARDS, DEFAULT_BOARD, PICOS } from "./facts.js";

const MODELS = { pico: "Pico", pico_w: "Pico W", pico2: "Pico 2", pico2_w: "Pico 2 W" };

export function offerFirmware(section) {
  const find = (id) => section.querySelector(`#${id}`);
  const [boardList, picoList] = [find("board"), find("pico")];
  for (const { name, product } of BOARDS) {
    boardList.add(new Option(product, name, false, name === DEFAULT_BOARD));
  }
  for (const name of PICOS) picoList.add(new Option(MODELS[name], name));

  function update() {
    const board = BOARDS[boardList.selectedIndex];
    const address = board.files[picoList.value];
    find("ready").hidden = !address;
    find("unbuilt").hidden = Boolean(address);
    find("command").textContent = `make uf2 BOARD=${board.name} PICO=${picoList.value}`;
    find("drive").textContent = picoList.value.startsWith("pico2") ? "RP2350" : "RPI-RP2";
    if (address) {
      find("uf2").href = address;
      find("notices").href = new URL("LICENSES.txt", find("uf2").href); // it lies beside them
      find("uf2").textContent = address.split("/").pop();
    }
  }
  section.addEventListener("change", update);
  update();
}
