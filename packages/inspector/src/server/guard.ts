import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

/** Why a request is refused, if it is. Any page in the user's browser can send one to a loopback port. */
export function refusalOf(
  { headers, socket }: IncomingMessage,
  given: string | null,
  token: string,
): string | undefined {
  const { host, origin } = headers
  // A page that has pointed its own name at this machine still sends that name.
  if (host !== `127.0.0.1:${socket.localPort}` && host !== `localhost:${socket.localPort}`)
    return 'The inspector answers only as 127.0.0.1 or localhost, on its own port.'
  if (origin !== undefined && origin !== `http://${host}`) return 'The inspector answers only its own page.'
  const [theirs, ours] = [Buffer.from(given ?? ''), Buffer.from(token)]
  if (theirs.length !== ours.length || !timingSafeEqual(theirs, ours))
    return 'The token is wrong. Open the address that the server printed when it started.'
  return undefined
}
