import { component, type Entity, event, i32, not, read, resource } from '@escapement/core'
import { expectTypeOf } from 'vitest'
import { useComponent, useEvent, useQuery, useResource } from '../index'

const Health = component('Health', { hp: i32 })
const Asleep = component('Asleep')

export function useEveryType(): void {
  const entities = useQuery(read(Health), not(Asleep))
  expectTypeOf(entities).toEqualTypeOf<readonly Entity[]>()
  expectTypeOf(useComponent(entities[0], Health)).toEqualTypeOf<{ readonly hp: number } | undefined>()
  expectTypeOf(useResource(resource('Name', () => 'Ada'))).toEqualTypeOf<string>()
  useEvent(event<{ by: number }>('Shot'), (shot) => expectTypeOf(shot.by).toBeNumber(), { hearReruns: ({ by }) => by })
}
