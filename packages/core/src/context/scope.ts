import { loading, saving } from '../format/codec'
import { type Capture, inSequence, type Source, type StatePart } from '../format/image'
import { sectionKey } from '../format/section-key'
import { Disposers } from './disposers'

/** What waits for one system between its runs: unread events, or changes that it has not seen. */
export interface Inbox {
  /** Plain data, with a length of 0 when nothing is waiting. */
  save(): ArrayLike<unknown>
  /** `undefined` means that the snapshot was made without this inbox. */
  load(data: unknown): () => void
  /** See {@link StatePart.checkpoint}. */
  checkpoint(): () => void
  /** Takes over from its counterpart in a system that is being replaced. */
  inherit(old: this): void
  close(): void
}

/** An inbox that works out, before each run of its system, what has changed since the last one. */
export interface Tracker extends Inbox {
  advance(): void
}

/** Everything that one system's set-up made in one world, so that it is saved with the system and goes with it. */
export class Scope implements StatePart {
  readonly trackers: Tracker[] = []
  readonly disposers = new Disposers()
  /** What to do at the end of a pass that skipped the system. */
  readonly ifSkipped: (() => void)[] = []
  /** The last part of the set-up. */
  readonly afterSetup: (() => void)[] = []
  readonly ifSetupFails: (() => void)[] = []
  private readonly inboxes = new Map<string, Inbox>()

  constructor(
    readonly name: string,
    readonly fixed: boolean,
  ) {}

  /** The label says what it reads, so a save still fits after the set-up is rearranged. */
  addInbox(label: string, inbox: Inbox): void {
    let unique = label
    for (let n = 2; this.inboxes.has(unique); n++) unique = `${label} #${n}`
    this.inboxes.set(unique, inbox)
    this.disposers.add(() => inbox.close())
  }

  addTracker<T extends Tracker>(label: string, tracker: T): T {
    this.trackers.push(tracker)
    this.addInbox(label, tracker)
    return tracker
  }

  inherit(old: Scope): void {
    for (const [label, inbox] of this.inboxes) {
      const counterpart = old.inboxes.get(label)
      if (counterpart) inbox.inherit(counterpart)
    }
  }

  save(out: Capture): void {
    for (const [label, inbox] of this.inboxes) {
      const bytes = saving(`The ${label} in system "${this.name}"`, () => inbox.save())
      out.image.set(sectionKey.inbox(this.name, label), bytes)
    }
  }

  load(input: Source): () => void {
    const commits = [...this.inboxes].map(([label, inbox]) =>
      loading(`The ${label} in system "${this.name}"`, input.take(sectionKey.inbox(this.name, label)), (data) =>
        inbox.load(data),
      ),
    )
    return inSequence(commits)
  }

  checkpoint(): () => void {
    return inSequence(Array.from(this.inboxes.values(), (inbox) => inbox.checkpoint()))
  }
}
