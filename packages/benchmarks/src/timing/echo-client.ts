// A process of its own, so that its clock keeps running while the server's thread is blocked.
import { connect } from 'node:net'
import { spread } from './figures'

const roundTripsMs: number[] = []
let sentMs = 0
let ending = false

const socket = connect({ port: Number(process.argv[2]), host: '127.0.0.1', noDelay: true })
const ping = () => {
  sentMs = performance.now()
  socket.write('.')
}
socket.on('connect', ping)
socket.on('data', () => {
  roundTripsMs.push(performance.now() - sentMs)
  // Uneven gaps, so that pings meet every phase of the loop.
  if (!ending) setTimeout(ping, 1 + (roundTripsMs.length % 3))
  else socket.end()
})
socket.on('close', () => process.send?.(spread(roundTripsMs)))

process.on('message', (message) => {
  if (message === 'begin') roundTripsMs.length = 0
  else ending = true
})
process.on('disconnect', () => process.exit())
