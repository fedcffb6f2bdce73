// Drives the game in one browser tab. It waits on the state that the game's probe reports, not for a fixed time.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** Tests that don't check appearance use this size, because a software renderer's time grows with the pixels. */
export const SMALL_SCREEN = { viewport: { width: 600, height: 320 } };
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** This limit is generous, because its only job is to make a hung test fail. */
const TIMEOUT_MS = Number(process.env.FARACRE_TEST_TIMEOUT_MS ?? 150_000);

export const phaseOf = (shown) => JSON.stringify(shown?.game?.calendar.phase ?? null).replace(/\W+/g, " ").trim();

/** Slows the frames and draws only one in forty, because a software renderer needs a whole core for one or two frames a second. */
function throttleRendering() {
  let frame = 0;
  const request = requestAnimationFrame.bind(window);
  const callbacks = new Map();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => callbacks.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => callbacks.delete(id);
  const runFrame = (time) => {
    setTimeout(() => request(runFrame), 60);
    if (document.hidden) return;
    frame++;
    for (const [id, callback] of [...callbacks]) if (callbacks.delete(id)) callback(time);
  };
  request(runFrame);
  const { prototype } = globalThis.WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((name) => /^(draw(Arrays|Elements)|blit|clearBuffer)/.test(name))) {
    const draw = prototype[name];
    prototype[name] = function (...parameters) {
      if (frame % 40 === 5 || globalThis.drawsAll) draw.apply(this, parameters);
    };
  }
}

/** The game reports its state behind the loading overlay too, where no click would reach it. */
function uncoveredState() {
  return (document.getElementById("loading-overlay").hidden && globalThis.shown) || "null";
}

const isUnderRealButton = ([x, y]) => document.elementFromPoint(x, y)?.parentElement?.id === "buttons";

export class GameTab {
  errors = [];

  static async open(test, browser, url, device, ...scripts) {
    const tab = new GameTab();
    const context = await browser.newContext({ locale: "en-GB", ...device });
    test.after(() => context.close());
    await context.addInitScript(() => (globalThis.farAcreProbe = (state) => (globalThis.shown = state)));
    for (const script of [throttleRendering, ...scripts]) await context.addInitScript(script);
    tab.page = await context.newPage();
    tab.page.setDefaultTimeout(TIMEOUT_MS);
    tab.page.on("console", (line) => line.type() === "error" && tab.errors.push(line.text()));
    tab.page.on("pageerror", (error) => tab.errors.push(String(error)));
    tab.hasTouch = device.hasTouch;
    await tab.page.goto(url);
    return tab;
  }

  async waitFor(what, condition) {
    for (const started = Date.now(); ; await sleep(40)) {
      const shown = JSON.parse(await this.page.evaluate(uncoveredState).catch(() => "null"));
      if (shown?.frame > 3 && condition(shown)) return shown;
      if (Date.now() < started + TIMEOUT_MS) continue;
      const crash = await this.page.evaluate(() => document.getElementById("detail")?.textContent);
      assert.fail(`never saw ${what}: ${shown?.screen}, ${phaseOf(shown)}, ${shown?.online?.standing}; ${crash}; ${this.errors}`);
    }
  }

  waitForScreen(name) {
    return this.waitFor(name, (shown) => shown.screen === name && Object.keys(shown.hotspots).length > 0);
  }

  async waitForGame(what, condition) {
    return (await this.waitFor(what, ({ game }) => game && condition(game))).game;
  }

  /** Also waits out the phase's first 30 ticks, in which a press counts as a late one for the previous phase. */
  async waitForPhase(name) {
    const isSettled = ({ calendar }) => calendar.tick > calendar.phase_began + 30;
    return (await this.waitFor(name, (shown) => phaseOf(shown) === name && isSettled(shown.game))).game;
  }

  async waitFrames(count) {
    const { frame } = await this.waitFor("a frame", () => true);
    return this.waitFor("more frames", (shown) => shown.frame >= frame + count);
  }

