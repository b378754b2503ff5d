import { HEIGHT, WIDTH } from '../game/map'
import { type Context, fade, glow, polygon, scatter } from './brush'

const WATER = 610

export function paintGrotto(context: Context): void {
  context.fillStyle = fade(context, 0, WATER, '#061423', '#0c2c40', '#15505e')
  context.fillRect(0, 0, WIDTH, HEIGHT)
  rocks(context, 110, 230, '#0c2b3e')
  rocks(context, WATER, -210, '#103c4d')
  // Moonlight, through a crack in the roof.
  for (let ray = 1; ray <= 6; ray++) {
    polygon(context, fade(context, 0, WATER, '#a8e8ff0c', '#a8e8ff02'), [
      [620 - ray * 6, 0],
      [620 + ray * 6, 0],
      [470 + ray * 24, WATER],
      [470 - ray * 24, WATER],
    ])
  }
  rocks(context, 70, 150, '#081d2e')
  rocks(context, WATER + 1, -105, '#0a2638')
  rocks(context, 48, 70, '#040e1a')

  context.fillStyle = fade(context, WATER, HEIGHT, '#0f3f50', '#061726', '#040b16')
  context.fillRect(0, WATER, WIDTH, HEIGHT)
  context.fillStyle = '#7fe3e822'
  for (let ripple = 0; ripple < 70; ripple++) {
    context.fillRect(scatter(ripple) * WIDTH, WATER + scatter(ripple + 90) ** 2 * 66, 10 + scatter(ripple + 9) * 50, 1)
  }
  for (const x of [110, 395, 690, 880]) crystals(context, x)
}

/** A row of spikes from `level`: hanging if `length` is positive, and standing if not. */
function rocks(context: Context, level: number, length: number, color: string): void {
  const edge = length > 0 ? 0 : HEIGHT
  const outline: [number, number][] = [[0, edge]]
  for (let x = -20, n = level; x < WIDTH; n++) {
    const width = 26 + scatter(n) * 50
    const reach = length * (0.12 + scatter(n + 0.5) ** 2.5)
    for (let t = 0; t < 1; t += 0.125)
      outline.push([x + width * t, level + reach * (1 - Math.abs(2 * t - 0.99)) ** 1.6])
    x += width
  }
  polygon(context, color, [...outline, [WIDTH, edge]])
}

function crystals(context: Context, x: number): void {
  glow(context, x, WATER - 14, 120, '#8a6cff', 0.5)
  for (const lean of [-2, 2, -1, 1, 0]) {
    const length = 50 - Math.abs(lean) * 13 + scatter(x + lean) * 16
    context.save()
    context.translate(x + lean * 6, WATER + 1)
    context.rotate(lean * 0.3)
    for (const side of [-6, 6]) {
      polygon(context, fade(context, -length, 0, side < 0 ? '#c8b8ff' : '#8f78ee', '#2b2a6e'), [
        [0, 0],
        [side * 0.6, 0],
        [side, 11 - length],
        [0, -length],
      ])
    }
    context.restore()
  }
}
