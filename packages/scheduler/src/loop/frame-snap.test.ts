import { describe, expect, test } from 'vitest'
import { createLoop } from '..'

const ROUNDINGS = {
  'not at all': (ms) => ms,
  'to 0.1 ms': (ms) => Math.floor(ms * 10) / 10,
  'to the nearest 1 ms': Math.round,
  'down to 1 ms': Math.floor,
}

/** Runs a loop on a display whose clock is rounded. It starts `phase` of a refresh after a frame began. */
function play({ hz, displayHz = hz, round, phase = 0, frames = 600, originMs = 1000, onFrame, ...options }) {
  const periodMs = 1000 / displayHz
  let nowMs = round(originMs + phase * periodMs)
  const wakes = []
  const driver = { periodic: true, now: () => nowMs, schedule: (_, wake) => wakes.push(wake) && (() => {}) }
  const startMs = nowMs
  const played = { ticks: 0, droppedTicks: 0, earlyMs: 0, perFrame: [], alphas: [] }
  const simulation = {
    beginFrame: () => played.perFrame.push(0),
    step(stepMs) {
      played.perFrame[played.perFrame.length - 1]++
      played.earlyMs = Math.max(played.earlyMs, startMs + (++played.ticks + played.droppedTicks) * stepMs - nowMs)
    },
    frame: (_, alpha) => played.alphas.push(alpha),
  }
  const onOverload = ({ droppedTicks }) => (played.droppedTicks += droppedTicks)
  const loop = createLoop(simulation, { driver, hz, onOverload, ...options })
  loop.start()
  for (let frame = 1; frame <= frames; frame++) {
    nowMs = round(originMs + frame * periodMs)
    wakes.pop()(nowMs)
    onFrame?.(frame, loop)
  }
  // Frames that come before a whole step has passed cannot be full.
  return { ...played, afterStart: played.perFrame.slice(phase > 0.5 ? 2 : 1) }
}

const PHASES = [0, 0.01, 0.02, 0.04, 0.06, 0.1, 0.25, 0.5, 0.75, 0.9, 0.94, 0.97, 0.99]

test('60 Hz on 60 Hz, started in a frame, rounded to 1 ms, with maxLagMs: 0: 600 ticks in 10 s', () => {
  const { perFrame } = play({ hz: 60, round: Math.round, maxLagMs: 0 })
  expect(perFrame).toEqual(Array(600).fill(1))
})

describe.each(Object.entries(ROUNDINGS))('with times rounded %s', (_, round) => {
  test.each([30, 59.94, 60, 72, 75, 90, 120, 144, 165, 240, 360])(
    'each frame holds one tick at %s Hz, from any phase',
    (hz) => {
      for (const originMs of [1000, 1000.3, 1000.5, 1000.8]) {
        for (const phase of PHASES) {
          const { afterStart, droppedTicks, earlyMs } = play({ hz, round, phase, originMs, frames: 200, maxLagMs: 0 })
          expect([new Set(afterStart), droppedTicks], `${originMs}, ${phase}`).toEqual([new Set([1]), 0])
          expect(earlyMs).toBeLessThan(1)
        }
      }
    },
  )

  test('each frame holds two ticks at 120 Hz on 60 Hz', () => {
    for (const phase of PHASES) {
      expect(new Set(play({ hz: 120, displayHz: 60, round, phase }).afterStart)).toEqual(new Set([2]))
    }
  })

  test.each([59.94, 60.06])('60 Hz on %s Hz has only the uneven frames that the difference needs', (displayHz) => {
    for (const phase of PHASES) {
      const { afterStart } = play({ hz: 60, displayHz, round, phase, frames: 2500 })
      const uneven = afterStart.filter((ticks) => ticks !== 1)
      expect(uneven.length).toBeLessThanOrEqual(3)
      expect(new Set(uneven)).toEqual(new Set([displayHz < 60 ? 2 : 0]))
    }
  })

  test('no rate drifts on any display, and no tick is a millisecond early', () => {
    for (const hz of [20, 50, 60, 64, 128, 240, 1000]) {
      for (const displayHz of [30, 60, 62.5, 90, 120, 144, 240]) {
        const { ticks, earlyMs } = play({ hz, displayHz, round, maxStepsPerWake: Infinity })
        expect(Math.abs(ticks - (600 * hz) / displayHz), `${hz} on ${displayHz}`).toBeLessThanOrEqual(1)
        expect(earlyMs).toBeLessThan(1)
      }
    }
  })

  test('the blended picture stays within 2 ms of the time', () => {
    const { perFrame, alphas } = play({ hz: 60, round })
    let ticks = 0
    for (const [frame, alpha] of alphas.entries()) {
      ticks += perFrame[frame]
      expect(Math.abs(ticks + alpha - (frame + 1)) * (1000 / 60)).toBeLessThan(2)
    }
  })

  test('frames are even again from the second after a pause', () => {
    const onFrame = (frame, loop) => (frame === 10 ? loop.pause() : frame === 20 && loop.resume())
    const { perFrame } = play({ hz: 60, round, onFrame })
    expect(new Set(perFrame.slice(22))).toEqual(new Set([1]))
  })
})