  /** Clicks or taps the hotspot whose name contains `name`. */
  async click(name, shown) {
    const find = ({ hotspots }) => Object.entries(hotspots).find(([command]) => command.includes(name));
    shown ??= await this.waitFor(name, find);
    const [command, [x, y]] = find(shown);
    if (shown.hidden[command]) {
      // The hotspot is out of sight in a list, which the wheel scrolls.
      const [listX, listY] = shown.hidden[command];
      await this.page.mouse.move(listX, listY);
      await this.page.mouse.wheel(0, y - listY);
      await this.waitFrames(3);
      return this.click(name);
    }
    // The last screen's real button goes a frame after the game has drawn the next, and would take this click.
    if (await this.page.evaluate(isUnderRealButton, [x, y])) await this.waitFrames(1);
    // A quicker click on the same spot would count as the second half of a double click.
    const [lastX, lastY, time] = this.lastClick ?? [];
    if (Math.hypot(x - lastX, y - lastY) < 20 && Date.now() < time + 3000) await this.waitFrames(2).then(() => sleep(450));
    this.lastClick = /Ready\(|\(Pass\)/.test(name) ? undefined : [x, y, Date.now()];
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Clicks, and then waits two frames for the game to react. */
  async press(name, shown) {
    await this.click(name, shown);
    await this.waitFrames(2);
  }

  /** Presses a button that the page covers with a real one, which arrives a frame after the game has drawn its own. */
  async pressRealButton(label) {
    const button = this.page.locator(`#buttons > [aria-label="${label}"]`);
    await (this.hasTouch ? button.tap() : button.click());
    await this.waitFrames(2);
  }

  async pressKey(name) {
    await this.page.keyboard.press(name);
    await this.waitFrames(2);
  }

  /** Skips screens, turns and auctions until the condition holds. */
  async skipTo(what, condition, seat = 0) {
    for (;;) {
      const next = ({ hotspots, game }) => {
        const spots = Object.keys(hotspots);
        if (!game || game.calendar.tick < game.calendar.phase_began + 30) return undefined;
        return game.turns[seat].stage === "Walking" ? spots.find((spot) => spot.includes("Pub")) : spots.find((spot) => /Ready\(|\(Pass\)/.test(spot));
      };
      const shown = await this.waitFor(what, (shown) => condition(shown) || next(shown));
      if (condition(shown)) return shown;
      await this.press(next(shown), shown);
    }
  }

  /** Keeps pressing a harmless key until the condition holds, so that no bot stands in for the seat. */
  async stayActiveUntil(what, condition) {
    for (const started = Date.now(); ; await this.pressKey("ArrowLeft")) {
      const shown = await this.waitFrames(1);
      if (condition(shown)) return shown;
      assert.ok(Date.now() < started + TIMEOUT_MS, `never saw ${what}: ${shown.screen}, ${phaseOf(shown)}`);
      if (shown.screen === "Game" && phaseOf(shown) !== "Ended") await this.pressKey("Space");
    }
  }

  /** Closes the toast, if one is showing. */
  async dismissToast() {
    const shown = await this.waitFrames(1);
    if (shown.toast) await this.press("Dismiss", shown);
  }

  /** Counts the distinct colours in a screenshot. */
  async countColours() {
    await this.page.evaluate(() => (globalThis.drawsAll = true));
    await this.waitFrames(2);
    const picture = await this.page.screenshot({ scale: "css" });
    return this.page.evaluate(async (base64) => {
      globalThis.drawsAll = false;
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)).size;
    }, picture.toString("base64"));
  }

  /** A driven browser's tabs are always visible, so this tells the page otherwise, and withholds its frames as a browser would. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  dropFile(name, text) {
    return this.page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, [name, text]);
  }

  async reload() {
    await this.page.reload();
    return this.waitFor("the game again", () => true);
  }
}
