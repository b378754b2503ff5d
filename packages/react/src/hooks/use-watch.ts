import { useSyncExternalStore } from 'react'
import type { Watch } from '../watch/watch'

/** A server renders the world as it is, and a page hydrates from its own. */
export function useWatch<T>({ subscribe, getSnapshot }: Pick<Watch<T>, 'subscribe' | 'getSnapshot'>): T {
  return useSyncExternalStore(subscribe, getSnapshot, getSnapshot)
}
