import { vi } from 'vitest'

/** Loads React, and a copy of the hooks that uses that React. */
async function load(major, importReact) {
  vi.doUnmock('react')
  const { react, client, server } = await importReact()
  if (!react.version.startsWith(`${major}.`)) throw new Error(`Expected React ${major}, not ${react.version}.`)
  vi.resetModules()
  vi.doMock('react', () => react)
  const hooks = await import('../src/index')
  return { major, react, h: react.createElement, ...client, ...server, ...hooks }
}

export const loadVersions = async () => [
  await load(18, () => import('./react-18/react')),
  await load(19, () => import('./react-19')),
]
