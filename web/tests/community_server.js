// Starts a community server that has an owner, and drives its pages in a browser.

import assert from "node:assert/strict";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { startProgram, tempFolder, startServer } from "./fixtures.js";

const PASSWORD = "purple mules at dawn";
const WIDTHS = { phone: 360, desktop: 1280 };

export class CommunityServer {
  /** Starts the server with one extra class, Sprint, whose games are a single fast round. */
  static async start(test) {
    const [server, data] = [new CommunityServer(), tempFolder(test)];
    server.url = await startServer(test, data);
    server.owner = await server.signUp("Owner");
    await startProgram(test, "faracre-server", "owner", "Owner", "--data", data);
    await server.callApi(server.owner, "classes", { name: "Sprint", group: "Short", rules: 'extends = "quick"\nrounds = 1', speed: 10, is_listed: true });
    return server;
  }

  /** Sends a POST if `fields` is given, and a GET otherwise. */
  async callApi(token, route, fields) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${this.url}/api/${route}`, { method: fields ? "POST" : "GET", headers, body: JSON.stringify(fields) });
    const answer = await response.json();
    assert.ok(response.ok, `${route}: ${answer.error}`);
    return answer;
  }

  async signUp(name) {
    return (await this.callApi(null, "sign-up", { name, password: PASSWORD })).token;
  }

  async setRole(name, role) {
    const { found } = await this.callApi(null, `players?name=${name}`);
    await this.callApi(this.owner, `players/${found[0].id}/role`, { role });
  }

  /** Opens the lobby in a new browser context, which has its own cookies. */
  async openLobby(test, browser, options) {
    const context = await browser.newContext(options);
    test.after(() => context.close());
    const lobby = new CommunityPage(await context.newPage());
    await lobby.page.goto(`${this.url}/lobby`);
    return lobby;
  }
}

export class CommunityPage {
  errors = [];
  pressedAt = 0;

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(150_000);
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  /** Follows a link or submits a form, and waits for the next page. */
  async press(name, within = this.page) {
    const [link, button] = ["link", "button"].map((role) => within.getByRole(role, { name, exact: true }));
    // A quicker press could count as the second half of a double click.
    await sleep(Math.max(0, this.pressedAt + 700 - Date.now()));
    await Promise.all([this.page.waitForEvent("load"), link.or(button).first().click()]);
    this.pressedAt = Date.now();
  }

  /** Opens the confirmation for an action that can't be undone, and answers it. */
  async confirm(label, answer) {
    await this.page.locator("summary", { hasText: label }).first().click();
    await this.checkAccessibility(`asking-${label.toLowerCase().replaceAll(" ", "-")}`);
    await this.press(answer);
  }

  async fill(fields) {
    for (const [label, text] of Object.entries(fields)) await this.page.getByLabel(label).first().fill(text);
  }

  async authenticate(linkName, name) {
    await this.press(linkName);
    await this.fill({ Name: name, Password: PASSWORD });
    await this.press(linkName === "Sign in" ? linkName : "Claim it", this.page.locator("main"));
    await this.waitForText(`Welcome back, ${name}`);
  }

  waitForText(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** Asserts that the page passes axe and fits at both widths. If `FARACRE_PICTURES` names a folder, screenshots go there. */
  async checkAccessibility(name) {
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

  async visitAndCheck(...links) {
    for (const link of links) {
      await this.press(link);
      await this.checkAccessibility(link.toLowerCase().replaceAll(" ", "-"));
    }
  }
}
