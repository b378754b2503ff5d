const POINTER_EVENTS = ['pointerdown', 'mousedown', 'touchstart', 'click', 'dblclick', 'contextmenu', 'wheel']
const TYPED_IN = 'input[type=text], input[type=search], select'

/**
 * Keeps the inspector's input and the game's apart. It listens only on its own root. A click leaves the keys with the
 * game unless it is on something to type in; Tab brings them here, and Escape gives them back. Releases always pass, so
 * that no key or button sticks in the game.
 */
export function containInput(root: ShadowRoot): void {
  const on = <E extends Event>(type: string, listener: (event: E) => void) =>
    root.addEventListener(type, listener as EventListener)
  let cameFrom: HTMLElement | undefined

  function giveBack(): void {
    ;(root.activeElement as HTMLElement | null)?.blur()
    cameFrom?.focus({ preventScroll: true })
  }

  function giveBackUnlessTyping(): void {
    if (root.activeElement && !root.activeElement.matches(TYPED_IN)) giveBack()
  }

  on<FocusEvent>('focusin', ({ relatedTarget }) => {
    if (!root.contains(relatedTarget as Node | null)) cameFrom = (relatedTarget as HTMLElement | null) ?? undefined
  })
  on<KeyboardEvent>('keydown', (event) => {
    event.stopPropagation()
    if (event.key === 'Escape' && !event.defaultPrevented) giveBack()
  })
  on('keypress', (event) => event.stopPropagation())
  for (const type of POINTER_EVENTS) root.addEventListener(type, (event) => event.stopPropagation(), { passive: true })
  // A click from the keyboard has a count of 0. A slider that is dragged by a finger gets no click.
  on<MouseEvent>('click', ({ detail }) => detail > 0 && giveBackUnlessTyping())
  on('touchend', giveBackUnlessTyping)
}
