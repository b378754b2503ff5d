export type Context = CanvasRenderingContext2D

export const TURN = 2 * Math.PI

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext('2d')
  if (!context) throw new Error('This browser has no 2D canvas.')
  return context
}

export function disc(context: Context, x: number, y: number, radius: number, color: string): void {
  context.fillStyle = color
  context.beginPath()
  context.arc(x, y, radius, 0, TURN)
  context.fill()
}

/** Adds light that fades with distance. `color` is `#rrggbb`. */
export function glow(context: Context, x: number, y: number, radius: number, color: string, strength: number): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius)
  gradient.addColorStop(0, color)
  gradient.addColorStop(0.15, `${color}90`)
  gradient.addColorStop(0.45, `${color}28`)
  gradient.addColorStop(1, `${color}00`)
  context.save()
  context.globalCompositeOperation = 'lighter'
  context.globalAlpha = strength
  context.fillStyle = gradient
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius)
  context.restore()
}

/** A gradient from `top` to `bottom`, with the colours evenly spread. */
export function fade(context: Context, top: number, bottom: number, ...colors: string[]): CanvasGradient {
  const gradient = context.createLinearGradient(0, top, 0, bottom)
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color)
  return gradient
}

export function polygon(context: Context, fill: string | CanvasGradient, points: [number, number][]): void {
  context.fillStyle = fill
  context.beginPath()
  for (const [x, y] of points) context.lineTo(x, y)
  context.fill()
}

/** A number from 0 to 1 that looks random and depends only on `n`, so scenery is the same each time it is painted. */
export function scatter(n: number): number {
  const value = Math.sin(n * 127.1 + 311.7) * 43_758.5453
  return value - Math.floor(value)
}

/** A circle around the origin, or `angle` of one, clockwise from the top. */
export function ring(context: Context, radius: number, color: string, opacity: number, angle = TURN): void {
  context.save()
  context.globalAlpha = opacity
  context.strokeStyle = color
  context.lineWidth = 2
  context.beginPath()
  context.arc(0, 0, radius, -TURN / 4, angle - TURN / 4)
  context.stroke()
  context.restore()
}
