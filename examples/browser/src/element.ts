export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id)
  if (!found) throw new Error(`index.html has no element with the id "${id}".`)
  return found as T
}

/** Writing the text that is there already would still cost a layout. */
export function show(id: string, text: string | number): void {
  const target = element(id)
  if (target.textContent !== String(text)) target.textContent = String(text)
}
