type Parameter = 'room' | 'delay'

export const readAddress = (name: Parameter) => new URLSearchParams(location.search).get(name) || undefined

/** Changes the address in place, so that it can be reloaded or sent to a friend. */
export function writeAddress(name: Parameter, value: string | undefined): void {
  const url = new URL(location.href)
  if (value === undefined) url.searchParams.delete(name)
  else url.searchParams.set(name, value)
  history.replaceState(null, '', url)
}
