/** Things to tear down, last first. One that throws does not keep the others from going. */
export class Disposers {
  private readonly pending = new Set<() => void>()

  /** Returns the way to take it off the list without calling it. */
  add(dispose: () => void): () => void {
    const entry = () => dispose()
    this.pending.add(entry)
    return () => void this.pending.delete(entry)
  }

  /** Returns what they threw. */
  run(): unknown[] {
    const errors: unknown[] = []
    // One of them may add another, or take one off.
    while (this.pending.size > 0) {
      for (const dispose of [...this.pending].reverse()) {
        try {
          if (this.pending.delete(dispose)) dispose()
        } catch (error) {
          errors.push(error)
        }
      }
    }
    return errors
  }
}
