// Calls a player back to a hidden tab, with the title, the icon, a chime and a notification.

/** @typedef {{ text: string, count: number, isLoud: boolean }} AlertInfo The count goes up each time that the player is called. */

const NOTIFICATION_TAG = "far-acre";
const CHIME_HERTZ = [659, 880, 1319];

const usualTitle = document.title;
const icons = [...document.querySelectorAll("link[rel=icon]")].map((link) => ({ link, usual: link.getAttribute("href") ?? "" }));
/** The game's own contexts are suspended while the tab is hidden, so this is taken before `device.js` replaces it. */
const PlainAudioContext = globalThis.AudioContext;
/** @type {number | undefined} */
let shownCount;

function chime() {
  const context = new PlainAudioContext();
  CHIME_HERTZ.forEach((frequency, index) => {
    const [tone, volume, at] = [new OscillatorNode(context, { frequency, type: "triangle" }), new GainNode(context), 0.05 + 0.14 * index];
    volume.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + 0.5);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.5);
  });
  setTimeout(() => context.close(), 2000);
}

/**
 * Goes through the service worker, because Android allows no other kind of notification.
 * @param {string | undefined} text
 */
async function replaceNotification(text) {
  if (globalThis.Notification?.permission !== "granted") return;
  const registration = await navigator.serviceWorker?.getRegistration();
  (await registration?.getNotifications({ tag: NOTIFICATION_TAG }))?.forEach((notification) => notification.close());
  if (text) await registration?.showNotification(usualTitle, { body: text, tag: NOTIFICATION_TAG, icon: "./icon-192.png" });
}

/** @param {AlertInfo | null} alert */
export function showAlert(alert) {
  if (shownCount === (shownCount = alert?.count)) return;
  document.title = alert ? `● ${alert.text}` : usualTitle;
  icons.forEach(({ link, usual }) => link.setAttribute("href", alert ? "./icon-alert.png" : usual));
  replaceNotification(alert?.text).catch(() => {});
  if (alert?.isLoud && PlainAudioContext) chime();
}

export function canAskForNotifications() {
  return globalThis.Notification?.permission === "default" && "serviceWorker" in navigator;
}
