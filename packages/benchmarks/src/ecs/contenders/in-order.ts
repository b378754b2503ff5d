/** The whole schedule of a library that has none of its own. */
export function inOrder(systems: (() => void)[]): () => void {
  return () => {
    for (let i = 0; i < systems.length; i++) systems[i]()
  }
}
