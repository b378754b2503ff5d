/**
 * The object behind one of Vue's proxies, which is the same actor. JavaScript has no general way to see through a
 * proxy, so any other counts as an object of its own.
 */
export function unwrap(actor: object): object {
  let object = actor
  // A read-only view can wrap a reactive one.
  for (let layers = 0; layers < 2; layers++) {
    const inner = (object as { __v_raw?: unknown } | undefined)?.__v_raw
    if (typeof inner !== 'object' || inner === null) break
    object = inner
  }
  return object
}
