/**
 * Arguments of the game's own. Each function turns a hook's default argument into its whole list. Those for `update`
 * and `draw` are asked once a pass, not once an actor.
 */
export interface HookArguments {
  /** The arguments of `init`. */
  init?: () => readonly unknown[]
  /** The arguments of `update`, given the time in the group's unit. */
  update?: (elapsed: number) => readonly unknown[]
  /** The arguments of `draw`, such as `(alpha) => [context, alpha]`. */
  draw?: (alpha: number) => readonly unknown[]
  /** The arguments of `roomEnter`. */
  roomEnter?: (room: string) => readonly unknown[]
  /** The arguments of `roomExit`. */
  roomExit?: (room: string) => readonly unknown[]
  /** The arguments of `destroy`. */
  destroy?: () => readonly unknown[]
}
