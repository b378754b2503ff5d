/** @jsxImportSource preact */

const PATHS = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  next: 'M4 4l5.5 4L4 12zM12 3.5v9',
  previous: 'M12 4L6.5 8 12 12zM4 3.5v9',
  close: 'M4 4l8 8M12 4l-8 8',
  right: 'M6 4l4 4-4 4',
  left: 'M10 4L6 8l4 4',
  down: 'M4 6l4 4 4-4',
  search: 'M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5l3 3',
  history: 'M2.5 8a5.5 5.5 0 101.7-4L2.5 5.5m0-3v3h3M8 5v3l2 1.5',
  tree: 'M3 3h10M4 3v10h2m-2-5h2M9 8h4M9 13h4',
  side: 'M2.5 3h11v10h-11zM6.5 3v10',
  remove: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
}
type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}

interface IconButtonProps {
  name: IconName
  label: string
  onClick(event: MouseEvent): void
  disabled?: boolean
  pressed?: boolean
}

/** Not truly disabled, since a button that is would drop the keyboard's focus. */
export function IconButton({ name, label, onClick, disabled, pressed }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={name} />
    </button>
  )
}
