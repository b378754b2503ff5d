import { contextOf } from '../view/brush'

const FRAMES = 135
const TOP_MS = 40
const WIDTH = 2 * FRAMES
const HEIGHT = 72

export interface Sample {
  /** From the frame before to this one. */
  frameMs: number
  /** What this frame's ticks took together. */
  ticksMs: number
}

/** A line for the length of each recent frame, over bars for its ticks. */
export function createChart(canvas: HTMLCanvasElement): (sample: Sample) => void {
  const scale = Math.ceil(devicePixelRatio)
  canvas.width = WIDTH * scale
  canvas.height = HEIGHT * scale
  const context = contextOf(canvas)
  context.scale(scale, scale)
  context.font = '9px system-ui, sans-serif'
  const samples: Sample[] = []
  const yOf = (ms: number) => HEIGHT - Math.min(ms / TOP_MS, 1) * (HEIGHT - 1)

  return (sample) => {
    if (samples.push(sample) > FRAMES) samples.shift()
    const left = WIDTH - 2 * samples.length
    context.clearRect(0, 0, WIDTH, HEIGHT)
    for (const ms of [10, 30]) {
      context.fillStyle = '#1a2240'
      context.fillRect(0, Math.round(yOf(ms)), WIDTH, 1)
      context.fillStyle = '#7783a6'
      context.fillText(`${ms} ms`, 4, yOf(ms) - 2)
    }
    context.fillStyle = '#ffcb75'
    context.strokeStyle = '#6fdcd0'
    context.beginPath()
    for (const [i, { frameMs, ticksMs }] of samples.entries()) {
      context.fillRect(left + 2 * i, yOf(ticksMs), 2, HEIGHT)
      context.lineTo(left + 2 * i + 1, yOf(frameMs))
    }
    context.stroke()
  }
}
