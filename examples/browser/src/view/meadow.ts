import { HEIGHT, WIDTH } from '../game/map'
import { type Context, disc, fade, glow, polygon, scatter } from './brush'

export function paintMeadow(context: Context): void {
  context.fillStyle = fade(context, 0, 520, '#080d28', '#131c4a', '#2c2f68', '#6a4a7c')
  context.fillRect(0, 0, WIDTH, HEIGHT)
  for (let star = 0; star < 160; star++) {
    disc(context, scatter(star) * WIDTH, scatter(star + 500) ** 2 * 400, 0.3 + scatter(star + 900) * 0.7, '#c9d4ff80')
  }
  glow(context, 730, 140, 280, '#7f8fe0', 0.5)
  disc(context, 730, 140, 36, '#e9ecfb')
  disc(context, 718, 130, 8, '#d6dbf2')
  disc(context, 742, 153, 6, '#d6dbf2')
  disc(context, 745, 127, 3.5, '#d6dbf2')

  hill(context, 420, 52, '#333468', '#45407a', 0)
  hill(context, 495, 30, '#20264f', '#2b2f5e', 30)
  hill(context, 570, 26, '#121b39', '#182445', 58)
  hill(context, 660, 10, '#070d1d', '#050914', 0)
  grass(context)
}

function hill(context: Context, level: number, swell: number, top: string, foot: string, treeHeight: number): void {
  const ridge = (x: number) => level + swell * (Math.sin(x / 170 + level) + 0.35 * Math.sin(x / 61 + 2 * level))
  const outline = Array.from({ length: WIDTH / 4 + 1 }, (_, i): [number, number] => [i * 4, ridge(i * 4)])
  polygon(context, fade(context, level + swell, level + 130, top, foot), [...outline, [WIDTH, HEIGHT], [0, HEIGHT]])
  for (let tree = 0; treeHeight > 0 && tree < 70; tree++) {
    const x = scatter(tree + level) * WIDTH
    if (Math.sin(x / 85 + level) > 0.1) fir(context, x, ridge(x) + 5, treeHeight * (0.6 + scatter(tree)), top)
  }
}

function fir(context: Context, x: number, y: number, height: number, color: string): void {
  for (let tier = 0; tier < 4; tier++) {
    const base = y - height * tier * 0.2
    const half = height * (0.24 - tier * 0.045)
    polygon(context, color, [
      [x - half, base],
      [x, base - height * 0.42],
      [x + half, base],
    ])
  }
}

function grass(context: Context): void {
  context.fillStyle = '#070d1d'
  for (let blade = 0; blade < 520; blade++) {
    const x = scatter(blade + 7) * WIDTH
    const tip = 652 - scatter(blade + 70) ** 3 * 44
    context.beginPath()
    context.moveTo(x - 2, 678)
    context.quadraticCurveTo(x - 1, tip + 14, x + (scatter(blade + 700) - 0.4) * 28, tip)
    context.quadraticCurveTo(x + 1, tip + 16, x + 2, 678)
    context.fill()
  }
}
