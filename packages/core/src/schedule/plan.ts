import type { System } from '../api/system'
import { labelsOf, orderOf, SIDES, type Side } from './labels'
import { orderSystems, stageRank } from './order'
import { Place } from './places'

/** The systems that bear a label, and those that ask to run before it, and after it. */
type Label = Record<Side | 'bearers', Node[]>

interface Node {
  readonly system: System
  /** The labels that it bears, and those that it asks to run before, and after. */
  readonly labels: Record<keyof Label, Label[]>
  /** Ahead of that of each system that must run later. */
  readonly place: Place
}

const ROLES = ['bearers', ...SIDES] as const

/** The systems that a world will have once its waiting changes are made. Adding one costs what its own order involves. */
export class Plan {
  readonly systems = new Map<string, System>()
  private readonly nodes = new Map<string, Node>()
  private readonly labels = new Map<string, Label>()
  private readonly head = new Place()

  /** Refuses an impossible order, and then stays as it was. */
  add(system: System): void {
    const old = this.systems.get(system.name)
    try {
      // Sorting all systems is slow, but it has the words for what is wrong.
      if (!this.set(system.name, system)) orderSystems(this.systems)
    } catch (error) {
      this.set(system.name, old)
      throw error
    }
  }

  /** Refuses nothing, but tells whether the order is possible. */
  set(name: string, system: System | undefined): boolean {
    const old = this.nodes.get(name)
    old?.place.remove()
    if (old)
      for (const role of ROLES) for (const label of old.labels[role]) label[role].splice(label[role].indexOf(old), 1)
    if (!system) {
      this.systems.delete(name)
      this.nodes.delete(name)
      return true
    }
    const [bearers, before, after] = [labelsOf(system), ...SIDES.map((side) => orderOf(system, side))].map((keys) =>
      keys.map((key) => this.label(key)),
    )
    const node = { system, labels: { bearers, before, after }, place: new Place() }
    for (const role of ROLES) for (const label of node.labels[role]) label[role].push(node)
    this.systems.set(name, system)
    this.nodes.set(name, node)
    return this.findPlace(node)
  }

  private label(key: string): Label {
    const label = this.labels.get(key) ?? { bearers: [], before: [], after: [] }
    this.labels.set(key, label)
    return label
  }

  private findPlace(node: Node): boolean {
    const { head } = this
    const stage = stageRank(node.system)
    let [low, high] = [head, Number.POSITIVE_INFINITY]
    // It has a place even if the order is impossible, since another change may mend that.
    node.place.putAfter(head.previous)
    for (const earlier of neighbours(node, 'after')) {
      if (earlier === node || stageRank(earlier.system) > stage) return false
      if (earlier.place.rank > low.rank) low = earlier.place
    }
    for (const later of neighbours(node, 'before')) {
      if (stageRank(later.system) < stage) return false
      high = Math.min(high, later.place.rank)
    }
    if (low.rank >= high) return this.makeRoom(node)
    // The end, where that is allowed, leaves the most room for the next.
    if (high < node.place.rank) {
      node.place.remove()
      node.place.putAfter(low)
    }
    return true
  }

  /** Searches both ways in turn. Either search would find a cycle, so the shorter one settles it, and what it found moves out. */
  private makeRoom(node: Node): boolean {
    const found = SIDES.map(() => new Set([node]))
    const unsearched = found.map((nodes) => nodes.values())
    for (let turn = 0; ; turn ^= 1) {
      const { done, value } = unsearched[turn].next()
      if (done) {
        const sign = SIDES[turn] === 'before' ? 1 : -1
        const [, ...others] = found[turn]
        for (const { place } of [node, ...others.sort((a, b) => sign * (a.place.rank - b.place.rank))]) {
          place.remove()
          place.putAfter(sign > 0 ? this.head.previous : this.head)
        }
        return true
      }
      for (const other of neighbours(value, SIDES[turn])) {
        if (other === node) return false
        found[turn].add(other)
      }
    }
  }
}

/** The systems that this one must run directly before, or after. */
function neighbours({ labels }: Node, side: Side): Node[] {
  const nodes: Node[] = []
  for (const { bearers } of side === 'before' ? labels.before : labels.after)
    for (const node of bearers) nodes.push(node)
  for (const label of labels.bearers)
    for (const node of side === 'before' ? label.after : label.before) nodes.push(node)
  return nodes
}
