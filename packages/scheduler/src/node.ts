/**
 * The driver for Node. It has a path of its own, so that browser bundles never see it.
 *
 * @packageDocumentation
 */
export { type NodeDriverOptions, nodeDriver } from './drivers/node/node-driver'
