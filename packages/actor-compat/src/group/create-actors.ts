import { type SystemContext, system, type World } from '@escapement/core'
import { InFrozenRoom, IsActor } from '../actor/tags'
import { Bindings } from '../binding/bindings'
import { fail } from '../errors/actor-error'
import { checkArgument } from '../errors/check'
import { HookCaller } from '../hooks/hook-caller'
import { Lifecycle } from '../lifecycle/lifecycle'
import { MemberIndex } from '../members/member-index'
import { Rooms } from '../rooms/rooms'
import { groupState } from '../state/group-state'
import { Kinds } from '../state/kinds'
import { StateGuard } from '../state/state-guard'
import type { Actors } from './actors'
import { createGroup } from './group'
import { type ActorsOptions, checkGroupOptions } from './options'

/**
 * Lets a world run objects with `update()`. It adds two systems: one updates the actors on each tick, in the order that
 * they were added, and one draws them on each frame. A world can have several groups, each with its own `name`.
 *
 * @typeParam T - the type of the game's objects
 *
 * @example
 * ```ts
 * const world = createWorld()
 * const actors = createActors(world)
 * actors.add({ x: 0, update(dtMs: number) { this.x += 0.1 * dtMs } })
 * createLoop(world, { driver: animationFrameDriver(), hz: 60 }).start()
 * ```
 */
export function createActors<T extends object = object>(world: World, options?: ActorsOptions<NoInfer<T>>): Actors<T>
export function createActors(world: World, options: ActorsOptions = {}): Actors {
  checkArgument(typeof world?.addState === 'function', 'The world', 'the result of createWorld()', world)
  checkGroupOptions(options)
  const { name = 'actors', unit, components = [], transient = false } = options
  const kinds = new Kinds(options.kinds ?? {})
  const caller = new HookCaller(world, options)
  const members = new MemberIndex(world)
  const bindings = new Bindings(world, components)
  const lifecycle = new Lifecycle(world, members, caller, bindings)
  const rooms = new Rooms(world, lifecycle, caller, options.rooms ?? ['main'])
  const guard = new StateGuard()

  const update = ({ dt, dtMs }: SystemContext) => rooms.pass('update', unit === 'seconds' ? dt : dtMs)
  const draw = ({ alpha }: SystemContext) => rooms.pass('draw', alpha)
  const updateSystem = system(`${name}.update`, () => update, options.update)
  const drawSystem = system(`${name}.draw`, () => draw, { ...options.draw, stage: options.draw?.stage ?? 'render' })
  if (world.hasSystem(updateSystem) || world.hasSystem(drawSystem)) {
    fail('duplicate-name', `This world has a group of actors named "${name}" already. Give this one another name.`)
  }

  // The world may refuse any of these, as for an impossible order, and must then be left as it was.
  const undo: (() => void)[] = []
  try {
    // Known from now on, so that a snapshot that holds the tag restores into a world that never froze a room.
    world.columns(InFrozenRoom)
    undo.push(world.onRemove(IsActor, (entity) => lifecycle.onUntagged(entity)))
    for (const component of components) {
      undo.push(world.onRemove(component, (entity) => bindings.unbind(members.ofEntity(entity), component)))
    }
    undo.push(world.addState(name, groupState({ world, kinds, caller, members, bindings, lifecycle, rooms }, guard)))
    for (const added of [updateSystem, drawSystem]) {
      world.addSystem(added)
      undo.push(() => world.removeSystem(added))
    }
  } catch (error) {
    for (const step of undo) step()
    throw error
  }
  return createGroup({ kinds, caller, members, bindings, lifecycle, rooms, guard, transient, updateSystem, drawSystem })
}
