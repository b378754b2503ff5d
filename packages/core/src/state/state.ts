import { fail } from '../errors/core-error'
import { Capture, type Image, type Saved, Source, type StatePart } from '../format/image'
import { parseKey } from '../format/section-key'

/** Saves and restores all parts of a world together. */
export class State {
  constructor(private readonly parts: readonly StatePart[]) {}

  capture(spare?: Image): Saved {
    const out = new Capture(spare)
    for (const part of this.parts) part.save(out)
    return { image: out.image, held: out.held }
  }

  /** Throws if any part objects. Nothing changes until the result is called. */
  prepare(saved: Saved, trusted: boolean): () => void {
    const input = new Source(saved, trusted)
    const commits = this.parts.map((part) => part.load(input))
    // In the world's own past, what nobody claims belonged to a system or state that has been removed since.
    if (!trusted) for (const key of input.rest.keys()) refuseUnclaimed(key)
    return () => {
      for (const commit of commits) commit()
    }
  }
}

function refuseUnclaimed(key: string): never {
  const { kind, name, member, type } = parseKey(key)
  const remedies: Record<string, string> = {
    component: `component "${name}", which this world does not have or does not save. List it in createWorld({ components })`,
    field: `${name}.${member} as ${type}, and this world saves no such field of that type. Declare it as it was`,
    resource: `resource "${name}", which this world does not have or does not save. List it in createWorld({ resources })`,
    inbox: `unread events or changes (${member}) for system "${name}", and nothing here reads them. Add the system first`,
    state: `custom state "${name}", which this world does not have. Add it first`,
  }
  if (!Object.hasOwn(remedies, kind))
    fail('corrupt-data', `The snapshot has a section of the unknown kind "${kind.slice(0, 80)}".`)
  fail('snapshot-mismatch', `The snapshot holds ${remedies[kind]}, or convert the snapshot with migrateSnapshot.`)
}
