import { system } from '@escapement/core'
import { Night } from '../game/components'
import { HEIGHT, ROOMS, type RoomName, WIDTH } from '../game/map'
import { type Context, contextOf, glow } from './brush'
import { DRAWING } from './drawing'
import { paintGrotto } from './grotto'
import { paintMeadow } from './meadow'

const PAINTERS = { meadow: paintMeadow, grotto: paintGrotto }

function paintDoor(context: Context, room: RoomName): void {
  glow(context, ROOMS[room].doorX, 330, 170, room === 'meadow' ? '#4fd8ff' : '#b6f05a', 0.3)
}

/** Fits the canvas to the page, and covers it with the room, which is painted once for each size. */
export const drawScenery = (context: Context) =>
  system(
    'draw scenery',
    (world) => {
      const { canvas } = context
      const night = world.resource(Night)
      const backdrops = new Map<RoomName, HTMLCanvasElement>()
      const widthOnScreen = () => Math.max(1, Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2)))
      let width = widthOnScreen()
      const observer = new ResizeObserver(() => {
        width = widthOnScreen()
      })
      observer.observe(canvas)

      function fit(target: HTMLCanvasElement): Context {
        target.width = width
        target.height = Math.ceil((width * HEIGHT) / WIDTH)
        const fitted = contextOf(target)
        fitted.scale(target.width / WIDTH, target.height / HEIGHT)
        return fitted
      }

      function backdropOf(room: RoomName): HTMLCanvasElement {
        const known = backdrops.get(room)
        if (known?.width === width) return known
        const backdrop = fit(document.createElement('canvas'))
        PAINTERS[room](backdrop)
        paintDoor(backdrop, room)
        backdrops.set(room, backdrop.canvas)
        return backdrop.canvas
      }

      fit(canvas)
      return {
        run() {
          if (canvas.width !== width) fit(canvas)
          context.drawImage(backdropOf(night.value.room), 0, 0, WIDTH, HEIGHT)
        },
        teardown: () => observer.disconnect(),
      }
    },
    DRAWING,
  )
