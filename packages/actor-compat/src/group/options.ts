import type { AnyComponent, SystemOptions } from '@escapement/core'
import { HOOKS, type HookName, type TimeUnit } from '../actor/actor'
import type { ActorError } from '../errors/actor-error'
import { checkArgument, checkCallback, checkKeys, checkTransient, checkUnit, isName, isRecord } from '../errors/check'
import type { HookArguments } from '../hooks/hook-arguments'
import type { ActorKind } from '../state/kinds'

/** The settings of {@link createActors}. */
export interface ActorsOptions<T extends object = object> {
  /**
   * Tells groups in one world apart. The group's systems are `<name>.update` and `<name>.draw`.
   *
   * @defaultValue `'actors'`
   */
  name?: string
  /**
   * The unit of the time that `update` is given.
   *
   * @defaultValue `'ms'`
   */
  unit?: TimeUnit
  /**
   * Where updates go in the schedule. `{ stage: 'preRender' }` updates once a frame, by the frame's length.
   *
   * @defaultValue `{ stage: 'update' }`: once a tick
   */
  update?: SystemOptions
  /**
   * Where drawing goes in the schedule: in `preRender` or `render`.
   *
   * @defaultValue `{ stage: 'render' }`
   */
  draw?: SystemOptions
  /** The game's own names for hooks, as in `{ update: 'tick', draw: 'render' }`. `false` turns a hook off. */
  hooks?: Partial<Record<HookName, string | false>>
  /**
   * The only hooks to call, by their default names. `['update']` suits objects whose `init` or `destroy` the game or
   * its library calls itself. List `'save'` and `'load'` too, for snapshots.
   *
   * @defaultValue every hook
   */
  only?: readonly HookName[]
  /** The game's own arguments for hooks. */
  args?: HookArguments
  /**
   * The rooms to start with. The first is active and awake, and the rest are frozen.
   *
   * @defaultValue `['main']`
   */
  rooms?: readonly string[]
  /** The components that {@link Actors.sync} and {@link Actors.bind} may be given. */
  components?: readonly AnyComponent[]
  /** How to make each kind of actor, by a name that snapshots keep. A restore into another world needs it. */
  kinds?: Readonly<Record<string, ActorKind<T>>>
  /**
   * Marks every actor of the group as transient. See {@link Actor.transient}.
   *
   * @defaultValue false
   */
  transient?: boolean
  /**
   * Hears of a hook that threw (`save` and `load` aside), an async hook that was rejected, and a sync that failed. When
   * it returns, the game goes on; call `actors.remove(actor)` to drop the culprit, or throw to stop. Without it the
   * error is thrown.
   */
  onError?: (error: ActorError, actor: T) => void
}

const KEYS = [
  'name',
  'unit',
  'update',
  'draw',
  'hooks',
  'only',
  'args',
  'rooms',
  'components',
  'kinds',
  'transient',
  'onError',
]

export function checkGroupOptions(options: ActorsOptions): void {
  checkKeys('The options of createActors', options, KEYS)
  const { name = 'actors', update = {}, draw = {}, hooks = {}, args = {}, rooms = ['main'], components = [] } = options
  checkArgument(isName(name), 'name', 'a non-empty string', name)
  checkUnit(options.unit)
  checkTransient(options.transient)
  checkCallback('onError', options.onError)

  checkArgument(isRecord(update as unknown), 'update', 'the options of a system', update)
  checkArgument(isRecord(draw as unknown), 'draw', 'the options of a system', draw)
  checkArgument(update.stage !== 'beginFrame', 'update.stage', 'a stage in which time passes', update.stage)
  const { stage = 'render' } = draw
  checkArgument(stage === 'render' || stage === 'preRender', 'draw.stage', '"preRender" or "render"', stage)

  checkKeys('hooks', hooks, HOOKS)
  for (const [hook, key] of Object.entries(hooks)) {
    checkArgument(key === undefined || key === false || isName(key), `hooks.${hook}`, 'a method name or false', key)
  }
  const { only = HOOKS } = options
  checkArgument(Array.isArray(only), 'only', 'a list such as ["update"]', only)
  for (const hook of only) {
    checkArgument(HOOKS.includes(hook), 'Each of only', `a hook's default name (${HOOKS.join(', ')})`, hook)
  }
  checkKeys('args', args, ['init', 'update', 'draw', 'roomEnter', 'roomExit', 'destroy'])
  for (const [hook, make] of Object.entries(args)) checkCallback(`args.${hook}`, make)

  const distinct = Array.isArray(rooms) && rooms.length > 0 && new Set(rooms).size === rooms.length
  checkArgument(distinct && rooms.every(isName), 'rooms', 'a list of one or more different names', rooms)
  checkArgument(Array.isArray(components), 'components', 'a list', components)
  for (const component of components) {
    checkArgument(isRecord(component?.schema), 'Each of components', 'the result of component()', component)
  }
}
