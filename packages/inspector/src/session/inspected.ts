import type { World } from '@escapement/core'
import { reflect } from '@escapement/core/replay'
import type { Loop } from '@escapement/scheduler'
import type { CallName } from '../protocol/calls'
import { openSession } from './session'

/** A world that can be asked. It carries nothing of the inspector until the first call, or after `release`. */
export class Inspected {
  private session: ReturnType<typeof openSession> | undefined

  constructor(
    private readonly world: World,
    private readonly loop: Loop | undefined,
  ) {
    // Refuses what is no world.
    reflect(world)
    if (loop !== undefined && (typeof loop?.pause !== 'function' || typeof loop.stats !== 'function'))
      throw new TypeError('The option "loop" must be the result of createLoop().')
  }

  call(name: string, args: readonly unknown[]): unknown {
    this.session ??= openSession(this.world, this.loop)
    const { calls } = this.session
    if (!Object.hasOwn(calls, name)) throw new Error(`The inspector has no call "${name}".`)
    return (calls[name as CallName] as (...args: unknown[]) => unknown)(...args)
  }

  release(): void {
    const { session } = this
    this.session = undefined
    session?.close()
  }
}

export function checkOptionNames(owner: string, options: object, names: readonly string[]): void {
  if (typeof options !== 'object' || !options) throw new TypeError(`The options of ${owner} must be an object.`)
  const unknown = Object.keys(options).find((name) => !names.includes(name))
  if (unknown) throw new TypeError(`${owner} has no option "${unknown}". Its options are ${names.join(', ')}.`)
}
