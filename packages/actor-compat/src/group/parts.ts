import type { World } from '@escapement/core'
import { Bindings } from '../binding/bindings'
import { Caller } from '../hooks/caller'
import { Rooms } from '../rooms/rooms'
import { Kinds } from '../state/kinds'
import { Directory } from './directory'
import type { ActorsOptions } from './options'
import { Roster } from './roster'

/** Builds a group's parts and wires them together. Each depends only on those above it. */
export class Parts {
  readonly kinds: Kinds
  readonly caller: Caller
  readonly directory: Directory
  readonly bindings: Bindings
  readonly roster: Roster
  readonly rooms: Rooms
  /** True while a save or a restore runs the game's code, which must not change the group. */
  guarded = false

  constructor(
    readonly world: World,
    options: ActorsOptions,
  ) {
    this.kinds = new Kinds(options.kinds ?? {})
    this.caller = new Caller(world, options)
    this.directory = new Directory(world)
    this.bindings = new Bindings(world, options.components ?? [])
    this.roster = new Roster(world, this.directory, this.caller, this.bindings)
    this.rooms = new Rooms(world, this.roster, this.caller, options.rooms ?? ['main'])
  }
}
