import type { Connection } from '../protocol/calls'
import { decode, encode } from '../protocol/wire'
import { showInspector } from '../ui/show-inspector'

// The script of the page that serveInspector serves.

async function call(name: string, ...args: unknown[]): Promise<unknown> {
  const response = await fetch(`/call${location.search}`, { method: 'POST', body: encode({ name, args }) }).catch(
    () => {
      throw new Error('The server does not answer. If it has started again, open its new address.')
    },
  )
  if (!response.ok) throw new Error(await response.text())
  const { result, error } = decode(await response.text()) as { result?: unknown; error?: string }
  if (error !== undefined) throw new Error(error)
  return result
}

showInspector(document.body, { connection: call as Connection, layout: 'page', open: true })
