import { SKY } from './components'

/** A smooth wave from -1 to 1 with a period of 1. Unlike `Math.sin`, it gives the same bits in every engine. */
function wave(turns: number): number {
  const phase = 2 * (turns - Math.floor(turns)) - 1
  return 4 * phase * (1 - Math.abs(phase))
}

// A point that roams the sky. Neighbouring values of `along`, from 0 to 1, make a ribbon that folds and unfolds.
export const wanderX = (seconds: number, along: number) =>
  SKY * (0.5 + 0.24 * wave(seconds / 37 + along * 0.62) + 0.05 * wave(seconds / 11 - along * 1.3))
export const wanderY = (seconds: number, along: number) =>
  SKY * (0.5 + 0.09 * wave(seconds / 19 + along * 1.1 + 0.2) + 0.03 * wave(seconds / 7 + along * 2.1))
