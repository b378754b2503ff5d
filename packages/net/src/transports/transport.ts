import { withMethods } from '../errors/check'

/**
 * A way to reach one peer. It may lose, repeat and reorder messages, and none is longer than 1,200 bytes.
 *
 * @example
 * ```ts
 * import type { Transport } from '@escapement/net'
 *
 * function portTransport(port: MessagePort): Transport {
 *   return {
 *     send: (bytes) => port.postMessage(bytes),
 *     listen(listener) {
 *       port.onmessage = ({ data }) => listener.message(data)
 *     },
 *     close: () => port.close(),
 *   }
 * }
 * ```
 */
export interface Transport {
  /** Sends a message, or drops it. It may keep the bytes. A throw ends the connection. */
  send(bytes: Uint8Array): void
  /** Called once, with who is to hear of messages and of the end. */
  listen(listener: TransportListener): void
  /** Ends the connection, if possible after the messages already sent. */
  close(): void
}

/** What a {@link Transport} tells. */
export interface TransportListener {
  /** A message has come. Its bytes may be reused once this returns. */
  message(bytes: Uint8Array): void
  /** The connection has ended. */
  close(): void
}

/** The two ends of one connection. */
export interface TransportPair {
  /** For {@link Host.accept}. */
  readonly host: Transport
  /** For {@link createClient}. */
  readonly client: Transport
}

export const TRANSPORT = withMethods('a transport, such as webSocketTransport(socket)', 'send', 'listen', 'close')
