import type { AnyComponent, Component, Schema, World } from '@escapement/core'
import { fail } from '../errors/actor-error'
import { checkArgument, isName, isRecord } from '../errors/check'
import { listNames, nameActor, show } from '../errors/wording'
import type { Binding } from '../members/binding'
import type { Member } from '../members/member'
import { accessorsFor, type WriteLock } from './accessors'
import { checkBindable, install, uninstall, valuesOf } from './properties'

/** Binds a group's actors to the components that it was given. */
export class Bindings implements WriteLock {
  locked = false
  readonly components: ReadonlyMap<string, AnyComponent>
  private readonly known = new Map<string, Binding>()

  constructor(
    private readonly world: World,
    components: readonly AnyComponent[],
  ) {
    this.components = new Map(components.map((component) => [component.name, component]))
  }

  /** The one `Binding` for this component and these names. */
  of(component: AnyComponent, given: unknown): Binding {
    checkArgument(isRecord(component?.schema), 'A component', 'the result of component()', component)
    const { name, schema } = component
    if (this.components.get(name) !== component) {
      fail('unbindable', `This group cannot bind ${name}. List it: createActors(world, { components: [${name}] }).`)
    }
    const pairs = given === undefined ? Object.keys(schema).map((field) => [field, field]) : pairsOf(component, given)
    const key = JSON.stringify([name, pairs])
    let binding = this.known.get(key)
    if (!binding) {
      const accessors = pairs.map(
        ([field, property]) => [property, accessorsFor(this.world, this, component, field, property)] as const,
      )
      binding = { component, properties: Object.fromEntries(pairs), accessors }
      this.known.set(key, binding)
    }
    return binding
  }

  bind(member: Member, binding: Binding): void {
    const { world } = this
    const { actor, entity } = member
    const component = binding.component as Component<Schema>
    if (member.bindings.includes(binding)) return
    if (member.bindings.some((other) => other.component === component)) {
      const what = `Actor ${nameActor(actor, entity)} is bound to ${component.name} under other names`
      fail('unbindable', `${what}. Unbind it first.`)
    }
    checkBindable(member, binding)
    const values: Record<string, unknown> = {}
    for (const [field, property] of Object.entries(binding.properties)) {
      if (actor[property] !== undefined) values[field] = actor[property]
    }
    if (world.has(entity, component)) world.set(entity, component, values)
    else world.add(entity, component(values))
    // The component's add hooks have run, and may have done anything.
    const wanted = member.status !== 'gone' && world.has(entity, component)
    if (wanted && !member.bindings.some((other) => other.component === component)) install(member, binding)
  }

  unbind(member: Member | undefined, component: AnyComponent): void {
    const binding = member?.bindings.find((other) => other.component === component)
    if (member && binding) uninstall(member, binding, valuesOf(member, binding))
  }

  unbindAll(member: Member): void {
    for (const binding of member.bindings) uninstall(member, binding, valuesOf(member, binding))
  }
}

function pairsOf({ name, schema }: AnyComponent, given: unknown): string[][] {
  checkArgument(isRecord(given), `The properties for ${name}`, 'an object such as { x: "left" }', given)
  const properties = given as Record<string, string | undefined>
  const fields = Object.keys(schema)
  for (const [field, property] of Object.entries(properties)) {
    if (!fields.includes(field)) {
      fail('unbindable', `${name} has no field ${show(field)}. Its fields are ${listNames(fields)}.`)
    }
    checkArgument(property === undefined || isName(property), `The property for ${name}.${field}`, 'a name', property)
  }
  const pairs = fields.flatMap((field) => {
    const property = Object.hasOwn(properties, field) && properties[field]
    return property ? [[field, property]] : []
  })
  if (new Set(pairs.map(([, property]) => property)).size < pairs.length) {
    fail('unbindable', `Two fields of ${name} name the same property. Give each its own.`)
  }
  return pairs
}
