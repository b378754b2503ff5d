import type { Journal } from '../context/journal'
import type { Phase } from '../context/phase'
import type { Input, StepObserver, StepObservers } from '../context/step-observers'
import { badArgument, checkFunction, checkOptions, differentShapes } from '../errors/arguments'
import { blame, fail } from '../errors/core-error'
import { loading, plainData, saving } from '../format/codec'
import { decodeData, encodeData } from '../format/data'
import { type Capture, inSequence, type Source, type StatePart } from '../format/image'
import { sectionKey } from '../format/section-key'
import { readInputs, type SavedInput } from '../format/sections'
import type { EventType, ReaderOptions } from './event'
import { HeardEvents, keyByContent } from './heard-events'
import { Reader } from './reader'

interface Channel {
  readonly type: EventType<unknown>
  readers: Reader<unknown>[]
  /** How many inputs are waiting. */
  waiting: number
}

export class Events implements StatePart {
  inputs: Input[] = []
  private readonly channels = new Map<string, Channel>()
  /** Readers that belong to no system, and so have no name to be saved under. */
  private readonly unowned = new Set<Reader<unknown>>()

  constructor(
    private readonly phase: Phase,
    private readonly journal: Journal,
    private readonly observers: StepObservers,
  ) {}

  channel(type: EventType<unknown>): Channel {
    if (!type?.limit) badArgument('An event', 'the result of event()', type)
    let channel = this.channels.get(type.name)
    if (!channel) {
      channel = { type, readers: [], waiting: 0 }
      this.channels.set(type.name, channel)
    }
    if (channel.type.limit !== type.limit) {
      differentShapes('events', type.name, `limit is ${channel.type.limit} in one and ${type.limit} in the other`)
    }
    return channel
  }

  emit(type: EventType<unknown>, payload: unknown): void {
    const channel = this.channel(type)
    if (this.phase.inTick) {
      this.publish(channel, payload)
      return
    }
    if (channel.waiting >= type.limit) {
      fail(
        'event-overflow',
        `${type.limit} "${type.name}" inputs are already waiting for a tick. Step the world, or raise the event's limit.`,
      )
    }
    if (this.observers.keepInputs) this.encodePayload(type, payload)
    channel.waiting++
    this.inputs.push({ name: type.name, payload })
    this.journal.undo?.push(this.withdraw.bind(this, channel))
  }

  reader<T>(type: EventType<T>, options: ReaderOptions<T>): Reader<T> {
    const channel = this.channel(type)
    checkOptions('a reader', options, ['onOverflow', 'dropWhileSkipped', 'hearReruns'])
    const { onOverflow, dropWhileSkipped = false, hearReruns = false } = options
    if (onOverflow !== undefined) checkFunction('onOverflow', onOverflow)
    if (typeof dropWhileSkipped !== 'boolean') badArgument('dropWhileSkipped', 'true or false', dropWhileSkipped)
    if (typeof hearReruns !== 'boolean') checkFunction('hearReruns', hearReruns)
    const scope = this.phase.running ? this.phase.requireSetup('world.reader') : this.phase.settingUp
    if (dropWhileSkipped && !scope) this.phase.requireSetup('A reader with dropWhileSkipped')
    if (hearReruns && scope?.fixed)
      badArgument('hearReruns', 'left out in a fixed system, which runs again itself', hearReruns)
    const reader: Reader<T> = new Reader(type, { onOverflow }, this.phase, scope?.fixed ?? false, () => {
      channel.readers = channel.readers.filter((other) => other !== reader)
      this.unowned.delete(reader)
      disown?.()
    })
    const disown = scope ? undefined : this.phase.disposers.add(reader.close)
    channel.readers.push(reader)
    if (dropWhileSkipped) scope?.ifSkipped.push(() => reader.clear())
    if (hearReruns) {
      reader.heard = new HeardEvents(
        this.phase,
        hearReruns === true ? keyByContent(type) : (payload) => hearReruns(payload as T),
      )
    }
    scope?.addInbox(`reader of ${type.name}`, reader)
    if (!scope?.fixed) this.unowned.add(reader)
    return reader
  }

