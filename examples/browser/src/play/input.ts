import type { World } from '@escapement/core'
import { Flash, Steer } from '../game/inputs'

const LEFT = ['ArrowLeft', 'KeyA']
const RIGHT = ['ArrowRight', 'KeyD']
const UP = ['ArrowUp', 'KeyW']
const DOWN = ['ArrowDown', 'KeyS']
const KEYS = [...LEFT, ...RIGHT, ...UP, ...DOWN, 'Space']

/** Turns keys into inputs. The game never reads the keyboard itself, so a recording holds all that it knew. */
export function connectKeyboard(world: World): void {
  const held = new Set<string>()
  /** Pressed since the last tick. A tap that falls between two ticks still counts for one. */
  const tapped = new Set<string>()
  const down = (codes: string[]) => Number(codes.some((code) => held.has(code) || tapped.has(code)))
  let sent: { x: number; y: number } | undefined

  addEventListener('keydown', (event) => {
    // A control that has the focus keeps its keys, and so do the browser's shortcuts.
    if (!KEYS.includes(event.code) || event.target !== document.body) return
    if (event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    held.add(event.code)
    if (!event.repeat) tapped.add(event.code)
  })
  addEventListener('keyup', (event) => held.delete(event.code))
  // A key that is let go in another window sends no keyup.
  addEventListener('blur', () => held.clear())

  world.onTickStart(() => {
    const heading = { x: down(RIGHT) - down(LEFT), y: down(DOWN) - down(UP) }
    if (heading.x !== sent?.x || heading.y !== sent.y) world.emit(Steer, heading)
    if (tapped.has('Space')) world.emit(Flash)
    sent = heading
    tapped.clear()
  })
  // A rewind brings back the heading of that moment, when other keys were down.
  world.onRestore(() => {
    sent = undefined
  })
}
