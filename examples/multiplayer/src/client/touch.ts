import type { Direction } from '../game/components'
import { byId } from './page'

const DEAD_ZONE_PX = 12
/** sin 22.5°, which cuts the circle into eight equal directions. */
const DIAGONAL = 0.383

/** A finger steers from the middle of the pad, or from where it landed on the table. Returns a function that reads it. */
export function watchTouch(): () => Direction {
  const pad = byId('pad')
  let direction = { x: 0, y: 0 }
  let held: { pointerId: number; x: number; y: number } | undefined

  function point(x: number, y: number): void {
    const distance = Math.hypot(x, y)
    const axis = (part: number) =>
      distance > DEAD_ZONE_PX && Math.abs(part) > DIAGONAL * distance ? Math.sign(part) : 0
    direction = { x: axis(x), y: axis(y) }
    const reach = 40 / (Math.hypot(direction.x, direction.y) || 1)
    byId('knob').style.translate = `${direction.x * reach}px ${direction.y * reach}px`
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    if (held?.pointerId === pointerId) point(clientX - held.x, clientY - held.y)
  }

  for (const surface of [pad, byId('table')]) {
    surface.onpointerdown = (event) => {
      const { x, y, width, height } = pad.getBoundingClientRect()
      const origin = surface === pad ? { x: x + width / 2, y: y + height / 2 } : { x: event.clientX, y: event.clientY }
      held = { pointerId: event.pointerId, ...origin }
      surface.setPointerCapture(event.pointerId)
      move(event)
    }
    surface.onpointermove = move
    surface.onpointerup = surface.onpointercancel = ({ pointerId }) => {
      if (held?.pointerId !== pointerId) return
      held = undefined
      point(0, 0)
    }
  }
  return () => direction
}
