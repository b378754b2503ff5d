import type { Hooked } from '../actor/actor'
import { fail } from '../errors/actor-error'
import { checkArgument, checkKeys, isRecord } from '../errors/check'
import { listNames, show } from '../errors/wording'

/**
 * How a restore makes an actor that this world does not have: a class whose constructor needs no arguments, or a
 * `create` function. The new object only has to be ready for its `load`; `init` does not run.
 *
 * @example
 * ```ts
 * const kinds = {
 *   rock: Rock,
 *   ship: { class: Ship, create: () => new Ship(keyboard) },
 *   spark: { create: makeSpark }, // a literal: actors.add(makeSpark(), { kind: 'spark' })
 * }
 * ```
 */
export type ActorKind<T extends object = object> =
  | (new () => T)
  | {
      /** Direct instances of this class are of this kind, without `add` being told. */
      class?: abstract new (
        ...args: never[]
      ) => T
      /** Makes one, given what its `save` gave. It must not change the world. */
      create(data: unknown): T
    }

/** Kinds go by the names that the game gives them, never by a class's own, which a minifier changes. */
export class Kinds {
  private readonly makers = new Map<string, (data: unknown) => object>()
  private readonly byPrototype = new Map<unknown, string>()

  constructor(kinds: Readonly<Record<string, ActorKind>>) {
    checkArgument(isRecord(kinds), 'kinds', 'an object', kinds)
    for (const [name, kind] of Object.entries(kinds)) {
      if (typeof kind !== 'function') {
        checkKeys(`kinds.${name}`, kind, ['class', 'create'])
        checkArgument(typeof kind.create === 'function', `kinds.${name}.create`, 'a function', kind.create)
      }
      this.makers.set(name, (data) => (typeof kind === 'function' ? new kind() : kind.create(data)))
      const Class = typeof kind === 'function' ? kind : kind.class
      if (Class === undefined) continue
      checkArgument(Class?.prototype !== undefined, `kinds.${name}`, 'a class, or { class, create }', Class)
      const twin = this.byPrototype.get(Class.prototype)
      if (twin !== undefined) fail('invalid-argument', `Kinds "${twin}" and "${name}" have the same class. Keep one.`)
      this.byPrototype.set(Class.prototype, name)
    }
  }

  of(actor: object, named: string | undefined): string | undefined {
    if (named === undefined) return this.byPrototype.get(Object.getPrototypeOf(actor))
    this.maker(named)
    return named
  }

  make(kind: string, data: unknown): Hooked {
    const actor = this.maker(kind)(data)
    checkArgument(Object(actor) === actor, `What kinds.${kind}.create returns`, 'an object', actor)
    return actor as Hooked
  }

  private maker(kind: string): (data: unknown) => object {
    return (
      this.makers.get(kind) ??
      fail(
        'unknown-kind',
        `This group has no kind of actor named ${show(kind)}; it has ${listNames(this.makers.keys())}. List it in createActors(world, { kinds }).`,
      )
    )
  }
}
