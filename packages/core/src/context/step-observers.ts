/** How the replay tools follow a world. Unlike the user's hooks, these see the very edges of a step. */
export interface StepObserver {
  beforeStep?(stepMs: number): void
  /** The last chance to change the tick's inputs. */
  gatherInputs?(): void
  /** The inputs are final, and about to be delivered. */
  seeInputs?(stepMs: number): void
  afterSystem?(name: string): void
  afterStep?(): void
  /** `ownPast` tells a rewind from a restore of bytes that could be anything. */
  afterRestore?(ownPast: boolean): void
}

export class StepObservers {
  /** Replaced and never edited, so an observer may come or go during a step. */
  list: readonly StepObserver[] = []

  /** Whether one of them keeps the inputs, which must then be ones that can be saved. */
  get keepInputs(): boolean {
    return this.list.some((observer) => observer.gatherInputs || observer.seeInputs)
  }

  add(observer: StepObserver): () => void {
    this.list = [...this.list, observer]
    return () => {
      this.list = this.list.filter((other) => other !== observer)
    }
  }
}
