import type { Entity, Query } from '@escapement/core'
import { stableCopy } from './stable-copy'
import type { Source } from './watch'

/** The entities that match a query. They are compared only when the query says that they may differ. */
export class QuerySource implements Source<readonly Entity[]> {
  private listed: readonly Entity[] | undefined = undefined
  private entities: readonly Entity[] | undefined = undefined

  constructor(private readonly query: Query) {}

  read(): readonly Entity[] {
    const listed = this.query.toArray()
    if (listed !== this.listed) {
      this.listed = listed
      this.entities = stableCopy(listed, this.entities) as readonly Entity[]
    }
    return this.entities as readonly Entity[]
  }
}
