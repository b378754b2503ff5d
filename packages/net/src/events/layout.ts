import { component, createWorld, type Field, type FieldType } from '@escapement/core'
import { BOOLEAN, between, check, isObject, type Rule, show, wholeBetween } from '../errors/check'
import { fail } from '../errors/net-error'
import { Reader, Writer } from '../wire/bytes'

interface ValueType {
  rule: Rule
  write(out: Writer, value: never): void
  read(input: Reader): unknown
}

const unsigned = (max: number): ValueType => ({
  rule: wholeBetween(0, max),
  write: (out, value: number) => out.uint(value),
  read: (input) => input.uint(max),
})

/** 0, −1, 1, −2 and so on travel as 0, 1, 2, 3, which keeps small numbers short. */
const signed = (max: number): ValueType => ({
  rule: wholeBetween(-max - 1, max),
  write: (out, value: number) => out.uint(value < 0 ? -2 * value - 1 : 2 * value),
  read(input) {
    const value = input.uint(2 * max + 1)
    return value % 2 ? -(value + 1) / 2 : value / 2
  },
})

const float = (size: 4 | 8, max: number): ValueType => ({
  rule: [between(-max, max)[0], 'a finite number'],
  write: (out, value: number) => out.float(value, size),
  read: (input) => input.float(size),
})

function valueType(type: FieldType | undefined): ValueType | undefined {
  const types: Partial<Record<FieldType, ValueType>> = {
    i8: signed(0x7f),
    i16: signed(0x7fff),
    i32: signed(0x7fffffff),
    u8: unsigned(0xff),
    u16: unsigned(0xffff),
    u32: unsigned(0xffffffff),
    entity: unsigned(Number.MAX_SAFE_INTEGER),
    f32: float(4, 3.4028234663852886e38),
    f64: float(8, Number.MAX_VALUE),
    bool: { rule: BOOLEAN, write: (out, value: boolean) => out.uint(+value), read: (input) => input.uint(1) === 1 },
    string: {
      rule: [(value) => typeof value === 'string', 'a string'],
      write: (out, value: string) => out.text(value),
      read: (input) => input.text(),
    },
  }
  return type && Object.hasOwn(types, type) ? types[type] : undefined
}

/** A field's default is not public, so a world is asked for it. */
function defaultsOf(name: string, fields: Record<string, Field>): Record<string, unknown> {
  const world = createWorld({ capacity: 1 })
  const Sample = component(name, fields)
  return world.get(world.spawn(Sample), Sample)
}

/** Turns the values of an input or command into bytes and back. Whatever it decodes fits the schema. */
export class Layout {
  private readonly fields: { key: string; type: ValueType; isList: boolean; field: Field }[]
  private defaults: Record<string, unknown> | undefined

  constructor(
    private readonly name: string,
    schema: object,
    private readonly maxBytes: number,
  ) {
    check(`The schema of ${name}`, schema, [isObject, 'an object'])
    this.fields = Object.entries(schema).map(([key, given]) => {
      const isList = Array.isArray(given) && given.length === 1
      const field: Field = isList ? given[0] : given
      const type = valueType(field?.type)
      check(`${name}.${key}`, given, [() => !!type, 'a field type other than object(), such as i8, bool or [entity]'])
      if (key === 'player' || key === '__proto__') fail('invalid-argument', `${name} cannot have a field "${key}".`)
      return { key, type: type as ValueType, isList, field }
    })
  }

  /** Equal on two sides only if they read the same bytes alike. */
  get signature(): unknown {
    return [this.name, this.fields.map(({ key, isList, field }) => [key, field.type, isList]), [...this.encode({})]]
  }

  encode(values: unknown): Uint8Array {
    const { name, fields } = this
    if (!isObject(values) || typeof values.then === 'function') {
      fail(
        'invalid-value',
        `The values of ${name} must be a plain object, not ${isObject(values) ? 'a promise' : show(values)}.`,
      )
    }
    for (const key in values) {
      if (fields.some((field) => field.key === key)) continue
      fail(
        'invalid-value',
        `${name} has no field "${key}". Its fields are: ${fields.map(({ key }) => key).join(', ')}.`,
      )
    }
    const out = new Writer()
    for (const { key, type, isList, field } of fields) {
      const write = (value: unknown) => {
        const [accepts, expected] = type.rule
        if (!accepts(value))
          fail('invalid-value', `${name}.${key} (${field.type}) must be ${expected}, not ${show(value)}.`)
        type.write(out, value as never)
      }
      const value = values[key] === undefined ? this.defaultOf(key) : values[key]
      if (!isList) write(value)
      else if (Array.isArray(value)) out.list(value, write)
      else fail('invalid-value', `${name}.${key} must be an array, not ${show(value)}.`)
    }
    const bytes = out.finish()
    if (bytes.length > this.maxBytes) {
      fail('invalid-value', `This ${name} takes ${bytes.length} bytes, and the limit is ${this.maxBytes}.`)
    }
    return bytes
  }

  /** Adds the fields to `payload`. */
  decode(bytes: Uint8Array, payload: Record<string, unknown> = {}): object {
    const input = new Reader(bytes)
    for (const { key, type, isList } of this.fields) {
      payload[key] = isList ? input.list(() => type.read(input)) : type.read(input)
    }
    input.end()
    return payload
  }

  private defaultOf(key: string): unknown {
    const scalars = this.fields.filter(({ isList }) => !isList)
    this.defaults ??= defaultsOf(this.name, Object.fromEntries(scalars.map(({ key, field }) => [key, field])))
    return Object.hasOwn(this.defaults, key) ? this.defaults[key] : []
  }
}
