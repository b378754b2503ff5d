/** @jsxImportSource preact */

const TABS = ['Entities', 'Resources', 'Systems', 'Time', 'Files'] as const
export type TabName = (typeof TABS)[number]

export function TabList({ tab, onChange }: { tab: TabName; onChange(tab: TabName): void }) {
  function onKeyDown(event: KeyboardEvent) {
    const at = TABS.indexOf(tab)
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    const index = (to + TABS.length) % TABS.length
    onChange(TABS[index])
    ;((event.currentTarget as HTMLElement).children[index] as HTMLElement).focus()
  }
  return (
    <div role="tablist" aria-label="Inspector" onKeyDown={onKeyDown}>
      {TABS.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === tab}
          tabIndex={name === tab ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </div>
  )
}