  /** Hands a tick's inputs to their readers. Codecs run first, so that if one throws, all of the inputs still wait. */
  deliver(observers: readonly StepObserver[], stepMs: number): void {
    if (this.unowned.size > 0) for (const { heard } of this.unowned) heard?.beginTick()
    let inputs: readonly Input[] = this.inputs
    if (inputs.length === 0 && observers.length === 0) return
    for (const observer of observers) inputs = observer.supplyInputs?.(inputs) ?? inputs
    const decoded = inputs.map((input) => this.decode(input))
    if (observers.some((observer) => observer.inputsDelivered)) {
      const saved = inputs.map((input) => this.encode(input))
      for (const observer of observers) observer.inputsDelivered?.(saved, stepMs)
    }
    if (this.inputs.length > 0) this.replaceInputs([])
    for (const input of decoded) {
      if ('name' in input) this.publish(this.channels.get(input.name) as Channel, input.payload)
    }
  }

  replaceInputs(inputs: readonly Input[]): void {
    for (const channel of this.channels.values()) channel.waiting = 0
    this.inputs = [...inputs]
    for (const input of inputs) {
      const channel = this.channels.get('name' in input ? input.name : input[0])
      if (channel) channel.waiting++
    }
  }

  encode(input: Input): SavedInput {
    if (!('name' in input)) return input
    const { codec } = (this.channels.get(input.name) as Channel).type
    return [input.name, saving(`An input of event "${input.name}"`, () => codec.encode(input.payload))]
  }

  /** Refuses a payload that does not come back from its bytes, since it would fail every step that came to it. */
  encodePayload(type: EventType<unknown>, payload: unknown): SavedInput {
    const { codec } = this.channel(type).type
    const input = this.encode({ name: type.name, payload })
    if (codec === plainData) return input
    try {
      codec.decode(decodeData(input[1]))
    } catch (error) {
      throw blame('unsaveable', `An input of event "${type.name}" cannot be decoded by its own codec`, error)
    }
    return input
  }

  /** Refuses an input from a file that could not be delivered. */
  checkSaved(input: SavedInput): Input {
    if (!this.channels.has(input[0])) decodeData(input[1])
    return this.decode(input)
  }

  private decode(input: Input): Input {
    const codec = 'name' in input ? undefined : this.channels.get(input[0])?.type.codec
    if ('name' in input || !codec) return input
    const [name, bytes] = input
    return { name, payload: loading(`An input of event "${name}"`, bytes, (data) => codec.decode(data)) }
  }

  save(out: Capture): void {
    for (const { simulated, unread, type } of this.unowned) {
      if (simulated && unread) {
        fail(
          'unsaveable',
          `A reader of "${type.name}" is used in ticks and has unread events, but belongs to no fixed system. Make it in that system's set-up.`,
        )
      }
    }
    if (this.inputs.length > 0)
      out.image.set(sectionKey.inputs, encodeData(this.inputs.map((input) => this.encode(input))))
  }

  load(input: Source): () => void {
    const bytes = input.take(sectionKey.inputs)
    const inputs = bytes ? readInputs(decodeData(bytes)).map((saved) => this.checkSaved(saved)) : []
    return () => {
      this.replaceInputs(inputs)
      for (const reader of this.unowned) if (reader.simulated) reader.load()()
    }
  }

  checkpoint(): () => void {
    const inputs = [...this.inputs]
    return inSequence([() => this.replaceInputs(inputs), ...Array.from(this.unowned, (reader) => reader.checkpoint())])
  }

  private publish({ readers, type }: Channel, payload: unknown): void {
    const { list } = this.observers
    for (let i = 0; i < list.length; i++) list[i].published?.(type.name, payload)
    for (let i = 0; i < readers.length; i++) {
      const reader = readers[i]
      if (!reader.simulated && (reader.heard ? !reader.heard.isNew(payload) : this.phase.rerun)) continue
      reader.push(payload)
      this.journal.undo?.push(reader.pop.bind(reader))
    }
  }

  private withdraw(channel: Channel): void {
    channel.waiting--
    this.inputs.pop()
  }
}
