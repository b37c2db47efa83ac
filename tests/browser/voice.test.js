// The page's modules for speech and sound, without the tutor. The browser's speech is a stub, and its Web Audio is real.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { staticHost } from "./hosts.js";
import { eventually, launch } from "./pupil.js";

const REMOTE = { name: "Remote", lang: "en-US", localService: false, default: true };
const LOCAL = { name: "Local", lang: "en_GB", localService: true };
const FRENCH = { name: "French", lang: "fr-FR", localService: true };

/** Runs in the page. What the browser is asked to do goes in `window.asked`. */
function stub(voices) {
  const asked = (window.asked = []);
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel: () => asked.push("cancel"),
    speak: ({ text, voice, lang, rate }) => asked.push({ text, voice: voice.name, lang, rate }),
  });
  Object.defineProperty(window, "speechSynthesis", { value: voices ? synthesis : undefined });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  window.addVoice = (voice) => {
    voices.push(voice);
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    asked.push({ samples: [...this.buffer.getChannelData(0)], rate: this.buffer.sampleRate });
    start.call(this);
  };
  // To the browser, whatever a test runs in the page counts as a tap.
  Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: true } });
}

test("speech and sound", async (t) => {
  const [host, browser] = [await staticHost(t), await launch(t)];
  host.folder = fileURLToPath(new URL("../../assets/web/app", import.meta.url));

  /** Gives `check` a way to run a function in a new page, with the exports of both. Nothing may be logged. */
  const withVoices = (voices, name, check) => t.test(name, async () => {
    const [page, complaints] = [await browser.newPage(), []];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => complaints.push(message.text()));
    await page.addInitScript(stub, voices);
    await page.route(host.url, (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
    await page.goto(host.url);
    const tutor = await page.evaluateHandle(async () => ({ ...(await import("./voice.js")), ...(await import("./sound.js")) }));
    await check((action, argument) => tutor.evaluate(action, argument), () => page.evaluate(() => window.asked));
    assert.deepEqual(complaints, []);
    await page.close();
  });
  const spoken = (asked) => asked.filter((it) => it !== "cancel");

  await withVoices([REMOTE, FRENCH, LOCAL], "a local voice of the language speaks, and new words stop the old", async (run, asked) => {
    assert.equal(await run((tutor) => tutor.hasVoice("en")), true);
    await run((tutor) => {
      tutor.say("Check!", "en");
      tutor.stopSpeaking();
    });
    assert.deepEqual(await asked(), ["cancel", { text: "Check!", voice: "Local", lang: "en-GB", rate: 0.9 }, "cancel"]);
  });

  await withVoices([REMOTE, FRENCH], "a remote voice is no voice, and is given no words", async (run, asked) => {
    assert.equal(await run((tutor) => (tutor.say("Check!", "en"), tutor.hasVoice("en"))), undefined);
    await eventually(() => run((tutor) => tutor.hasVoice("en") === false));
    await run((tutor) => tutor.say("Mate!", "en"));
    assert.deepEqual(spoken(await asked()), []);

    await run((_, voice) => window.addVoice(voice), LOCAL);
    assert.equal(await run((tutor) => tutor.hasVoice("en")), true);
    assert.deepEqual(spoken(await asked()), []);
  });

  await withVoices([], "a voice that is listed late says the last words", async (run, asked) => {
    await run((tutor, voices) => {
      tutor.say("One", "en");
      tutor.say("Two", "en");
      voices.forEach(window.addVoice);
    }, [REMOTE, LOCAL, FRENCH]);
    assert.deepEqual(spoken(await asked()).map(({ text, voice }) => [text, voice]), [["Two", "Local"]]);
  });

  await withVoices([LOCAL], "nothing is tried before the first tap", async (run, asked) => {
    await run(async (tutor) => {
      navigator.userActivation.hasBeenActive = false;
      tutor.say("Hello", "en");
      await tutor.playSound(new Float32Array(8), 24_000);
    });
    assert.deepEqual(spoken(await asked()), []);
  });

  await withVoices(null, "a browser with no speech and no Web Audio is silent", async (run, asked) => {
    await run(async (tutor) => {
      delete window.AudioContext;
      tutor.say("Hello", "en");
      tutor.stopSpeaking();
      await tutor.playSound(new Float32Array(8), 24_000);
    });
    assert.equal(await run((tutor) => tutor.hasVoice("en")), false);
    assert.deepEqual(await asked(), []);
  });

  await withVoices([], "samples are played as they were when they were handed over", async (run, asked) => {
    // On a busy machine the first sound may be too late, and be dropped.
    const played = await eventually(async () => {
      await run((tutor) => {
        const samples = Float32Array.of(0, 0.5, -0.25, 0);
        const playing = tutor.playSound(samples, 24_000);
        samples.fill(1);
        return playing;
      });
      return (await asked())[0];
    });
    assert.deepEqual(played, { samples: [0, 0.5, -0.25, 0], rate: 24_000 });
  });
});
