// As much of WebDriver as the tests of Firefox and WebKit use. Playwright drives only its own builds.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const patience = 90_000;
export const enter = "\uE007";

export const drivers = {
  Firefox: {
    program: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr" } },
  },
  WebKit: { program: "WebKitWebDriver", capabilities: {} },
};

/** Gives the first truthy answer. A failure counts as none, since the page may be changing. */
async function until(what, ask) {
  let cause;
  for (const end = Date.now() + patience; Date.now() < end; await sleep(200)) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Browser {
  #driver;
  #address;

  async start({ program, capabilities }) {
    const port = await freePort();
    this.#driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    await once(this.#driver, "spawn");
    this.#address = `http://127.0.0.1:${port}`;
    await until(program, () => this.#send("GET", "/status"));
    const { sessionId } = await this.#post("/session", {
      capabilities: { alwaysMatch: capabilities },
    });
    this.#address += `/session/${sessionId}`;
    await this.#post("/window/rect", { width: 1500, height: 1000 });
  }

  async close() {
    try {
      await this.#send("DELETE", "");
    } finally {
      this.#driver.kill();
    }
  }

  async #send(method, path, body) {
    const response = await fetch(this.#address + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  #post(path, body = {}) {
    return this.#send("POST", path, body);
  }

  visit(url) {
    return this.#post("/url", { url });
  }

  reload() {
    return this.#post("/refresh");
  }

  /** Runs a function in the page. */
  run(script, ...args) {
    return this.#post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  find(selector) {
    return until(selector, () => this.run((css) => document.querySelector(css), selector));
  }

  /** By the start of its label or its text. One in a dialog comes first. */
  button(name) {
    const find = (start) =>
      [...(document.querySelector("dialog") ?? document).querySelectorAll("button:enabled")].find(
        (button) =>
          (button.getAttribute("aria-label") ?? button.textContent).trim().startsWith(start),
      );
    return until(`the button ${name}`, () => this.run(find, name));
  }

  sees(text) {
    return until(text, () => this.run((part) => document.body.textContent.includes(part), text));
  }

  boxOf(element) {
    return this.run((target) => target.getBoundingClientRect().toJSON(), element);
  }

  /** Presses the mouse at the first point, and lets go at the last. */
  drag(...points) {
    const [first, ...rest] = points.map(({ x, y }) => ({
      type: "pointerMove",
      x: Math.round(x),
      y: Math.round(y),
    }));
    const actions = [
      first,
      { type: "pointerDown", button: 0 },
      ...rest,
      { type: "pointerUp", button: 0 },
    ];
    return this.#post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** By its place, since the game's buttons leave the pointer to the canvas under them. */
  async click(element) {
    const { x, y, width, height } = await this.boxOf(element);
    await this.drag({ x: x + width / 2, y: y + height / 2 });
  }

  async press(name) {
    await this.click(await this.button(name));
  }

  /** In place of what the field holds. */
  async type(label, keys) {
    const field = await this.find(`input[aria-label="${label}"]`);
    await this.click(field);
    await this.run((input) => input.select(), field);
    const actions = [...keys].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.#post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
