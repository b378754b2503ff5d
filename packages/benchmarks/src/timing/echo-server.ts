import { fork } from 'node:child_process'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import type { Spread } from './figures'

/** Serves a TCP echo on loopback from this thread, to a client that pings it until asked for its figures. */
export async function serveEcho() {
  const server = createServer({ noDelay: true }, (socket) => socket.on('data', (data) => socket.write(data)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const client = fork(new URL('./echo-client.js', import.meta.url), [String((server.address() as AddressInfo).port)])
  await once(server, 'connection')
  return {
    begin: () => client.send('begin'),
    async roundTripMs(): Promise<Spread> {
      client.send('end')
      return (await once(client, 'message'))[0]
    },
  }
}
