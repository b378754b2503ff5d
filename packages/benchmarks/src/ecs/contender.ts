import type { FlockPlan } from './cases/flock'
import type { GamePlan } from './cases/game'
import type { HeavyPlan } from './cases/heavy'
import type { IterationPlan } from './cases/iteration'
import type { MovementPlan } from './cases/movement'
import type { NeedlePlan } from './cases/needle'
import type { Row } from './check'

/** One world of one library, set up for one case. */
export interface Trial {
  /** Runs every system once. Only becsy returns a promise. */
  tick(): void | Promise<void>
  /** What the world holds now, in the form that the case describes, in any order. */
  read(): Row[]
  /** Needed only by a library that limits how many worlds exist at once. */
  dispose?(): void
}

type Start<Plan> = (plan: Plan) => Trial | Promise<Trial>

/** One library in one idiom. It sits out the cases whose method it lacks. */
export interface Contender {
  /** Runs a dozen other systems first, so that code shared between systems has seen what it would in a real game. */
  crowd?(): void
  iteration?: Start<IterationPlan>
  cycle?: Start<number>
  addRemove?: Start<number>
  movement?: Start<MovementPlan>
  heavy?: Start<HeavyPlan>
  flock?: Start<FlockPlan>
  game?: Start<GamePlan>
  needle?: Start<NeedlePlan>
}
