// What covers the game while it loads, and when it can't run. These few words are needed before the game's own.

import { element } from "./elements.js";

const ENGLISH = {
  loading: "Loading the mules…",
  starting: "Landing…",
  noGraphics: "Far Acre needs WebGL2, which this browser lacks or has switched off. Try turning on graphics acceleration, or another browser.",
  noDownload: "The game couldn't be downloaded. Check your connection.",
  crashed: "The game has stopped. Reload to go on from where you were.",
  reload: "Reload",
  turn: "Turn your phone sideways to play.",
};

/** @type {Record<string, typeof ENGLISH>} French and German are machine-written. */
const OTHERS = {
  fr: {
    loading: "Chargement des mules…",
    starting: "Atterrissage…",
    noGraphics: "Far Acre a besoin de WebGL2, absent ou désactivé dans ce navigateur. Active l'accélération graphique, ou essaie un autre navigateur.",
    noDownload: "Le jeu n'a pas pu être téléchargé. Vérifie ta connexion.",
    crashed: "Le jeu s'est arrêté. Recharge la page pour reprendre où tu en étais.",
    reload: "Recharger",
    turn: "Tourne ton téléphone pour jouer.",
  },
  de: {
    loading: "Die Mulis werden verladen…",
    starting: "Landeanflug…",
    noGraphics: "Far Acre braucht WebGL2, das in diesem Browser fehlt oder abgeschaltet ist. Schalte die Grafikbeschleunigung ein oder nimm einen anderen Browser.",
    noDownload: "Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.",
    crashed: "Das Spiel wurde unterbrochen. Lade die Seite neu, um weiterzuspielen.",
    reload: "Neu laden",
    turn: "Dreh dein Handy quer, um zu spielen.",
  },
};

const curtain = element("curtain", HTMLElement);
const message = element("message", HTMLElement);
const reload = element("reload", HTMLButtonElement);
export const progress = element("progress", HTMLProgressElement);
let words = ENGLISH;
let hasFailed = false;

/** @param {string} language */
export function speak(language) {
  const tag = language.slice(0, 2);
  words = OTHERS[tag] ?? ENGLISH;
  document.documentElement.lang = tag in OTHERS ? tag : "en";
  element("turn", HTMLElement).textContent = words.turn;
}

/** @param {"loading" | "starting"} step */
export function report(step) {
  message.textContent = words[step];
}

export function lift() {
  curtain.hidden = !hasFailed;
}

/**
 * The first failure stays, since the rest follow from it.
 * @param {"noGraphics" | "noDownload" | "crashed"} why
 * @param {string} [detail]
 */
export function fail(why, detail = "") {
  if (hasFailed) return;
  hasFailed = true;
  message.textContent = words[why];
  reload.textContent = words.reload;
  reload.onclick = () => location.reload();
  Object.assign(element("detail", HTMLElement), { textContent: detail, hidden: !detail });
  curtain.hidden = reload.hidden = false;
  progress.hidden = true;
}
