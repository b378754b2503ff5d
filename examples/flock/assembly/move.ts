// AssemblyScript. It works on the world's own columns, whose addresses it is given, and keeps nothing in the memory.

/** Adds velocity × dt to the position of each slot whose bit is set, four slots at a time. */
export function move(bits: usize, words: i32, x: usize, y: usize, vx: usize, vy: usize, dt: f32): void {
  const step = f32x4.splat(dt)
  for (let index = 0; index < words; index++) {
    const word = load<i32>(bits + index * 4)
    // A word covers 32 slots of 4 bytes. Columns are padded to whole words, so there is no odd piece at the end.
    const at: usize = index * 128
    if (word === -1) {
      moveAll(x + at, vx + at, step)
      moveAll(y + at, vy + at, step)
    } else if (word !== 0) {
      moveSome(word, x + at, y + at, vx + at, vy + at, step)
    }
  }
}

function moved(position: usize, velocity: usize, step: v128): v128 {
  return f32x4.add(v128.load(position), f32x4.mul(v128.load(velocity), step))
}

function moveAll(position: usize, velocity: usize, step: v128): void {
  for (let at: usize = 0; at < 128; at += 32) {
    v128.store(position + at, moved(position + at, velocity + at, step))
    v128.store(position + at + 16, moved(position + at + 16, velocity + at + 16, step))
  }
}

/** Lanes that do not match get back the very bits that they had. */
function moveSome(word: i32, x: usize, y: usize, vx: usize, vy: usize, step: v128): void {
  const matches = i32x4.splat(word)
  let lanes = i32x4(1, 2, 4, 8)
  for (let at: usize = 0; at < 128; at += 16) {
    const mask = i32x4.eq(v128.and(matches, lanes), lanes)
    v128.store(x + at, v128.bitselect(moved(x + at, vx + at, step), v128.load(x + at), mask))
    v128.store(y + at, v128.bitselect(moved(y + at, vy + at, step), v128.load(y + at), mask))
    lanes = i32x4.shl(lanes, 4)
  }
}
