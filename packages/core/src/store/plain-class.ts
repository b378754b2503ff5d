/**
 * A constructor of plain objects with hidden classes of their own. A literal shares its class with every `{ x, y }` in
 * the program, and V8 compiles code for it by what has happened to any of them.
 */
export function plainClass<Value>(): new () => Record<string, Value> {
  function Plain(): void {}
  Plain.prototype = Object.prototype
  return Plain as unknown as new () => Record<string, Value>
}
