import { SKY } from '../simulation/components'

/** The most pixels that are drawn, since each is touched on every frame. */
const MAX_PIXELS = 1_400_000
/** The part of the sky that the flock keeps to. */
const SHOWN_WIDTH = SKY * 0.8
const SHOWN_HEIGHT = SKY * 0.42

/** Maps the sky to a canvas. On an upright screen it turns the sky, so that the flock fills that too. */
export class Camera {
  scale = 1
  upright = false

  constructor(readonly canvas: HTMLCanvasElement) {}

  /** Gives the canvas as many pixels as its place on the page calls for. */
  fit(): void {
    const { canvas } = this
    const { clientWidth, clientHeight } = canvas
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (clientWidth * clientHeight)))
    const width = Math.max(1, Math.round(clientWidth * density))
    const height = Math.max(1, Math.round(clientHeight * density))
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    this.upright = height > width
    this.scale = Math.min(Math.max(width, height) / SHOWN_WIDTH, Math.min(width, height) / SHOWN_HEIGHT)
  }

  skyPointOf({ offsetX, offsetY }: PointerEvent): { x: number; y: number } {
    const { width, clientWidth, clientHeight } = this.canvas
    const unit = width / clientWidth / this.scale
    const across = SKY / 2 + (offsetX - clientWidth / 2) * unit
    const down = SKY / 2 + (offsetY - clientHeight / 2) * unit
    return this.upright ? { x: down, y: across } : { x: across, y: down }
  }
}
