import type { Saved } from '../format/image'
import type { SavedInput } from '../format/sections'

/** An input waiting for its tick. It stays as bytes while this world does not know its event. */
export type Input = { name: string; payload: unknown } | SavedInput

/** How the replay tools follow a world. Unlike the user's hooks, these see the very edges of a step. */
export interface StepObserver {
  /** A throw here refuses the step. */
  beforeStep?(stepMs: number): void
  /** Gives the tick's inputs, in place of those that wait. The step may yet fail before they are delivered. */
  supplyInputs?(waiting: readonly Input[]): readonly Input[]
  /** The inputs are being delivered. It must not throw. */
  inputsDelivered?(inputs: readonly SavedInput[], stepMs: number): void
  /** An input, or an event of a system, is going to its readers. It must not throw. */
  published?(name: string, payload: unknown): void
  afterSystem?(name: string): void
  afterStep?(): void
  /** The step began and threw, and its tick was not counted. It must not throw. */
  stepFailed?(stepMs: number): void
  /** `ownPast` tells a rewind from a restore of bytes that could be anything. It must not throw. */
  afterRestore?(ownPast: boolean, saved: Saved): void
}

export class StepObservers {
  /** Replaced and never edited, so an observer may come or go during a step. */
  list: readonly StepObserver[] = []

  /** Whether one of them keeps the inputs, which must then be ones that can be saved. */
  get keepInputs(): boolean {
    return this.list.some((observer) => observer.supplyInputs || observer.inputsDelivered)
  }

  add(observer: StepObserver): () => void {
    this.list = [...this.list, observer]
    return () => {
      this.list = this.list.filter((other) => other !== observer)
    }
  }
}
