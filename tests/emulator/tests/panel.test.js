import assert from 'node:assert/strict';
import { test } from 'node:test';

import { BOARDS, Pico } from '../src/pico.js';
import { classic, lineIn } from './scripts.js';

const pictureAfter = (board, script) => new Pico(board).start().play(script).panel.picture();

for (const board of BOARDS) {
  test(`${board}: five idle minutes pause the game and darken the panel, and a press only wakes it`, () => {
    const pico = new Pico(board).start().play(`${classic(3)} wait:299000`);
    assert(pico.panel.lit);
    assert(!pico.run(2000).panel.lit);

    const { cycles } = pico.chip.mcu.core;
    pico.run(3_600_000);
    assert.equal(pico.chip.mcu.core.cycles, cycles, 'nothing runs in the dark');

    const paused = pictureAfter(board, `${classic(3)} back`);
    assert.equal(pico.play('select wait:200').panel.picture().differences(paused), 0);
    assert(pico.play('select').panel.picture().differences(paused) > 0);
  });
}

for (const condition of ['absent', 'stuck']) {
  test(`oled: a panel that is ${condition} at boot is logged and retried while the game goes on`, () => {
    const pico = new Pico('oled');
    pico.panel.condition = condition;
    const log = pico.play(`wait:100 ${classic(3)} wait:2200`).takeLog();
    lineIn(log, /^Started/);
    assert.equal(log.filter((line) => line === 'panel not answering').length, 3);

    pico.panel.condition = 'working';
    lineIn(pico.run(1100).takeLog(), /^panel found/);
    assert.equal(pico.panel.picture().differences(pictureAfter('oled', classic(3))), 0);
  });

  test(`oled: a panel that goes ${condition} in the middle of a frame is set up again`, () => {
    const pico = new Pico('oled').start().play('select');
    const { panel } = pico;
    const sent = panel.bytesReceived;
    pico.touch('select', [0, 40]);
    while (panel.bytesReceived < sent + 100) pico.run(1);
    panel.condition = condition;
    lineIn(pico.run(500).takeLog(), /^panel not answering/);

    panel.powerOn();
    panel.condition = 'working';
    assert.equal(
      pico
        .run(1000)
        .panel.picture()
        .differences(pictureAfter('oled', classic(3))),
      0,
    );
  });
}
