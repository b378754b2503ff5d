import type { Direction } from '../game/components'

const LEFT = ['ArrowLeft', 'KeyA']
const RIGHT = ['ArrowRight', 'KeyD']
const UP = ['ArrowUp', 'KeyW']
const DOWN = ['ArrowDown', 'KeyS']
const KEYS = [...LEFT, ...RIGHT, ...UP, ...DOWN]

/** Returns a function to call once a tick. A tap that falls between two ticks still counts for one. */
export function watchKeyboard(): () => Direction {
  const held = new Set<string>()
  const tapped = new Set<string>()
  addEventListener('keydown', (event) => {
    if (!KEYS.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return
    // A focused slider keeps its arrow keys.
    if (event.target instanceof HTMLInputElement && event.code.startsWith('Arrow')) return
    event.preventDefault()
    held.add(event.code)
    tapped.add(event.code)
  })
  addEventListener('keyup', ({ code }) => held.delete(code))
  addEventListener('blur', () => held.clear())

  const pressed = (codes: string[]) => Number(codes.some((code) => held.has(code) || tapped.has(code)))
  return () => {
    const direction = { x: pressed(RIGHT) - pressed(LEFT), y: pressed(DOWN) - pressed(UP) }
    tapped.clear()
    return direction
  }
}
