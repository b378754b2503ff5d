/**
 * The functions of `Math` that differ between engines, made of operations that do not. Each is within 2 ulp of the true
 * value and has `Math`'s special cases, and its bits never change.
 *
 * @packageDocumentation
 */
export { exp, log, pow } from './exponential'
export { acos, asin, atan, atan2 } from './inverse-trigonometry'
export { cbrt, hypot } from './roots'
export { cos, sin, tan } from './trigonometry'
