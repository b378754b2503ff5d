export const STEP_MS = 16

export interface Mover {
  x: number
  y: number
  vx: number
  vy: number
  update(dtMs: number): void
}

// Each class is compiled from its own text, as a game's are. Classes made by one factory would share type feedback.
function defineClass(id: number): new () => Mover {
  return new Function(`return class Mover${id} {
    constructor() { this.kind${id} = ${id}; this.x = 0.5; this.y = 0.5; this.vx = 0.25; this.vy = -0.25 }
    update(dtMs) { this.x += this.vx * dtMs; this.y += this.vy * dtMs }
  }`)()
}

/** Movers of several classes, taking turns. */
export function makeCast(count: number, classes: number): Mover[] {
  const all = Array.from({ length: classes }, (_, id) => defineClass(id))
  return Array.from({ length: count }, (_, i) => new all[i % classes]())
}

/** Every sum here is exact, so a contender that skipped or repeated an update cannot pass. */
export function checkMoved(xs: Iterable<number>, ticks: number): void {
  const expected = 0.5 + 0.25 * STEP_MS * ticks
  for (const x of xs) if (x !== expected) throw new Error(`After ${ticks} ticks a mover is at ${x}, not ${expected}.`)
}

export type Updated = Pick<Mover, 'x' | 'update'>

export const xsOf = (cast: readonly Updated[]) => cast.map(({ x }) => x)

export function loopOver(cast: readonly Updated[]): () => void {
  const loop = (dtMs: number) => {
    for (let i = 0; i < cast.length; i++) cast[i].update(dtMs)
  }
  return () => loop(STEP_MS)
}
