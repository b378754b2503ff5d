import { useInsertionEffect, useRef } from 'react'

/** Holds the value from the last render that was committed, for callbacks that outlive renders. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value)
  useInsertionEffect(() => {
    latest.current = value
  })
  return latest
}
