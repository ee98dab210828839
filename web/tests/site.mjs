// The built playground, from a plain file server and under a sub-path, in a real browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createReadStream, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";
import { javaLacks } from "../build/java.mjs";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const learner = (path) =>
  readFileSync(inRepository(`crates/gridwave-cli/tests/learners/${path}`), "utf8");

/** `text` with one slip made in it. */
export function edited(text, right, wrong) {
  assert.ok(text.includes(right), right);
  return text.replace(right, () => wrong);
}

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
const programs = {
  chromium: onPath("chromium"),
  firefox: onPath("firefox-esr") ?? onPath("firefox"),
  java: !javaLacks,
  "g++": onPath("g++"),
  gridwave: [inRepository("target/debug/gridwave")].find(existsSync),
};

/** The options of a test that needs these programs. In CI, it fails without them. */
export function needs(...names) {
  const missing = names.find((name) => !programs[name]);
  assert.ok(!missing || process.env.CI !== "true", `CI must have ${missing}`);
  return { skip: missing && `it needs ${missing}` };
}

/** What the command prints, in a folder that holds `files`. */
export function command(args, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "playground-"));
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(cwd, name), text));
  try {
    return execFileSync(programs.gridwave, args, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    return error.stdout + error.stderr;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

// package.json pins Playwright, since later ones ask things of Firefox that its ESR lacks.
export class Site {
  /** The files that were asked for. */
  requests = [];
  /** Says of a file whether to cut it off half-way. */
  fails = () => false;

  async start(kind = "chromium") {
    this.server = createServer(({ url }, response) => {
      const name = url.replace(/^\/class\/7\//, "") || "index.html";
      const path = join(inRepository("web/dist"), name);
      this.requests.push(name);
      if (name.startsWith("/") || !existsSync(path)) return response.writeHead(404).end();
      response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
      createReadStream(path, this.fails(name) ? { end: 999 } : {}).pipe(response);
    });
    await new Promise((done) => this.server.listen(0, "127.0.0.1", done));
    this.address = `http://127.0.0.1:${this.server.address().port}/class/7/`;
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
    const options = { executablePath: programs[kind] };
    this.browser = await (kind === "firefox"
      ? firefox.launch({ ...options, channel: "moz-firefox" })
      : chromium.launch({ ...options, args }));
  }

  /** Opens the playground for `use`, and fails on any error, dialog or request to another host. */
  async visit(use, options = {}) {
    if (!this.browser) await this.start();
    const page = await this.browser.newPage({
      viewport: { width: 1280, height: 800 },
      locale: "en-US",
      ...options,
    });
    const trouble = [];
    page.setDefaultTimeout(180_000);
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("dialog", (dialog) => trouble.push(dialog.message()) && dialog.dismiss());
    page.on(
      "request",
      (request) =>
        /^http/.test(request.url()) && !request.url().startsWith(this.address) && trouble.push(request.url()),
    );
    try {
      await page.goto(this.address);
      await page.waitForSelector("main:not([hidden])");
      await use(page);
      assert.deepEqual(trouble, []);
    } finally {
      await page.close();
    }
  }

  async stop() {
    await this.browser?.close();
    this.server?.close();
  }
}

/** Replaces an editor's text, as a paste does. */
export async function paste(page, editor, text) {
  await page.focus(`${editor} .cm-content`);
  await page.keyboard.press("ControlOrMeta+a");
  await page.locator(`${editor} .cm-content`).evaluate((content, text) => {
    const event = new ClipboardEvent("paste", { bubbles: true, cancelable: true });
    content.dispatchEvent(
      Object.defineProperty(event, "clipboardData", {
        value: { getData: (type) => (type === "text/plain" ? text : "") },
      }),
    );
  }, text);
}

export const textOf = (page, editor) =>
  page
    .locator(`${editor} .cm-line`)
    .allTextContents()
    .then((lines) => lines.join("\n"));

/** Waits for the judgement that is under way, and reads it off the screen. */
export async function outcome(page) {
  await page.waitForSelector("#progress", { state: "hidden" });
  const [status, notices] = await Promise.all(["#status", "#notices"].map((it) => page.textContent(it)));
  assert.equal(await page.locator("#report iframe").count(), 1, status);
  const report = page.frameLocator("#report iframe");
  const headline = await report.locator("h1").textContent();
  const all = (selector) => report.locator(selector).allTextContents();
  return {
    status,
    notices,
    headline,
    verdict: headline.split(":")[0],
    input: (await all(".input pre"))[0],
    got: (await all(".got pre"))[0],
    diagnosis: (await all(".advice h2")).flatMap((it) => it.match(/^Diagnosis: (.*)/)?.[1] ?? [])[0],
    lines: (await all(".finding code")).map((it) => Number(it.split(":").at(-1))),
    text: await report.locator(".report").textContent(),
  };
}

export async function judged(page, problem, source) {
  await page.selectOption("#problem", problem);
  await paste(page, "#program", source);
  await page.click("#run");
  return outcome(page);
}
