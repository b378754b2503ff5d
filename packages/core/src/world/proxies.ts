import { badArgument } from '../errors/arguments'

// A reactive store hands back a proxy of what it was given, and a proxy has none of its target's private fields.

const TARGET = Symbol('target')

/** The way back is a function, since a deep proxy would wrap the object again but leaves what a call returns alone. */
export function allowProxies(target: object): void {
  Object.defineProperty(target, TARGET, { value: () => target, configurable: true })
}

export function unwrap<T extends object>(proxy: T): T {
  const target = (proxy as { [TARGET]?: () => T } | undefined)?.[TARGET]
  return target
    ? target()
    : badArgument('The receiver of this method', 'its world or query. Call it as a method, or bind it', proxy)
}
