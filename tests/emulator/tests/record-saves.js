// Writes fixtures/saves.bin by playing. Once a version is released, its file must go on loading.

import { writeFileSync } from 'node:fs';

import { Pico } from '../src/pico.js';
import { FIXTURE, MOVE_AND_SAVE, classic, makeMoves, solution, times } from './scripts.js';

const pico = new Pico('oled').start();
pico.play(
  `${classic(3)} ${makeMoves(solution(3))} wait:1000 back select ${times(7, 'right')} select`,
);
const regions = [];
while (!pico.rom.operations.some(({ kind }) => kind === 'erase')) {
  regions.push(pico.saves);
  pico.play(`${MOVE_AND_SAVE} back`);
}
writeFileSync(FIXTURE, regions.at(-2));
