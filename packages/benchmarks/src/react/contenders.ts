import { component, createWorld, type Entity, f64 } from '@escapement/core'
import { useComponent, useQuery, WorldProvider } from '@escapement/react'
import * as koota from 'koota'
import * as kootaReact from 'koota/react'
import { createElement, memo, type ReactElement } from 'react'

/** A world in which some entities are shown, each by a row with one subscription, under a list with one query. */
export interface Scene {
  readonly app: ReactElement
  /** Gives a shown entity a new value. */
  write(row: number, value: number): void
  /** What the library needs after a frame's writes. */
  endFrame(): void
}

/** How many rows have rendered. */
export const counter = { renders: 0 }

function row(value: number | undefined): ReactElement {
  counter.renders++
  return createElement('li', null, value)
}

const Health = component('Health', { hp: f64 })
const Shown = component('Shown')
const OurRow = memo(({ entity }: { entity: Entity }) => row(useComponent(entity, Health)?.hp))
const OurList = () => useQuery(Shown).map((entity) => createElement(OurRow, { key: entity, entity }))

function escapement(entities: number, rows: number): Scene {
  const world = createWorld({ capacity: entities })
  const shown = world.spawnMany(rows, Health, Shown)
  world.spawnMany(entities - rows, Health)
  return {
    app: createElement(WorldProvider, { world }, createElement(OurList)),
    write: (index, hp) => world.set(shown[index], Health, { hp }),
    endFrame: () => world.frame(16, 0),
  }
}

const KootaHealth = koota.trait({ hp: 0 })
const KootaShown = koota.trait()
const KootaRow = memo(({ entity }: { entity: koota.Entity }) => row(kootaReact.useTrait(entity, KootaHealth)?.hp))
const KootaList = () =>
  kootaReact.useQuery(KootaShown).map((entity) => createElement(KootaRow, { key: entity, entity }))

function withKoota(entities: number, rows: number): Scene {
  const world = koota.createWorld()
  const shown = Array.from({ length: rows }, () => world.spawn(KootaHealth, KootaShown))
  for (let i = rows; i < entities; i++) world.spawn(KootaHealth)
  const props = { world, children: createElement(KootaList) }
  return {
    app: createElement(kootaReact.WorldProvider, props),
    write: (index, hp) => shown[index].set(KootaHealth, { hp }),
    endFrame() {},
  }
}

export const CONTENDERS = { escapement, koota: withKoota }
