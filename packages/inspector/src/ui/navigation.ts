import { createContext } from 'preact'
import { useContext } from 'preact/hooks'

/** How one tab leads to another. */
export interface Navigation {
  showEntity(entity: number): void
  /** Opens the trace of a tick, at a system and with a filter on its changes. */
  showTrace(tick: number, system?: string, filter?: string): void
}

export const NavigationContext = /* @__PURE__ */ createContext<Navigation>(undefined as never)
export const useNavigation = (): Navigation => useContext(NavigationContext)
