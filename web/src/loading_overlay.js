// Covers the game while it loads, or when it can't run. Its texts are here because the game's own aren't loaded yet.

import { elementById } from "./elements.js";

const ENGLISH = {
  loading: "Loading the mules…",
  starting: "Landing…",
  noGraphics: "Far Acre needs WebGL2, which this browser lacks or has switched off. Try turning on graphics acceleration, or another browser.",
  noDownload: "The game couldn't be downloaded. Check your connection.",
  crashed: "The game has stopped. Reload to go on from where you were.",
  reload: "Reload",
};

/** @type {Record<string, typeof ENGLISH>} French and German are machine-written. */
const TRANSLATIONS = {
  fr: {
    loading: "Chargement des mules…",
    starting: "Atterrissage…",
    noGraphics: "Far Acre a besoin de WebGL2, absent ou désactivé dans ce navigateur. Active l'accélération graphique, ou essaie un autre navigateur.",
    noDownload: "Le jeu n'a pas pu être téléchargé. Vérifie ta connexion.",
    crashed: "Le jeu s'est arrêté. Recharge la page pour reprendre où tu en étais.",
    reload: "Recharger",
  },
  de: {
    loading: "Die Mulis werden verladen…",
    starting: "Landeanflug…",
    noGraphics: "Far Acre braucht WebGL2, das in diesem Browser fehlt oder abgeschaltet ist. Schalte die Grafikbeschleunigung ein oder nimm einen anderen Browser.",
    noDownload: "Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.",
    crashed: "Das Spiel wurde unterbrochen. Lade die Seite neu, um weiterzuspielen.",
    reload: "Neu laden",
  },
};

const overlay = elementById("loading-overlay", HTMLElement);
const message = elementById("message", HTMLElement);
const reload = elementById("reload", HTMLButtonElement);
export const progress = elementById("progress", HTMLProgressElement);
let texts = ENGLISH;
let hasFailed = false;

/** @param {string} language */
export function setLanguage(language) {
  const tag = language.slice(0, 2);
  texts = TRANSLATIONS[tag] ?? ENGLISH;
  document.documentElement.lang = tag in TRANSLATIONS ? tag : "en";
}

/** @param {"loading" | "starting"} step */
export function showLoadingStep(step) {
  message.textContent = texts[step];
}

export function hideLoadingOverlay() {
  overlay.hidden = !hasFailed;
}

/**
 * Shows only the first failure, because later ones are its consequences.
 * @param {"noGraphics" | "noDownload" | "crashed"} reason
 * @param {string} [detail]
 */
export function showFailure(reason, detail = "") {
  if (hasFailed) return;
  hasFailed = true;
  message.textContent = texts[reason];
  reload.textContent = texts.reload;
  reload.onclick = () => location.reload();
  Object.assign(elementById("detail", HTMLElement), { textContent: detail, hidden: !detail });
  overlay.hidden = reload.hidden = false;
  progress.hidden = true;
}
