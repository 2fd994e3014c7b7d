// The page's words, in English and Turkish. The game has its own.

export const LANGUAGES = ["en", "tr"];

export const TEXTS = {
  title: ["Pico Okey: Okey in your pocket", "Pico Okey: cebinizde okey"],
  tagline: ["Classic Okey and 101 on a Raspberry Pi Pico", "Raspberry Pi Pico'da klasik okey ve 101"],
  getOne: ["Install", "Kurulum"],
  screen: ["The handheld's screen", "Cihazın ekranı"],
  left: ["Left", "Sol"],
  right: ["Right", "Sağ"],
  up: ["Up", "Yukarı"],
  down: ["Down", "Aşağı"],
  ok: ["OK", "Tamam"],
  back: ["Back", "Geri"],
  sort: ["Sort", "Diz"],
  menu: ["Menu", "Menü"],
  arrows: ["Arrow keys", "Ok tuşları"],
  starting: ["Starting…", "Açılıyor…"],
  asleep: ["Asleep. Press any key.", "Uykuda. Bir tuşa basın."],
  elsewhere: ["The game is open in another tab.", "Oyun başka bir sekmede açık."],
  takeOver: ["Play here", "Burada oyna"],
  failed: [
    "The game cannot run. Reload the page to try again.",
    "Oyun çalışmıyor. Yeniden denemek için sayfayı yenileyin.",
  ],
  unsaved: [
    "This browser will not store the game. Download your saves before you leave.",
    "Bu tarayıcı oyunu kaydetmiyor. Çıkmadan önce kayıtlarınızı indirin.",
  ],
  about: [
    "This is the handheld's own firmware, running in your browser.",
    "Bu, cihazın kendi yazılımı; tarayıcınızda çalışıyor.",
  ],

  install: ["Put it on a Pico", "Pico'ya kurun"],
  board: ["Your board", "Kartınız"],
  pico: ["Your Pico", "Pico modeliniz"],
  fetch: ["Download this file.", "Bu dosyayı indirin."],
  build: [
    "This copy of the site has no ready files. Build yours in the project's folder:",
    "Sitenin bu kopyasında hazır dosya yok. Dosyanızı projenin klasöründe derleyin:",
  ],
  plug: [
    "Hold the Pico's BOOTSEL button while you plug it in, with a USB cable that carries data.",
    "Pico'nun BOOTSEL düğmesini basılı tutarak, veri taşıyan bir USB kablosuyla bilgisayara takın.",
  ],
  copy: [
    "Copy the file onto the drive that appears, and the game starts. The drive is called",
    "Dosyayı beliren sürücüye kopyalayın; oyun kendiliğinden açılır. Sürücünün adı:",
  ],
  emulated: [
    "The firmware has run on emulated chips, but not yet on a physical board.",
    "Yazılım emülatörde denendi; gerçek bir kartta henüz denenmedi.",
  ],

  saves: ["Your saves", "Kayıtlarınız"],
  savesStay: [
    "Every move is saved in this browser, and nothing leaves it. Download your saves to keep a copy, or to go on somewhere else.",
    "Her hamle bu tarayıcıya kaydedilir, hiçbir yere gönderilmez. Yedek almak ya da başka yerde devam etmek için kayıtlarınızı indirin.",
  ],
  download: ["Download saves", "Kayıtları indir"],
  load: ["Load saves…", "Kayıt yükle…"],
  undo: ["Bring back the earlier saves", "Önceki kayıtları geri getir"],
  onPico: ["To go on with them on a Pico:", "Pico'da devam etmek için:"],
  downloaded: ["Your saves are in {file}.", "Kayıtlarınız {file} dosyasında."],
  nothingSaved: ["Nothing has been saved yet.", "Henüz kayıt yok."],
  loaded: ["Loaded {file}.", "{file} yüklendi."],
  undone: ["The earlier saves are back.", "Önceki kayıtlar geri geldi."],
  damaged: [
    "{file} is damaged, or is not a whole Pico Okey save. From a backup, pick all the .sav files together. Your saves are as they were.",
    "{file} bozuk ya da tam bir Pico Okey kaydı değil. Yedekten yüklerken bütün .sav dosyalarını birlikte seçin. Kayıtlarınız değişmedi.",
  ],
  newer: [
    "{file} was saved by a newer version of Pico Okey. Your saves are as they were.",
    "{file} daha yeni bir Pico Okey sürümüyle kaydedilmiş. Kayıtlarınız değişmedi.",
  ],
  noRoom: [
    "This browser has no room for {file}. Your saves are as they were.",
    "Bu tarayıcıda {file} için yer yok. Kayıtlarınız değişmedi.",
  ],
  licences: ["Licences", "Lisanslar"],
};

export function setLanguage(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) write(element);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", text(element.dataset.label));
  }
}

// Show a text in an element, where it follows any later change of language.
export function say(element, name, file = "") {
  Object.assign(element.dataset, { text: name, file });
  write(element);
}

function write(element) {
  element.textContent = text(element.dataset.text).replace("{file}", () => element.dataset.file);
}

function text(name) {
  return TEXTS[name][LANGUAGES.indexOf(document.documentElement.lang)];
}
