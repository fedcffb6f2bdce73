// Somebody with the game open in a tab. They wait on what the game reports, never on time.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** For tests that aren't about looks: a software renderer's time goes by the pixel. */
export const SMALL = { viewport: { width: 640, height: 300 } };
/** Only so that a hang fails. */
const PATIENCE = 150_000;

export const phaseOf = (shown) => JSON.stringify(shown?.game?.calendar.phase ?? null).replace(/\W+/g, " ").trim();

/** A software renderer takes a core for a frame or two a second, so frames come slowly and one in forty is drawn. */
function spareTheRenderer() {
  let frame = 0;
  const request = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let latest = 0;
  window.requestAnimationFrame = (callback) => waiting.set(++latest, callback) && latest;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  const beat = (time) => {
    setTimeout(() => request(beat), 60);
    frame++;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
  };
  request(beat);
  const { prototype } = globalThis.WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((name) => /^(draw(Arrays|Elements)|blit|clearBuffer)/.test(name))) {
    const draw = prototype[name];
    prototype[name] = function (...parameters) {
      if (frame % 40 === 5 || globalThis.drawsAll) draw.apply(this, parameters);
    };
  }
}

export class Visitor {
  errors = [];

  static async arrive(test, browser, url, device, ...scripts) {
    const visitor = new Visitor();
    const context = await browser.newContext({ locale: "en-GB", ...device });
    test.after(() => context.close());
    await context.addInitScript(() => (globalThis.farAcreProbe = (state) => (globalThis.shown = state)));
    for (const script of [spareTheRenderer, ...scripts]) await context.addInitScript(script);
    visitor.page = await context.newPage();
    visitor.page.setDefaultTimeout(PATIENCE);
    visitor.page.on("console", (line) => line.type() === "error" && visitor.errors.push(line.text()));
    visitor.page.on("pageerror", (error) => visitor.errors.push(String(error)));
    visitor.hasTouch = device.hasTouch;
    await visitor.page.goto(url);
    return visitor;
  }

  async see(what, holds) {
    for (const started = Date.now(); ; await sleep(40)) {
      const shown = JSON.parse(await this.page.evaluate(() => globalThis.shown ?? "null").catch(() => "null"));
      if (shown?.frame > 3 && holds(shown)) return shown;
      assert.ok(Date.now() < started + PATIENCE, `never saw ${what}: ${shown?.screen}, ${phaseOf(shown)}, ${shown?.online?.standing}; ${this.errors}`);
    }
  }

  screen(name) {
    return this.see(name, (shown) => shown.screen === name && Object.keys(shown.hotspots).length > 0);
  }

  async until(what, holds) {
    return (await this.see(what, ({ game }) => game && holds(game))).game;
  }

  /** For its first moment, a phase takes a press as a late one meant for the phase before. */
  async phase(name) {
    const isSettled = ({ calendar }) => calendar.tick > calendar.phase_began + 30;
    return (await this.see(name, (shown) => phaseOf(shown) === name && isSettled(shown.game))).game;
  }

  async frames(count) {
    const { frame } = await this.see("a frame", () => true);
    return this.see("more frames", (shown) => shown.frame >= frame + count);
  }

  /** Clicks or taps what is on screen for the command whose name holds `name`. */
  async click(name, shown) {
    const find = ({ hotspots }) => Object.entries(hotspots).find(([command]) => command.includes(name))?.[1];
    const [x, y] = find(shown ?? (await this.see(name, find)));
    // Any sooner on the same spot, and it would be the second half of a double click.
    const [lastX, lastY, time] = this.lastClick ?? [];
    if (Math.hypot(x - lastX, y - lastY) < 20 && Date.now() < time + 3000) await this.frames(2).then(() => sleep(450));
    this.lastClick = name.includes("Ready(") ? undefined : [x, y, Date.now()];
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** The same, and lets the game answer. */
  async press(name, shown) {
    await this.click(name, shown);
    await this.frames(2);
  }

  async key(name) {
    await this.page.keyboard.press(name);
    await this.frames(2);
  }

  /** Presses on through screens, turns and auctions until something holds. */
  async skipTo(what, holds, seat = 0) {
    for (;;) {
      const next = ({ hotspots, game }) => {
        const spots = Object.keys(hotspots);
        if (!game || game.calendar.tick < game.calendar.phase_began + 30) return undefined;
        return game.turns[seat].stage === "Walking" ? spots.find((spot) => spot.includes("Pub")) : spots.find((spot) => spot.includes("Ready("));
      };
      const shown = await this.see(what, (shown) => holds(shown) || next(shown));
      if (holds(shown)) return shown;
      await this.press(next(shown), shown);
    }
  }

  /** Keeps pressing a harmless key until something holds, so that no stand-in takes the seat. */
  async attend(what, holds) {
    for (const started = Date.now(); ; await this.key("ArrowLeft")) {
      const shown = await this.frames(1);
      if (holds(shown)) return shown;
      assert.ok(Date.now() < started + PATIENCE, `never saw ${what}: ${shown.screen}, ${phaseOf(shown)}`);
      if (shown.screen === "Game" && phaseOf(shown) !== "Ended") await this.key("Space");
    }
  }

  /** Taps any news out of the way. */
  async dismiss() {
    const shown = await this.frames(1);
    if (shown.bulletin) await this.press("Dismiss", shown);
  }

  /** How many different colours a screenshot has. */
  async colours() {
    await this.page.evaluate(() => (globalThis.drawsAll = true));
    await this.frames(2);
    const picture = await this.page.screenshot({ scale: "css" });
    return this.page.evaluate(async (base64) => {
      globalThis.drawsAll = false;
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)).size;
    }, picture.toString("base64"));
  }

  async reload() {
    await this.page.reload();
    return this.see("the game again", () => true);
  }
}
