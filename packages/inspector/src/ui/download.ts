import type { NamedFile } from '../protocol/calls'

export function download(file: NamedFile | undefined): void {
  if (!file) return
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([file.bytes]))
  link.download = file.name
  link.click()
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000)
}
