import type { Row } from '../check'
import type { Contender, Trial } from '../contender'

/** A power of two, so that positions are exact in 32 and in 64 bits and results can be compared for equality. */
export const DT = 1 / 64
export const STEP_MS = DT * 1000

/** A case at one size, with its data made. */
export interface Workload {
  /** Builds the worlds, or gives `undefined` if the contender sits this case out. */
  start(contender: Contender): Promise<Trial[] | undefined>
  /** What the worlds must hold between them after `ticks`, worked out without any ECS. */
  expected(ticks: number): Row[]
}

/** A workload of one world for each plan. */
export function workload<Plan>(
  method: (contender: Contender) => ((plan: Plan) => Trial | Promise<Trial>) | undefined,
  plans: Plan[],
  expected: (plan: Plan, ticks: number) => Row[],
): Workload {
  return {
    async start(contender) {
      const start = method(contender)
      if (!start) return undefined
      const trials: Trial[] = []
      for (const plan of plans) trials.push(await start(plan))
      return trials
    },
    expected: (ticks) => plans.flatMap((plan) => expected(plan, ticks)),
  }
}
