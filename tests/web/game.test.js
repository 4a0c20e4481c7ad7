import assert from "node:assert/strict";
import { test } from "node:test";

import { frames, isOurPaint, isSand, share, started, until, useBrowser, visit } from "./harness.js";

useBrowser();

test("the limiter leaves a quiet tone alone and holds a loud one under full scale", () =>
  visit({}, async (page) => {
    const peak = (gain) =>
      page.evaluate(async (gain) => {
        const { limiter } = await import("./game/audio.js");
        const context = new OfflineAudioContext(1, 48_000, 48_000);
        const tone = new OscillatorNode(context);
        tone.connect(new GainNode(context, { gain })).connect(limiter(context));
        tone.start();
        const samples = (await context.startRendering()).getChannelData(0);
        return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      }, gain);
    const [quiet, loud] = [await peak(0.5), await peak(8)];
    assert(Math.abs(quiet - 0.5) < 0.01, `the quiet tone peaks at ${quiet}`);
    assert(loud > 0.7 && loud < 0.96, `the loud tone peaks at ${loud}`);
  }));

test("without WebGL the page says so, and the playground still checks levels", () =>
  visit({ prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) }, async (page) => {
    await page.getByText("Splatank needs WebGL").waitFor();
    await page.evaluate(() => (location.hash = "#playground"));
    await page.getByText("No errors").waitFor();
    await page.getByText("Splatank needs WebGL").waitFor();
  }));
