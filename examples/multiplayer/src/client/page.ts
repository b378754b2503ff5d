export const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T

export function show(id: string, value: string | number): void {
  byId(id).textContent = String(value)
}
