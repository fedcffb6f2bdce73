// A community server with an owner, and people at its pages.

import assert from "node:assert/strict";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { run, scratch, serve } from "./world.js";

const PASSWORD = "purple mules at dawn";
const WIDTHS = { phone: 360, desktop: 1280 };

export class Club {
  /** It lists one class more: a single fast round. */
  static async found(test) {
    const [club, data] = [new Club(), scratch(test)];
    club.url = await serve(test, data);
    club.owner = await club.signUp("Owner");
    await run(test, "faracre-server", "owner", "Owner", "--data", data);
    await club.call(club.owner, "classes", { name: "Sprint", group: "Short", rules: 'extends = "quick"\nrounds = 1', speed: 10, is_listed: true });
    return club;
  }

  /** A POST, if it has fields. */
  async call(token, route, fields) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${this.url}/api/${route}`, { method: fields ? "POST" : "GET", headers, body: JSON.stringify(fields) });
    const answer = await response.json();
    assert.ok(response.ok, `${route}: ${answer.error}`);
    return answer;
  }

  async signUp(name) {
    return (await this.call(null, "sign-up", { name, password: PASSWORD })).token;
  }

  async appoint(name, role) {
    const { found } = await this.call(null, `players?name=${name}`);
    await this.call(this.owner, `players/${found[0].id}/role`, { role });
  }

  /** Somebody at the lobby, in a browser of their own. */
  async reader(test, browser, options) {
    const context = await browser.newContext(options);
    test.after(() => context.close());
    const reader = new Reader(await context.newPage());
    await reader.page.goto(`${this.url}/lobby`);
    return reader;
  }
}

export class Reader {
  errors = [];
  pressedAt = 0;

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(150_000);
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  /** Follows a link or sends a form, and waits for the page that comes. */
  async press(name, within = this.page) {
    const [link, button] = ["link", "button"].map((role) => within.getByRole(role, { name, exact: true }));
    // Any sooner, and it could be the second half of a double click.
    await sleep(Math.max(0, this.pressedAt + 700 - Date.now()));
    await Promise.all([this.page.waitForEvent("load"), link.or(button).first().click()]);
    this.pressedAt = Date.now();
  }

  /** Opens the question before something that can't be undone, and answers it. */
  async confirm(label, answer) {
    await this.page.locator("summary", { hasText: label }).first().click();
    await this.inspect(`asking-${label.toLowerCase().replaceAll(" ", "-")}`);
    await this.press(answer);
  }

  async fill(fields) {
    for (const [label, text] of Object.entries(fields)) await this.page.getByLabel(label).first().fill(text);
  }

  async enter(way, name) {
    await this.press(way);
    await this.fill({ Name: name, Password: PASSWORD });
    await this.press(way === "Sign in" ? way : "Claim it", this.page.locator("main"));
    await this.sees(`Welcome back, ${name}`);
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** The page passes axe and fits, at both widths. `FARACRE_PICTURES` names a folder for screenshots. */
  async inspect(name) {
    const before = this.page.viewportSize();
    await this.page.evaluate(axe.source);
    for (const [device, width] of Object.entries(WIDTHS)) {
      await this.page.setViewportSize({ width, height: 720 });
      const { violations } = await this.page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], `${name} on a ${device}`);
      assert.ok((await this.page.evaluate(() => document.documentElement.scrollWidth)) <= width, `${name} is wider than a ${device}`);
      const folder = process.env.FARACRE_PICTURES;
      if (folder) await this.page.screenshot({ path: path.join(folder, `${name}-${device}.png`), fullPage: true });
    }
    await this.page.setViewportSize(before);
    assert.deepEqual(this.errors, [], name);
  }

  async tour(...links) {
    for (const link of links) {
      await this.press(link);
      await this.inspect(link.toLowerCase().replaceAll(" ", "-"));
    }
  }
}
