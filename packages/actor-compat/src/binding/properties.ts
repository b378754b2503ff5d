import { fail } from '../errors/actor-error'
import { nameActor } from '../errors/wording'
import type { Binding } from '../members/binding'
import type { Member } from '../members/member'
import { LINK, type Link, type Linked } from './accessors'

/** Refuses a binding that would break the object, or hide a getter of its own. */
export function checkBindable({ actor, entity, bindings }: Member, binding: Binding): void {
  const refuse = (why: string) =>
    fail('unbindable', `Actor ${nameActor(actor, entity)} cannot be bound to ${binding.component.name}: ${why}.`)
  if (!Object.isExtensible(actor)) refuse('it is frozen or sealed. Use world.get and world.set on its entity')
  if (bindings.length === 0 && Object.hasOwn(actor, LINK)) refuse('it is bound in another group. Unbind it there')
  for (const [property] of binding.accessors) {
    const other = bindings.find(({ accessors }) => accessors.some(([name]) => name === property))
    if (other) refuse(`"${property}" is bound to ${other.component.name}. Name another property for that field`)
    let owner: object | null = actor
    while (owner && !Object.hasOwn(owner, property)) owner = Object.getPrototypeOf(owner)
    const found = owner && Object.getOwnPropertyDescriptor(owner, property)
    if (found && !(found.writable && (found.configurable || owner !== actor))) {
      refuse(`"${property}" is a getter, a setter or a fixed property. Bind the plain property behind it`)
    }
  }
}

export function install(member: Member, binding: Binding): void {
  const { actor, entity, slot } = member
  if (member.bindings.length === 0) {
    const link: Link = { entity, slot, detached: undefined }
    Object.defineProperty(actor, LINK, { value: link, configurable: true })
  }
  for (const [property, descriptor] of binding.accessors) Object.defineProperty(actor, property, descriptor)
  member.bindings = [...member.bindings, binding]
}

export function valuesOf({ actor }: Member, binding: Binding): unknown[] {
  return binding.accessors.map(([property]) => actor[property])
}

/** Makes the properties plain. The values are passed in because a restore has overwritten the columns by now. */
export function uninstall(member: Member, binding: Binding, values: readonly unknown[]): void {
  const { actor } = member
  binding.accessors.forEach(([property], i) => {
    const plain = { value: values[i], writable: true, enumerable: true, configurable: true }
    if (Reflect.defineProperty(actor, property, plain)) return
    const link = (actor as unknown as Linked)[LINK]
    link.detached ??= new Map()
    link.detached.set(property, values[i])
  })
  member.bindings = member.bindings.filter((other) => other !== binding)
  if (member.bindings.length === 0) Reflect.deleteProperty(actor, LINK)
}
