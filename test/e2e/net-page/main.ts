// Bundled and run in a page. Each function plays a match, and resolves once 60 ticks are confirmed.
import { createClient, createHost, dataChannelTransport, webSocketTransport } from '../../../packages/net/src'
import { createGame, Steer } from '../../../packages/net/test/game'
import { animationFrameDriver } from '../../../packages/scheduler/src'

const shared = { input: Steer, driver: animationFrameDriver(), timeoutMs: 60_000 }

function play(transport) {
  return new Promise((resolve) => {
    const world = createGame(2000)
    const report = () => resolve({ status: client.status, detail: client.detail, desyncs: client.stats().desyncs })
    const sample = () => ({ x: world.tick % 3 })
    const client = createClient(world, {
      ...shared,
      transport,
      sample,
      onStatus: (now) => now === 'closed' && report(),
    })
    let ticks = 0
    client.onConfirmed(Steer, () => ++ticks === 60 && report())
    client.start()
  })
}

async function playOverWebRtc() {
  const peers = [new RTCPeerConnection(), new RTCPeerConnection()]
  const options = { ordered: false, maxRetransmits: 0, negotiated: true, id: 0 }
  const [hostEnd, clientEnd] = peers.map((peer) => dataChannelTransport(peer.createDataChannel('game', options)))
  const host = createHost(createGame(2000), { ...shared, hz: 60, hashEvery: 10 })
  host.accept(hostEnd)
  host.start()
  const played = play(clientEnd)
  for (const [i, peer] of peers.entries()) {
    const other = peers[1 - i]
    peer.onicecandidate = ({ candidate }) => candidate?.address === '127.0.0.1' && other.addIceCandidate(candidate)
    await peer.setLocalDescription()
    await other.setRemoteDescription(peer.localDescription)
  }
  return played
}

Object.assign(globalThis, { playOverWebRtc, playOverWebSocket: (url) => play(webSocketTransport(new WebSocket(url))) })
