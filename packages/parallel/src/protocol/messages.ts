import type { DataSource } from '../kernel/data'

/** A kernel joined to one world's memory. A change to any of it makes a new binding, with a new id. */
export interface Binding extends DataSource {
  readonly id: number
  readonly kernel: string
  /** The query's matches. */
  readonly bits: Uint32Array
}

// The key keeps these apart from any messages of the user's own.
export type ToWorker =
  | { readonly escapement: 'start'; readonly board: SharedArrayBuffer; readonly status: SharedArrayBuffer }
  | { readonly escapement: 'bind'; readonly binding: Binding }
  | { readonly escapement: 'release'; readonly id: number }

export type FromWorker =
  { readonly escapement: 'serving'; readonly kernels: readonly string[] } | { readonly escapement: 'ready' }
