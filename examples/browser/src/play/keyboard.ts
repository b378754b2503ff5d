import { element } from '../element'
import type { Action, Presses } from './presses'

const ACTIONS: Record<string, Action | undefined> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  Space: 'flash',
}

/** The keys are the game's, even after a click on a control. A control reached by Tab keeps them until Escape. */
export function connectKeyboard(presses: Presses): void {
  const stage = element('stage')
  let focusedByPointer = false

  addEventListener('pointerdown', () => {
    focusedByPointer = true
  })
  addEventListener('keydown', (event) => {
    if (event.key === 'Tab') focusedByPointer = false
    if (event.key === 'Escape') stage.focus()
    const action = ACTIONS[event.code]
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return
    const onControl = event.target !== stage && event.target !== document.body
    if (onControl && !focusedByPointer) return
    if (onControl) (event.target as HTMLElement).blur()
    event.preventDefault()
    presses.press(event.code, action)
  })
  addEventListener('keyup', (event) => presses.release(event.code))
  // A key that is let go in another window sends no keyup.
  addEventListener('blur', () => presses.releaseAll())
}
