export { type NodeDriverOptions, nodeDriver } from './drivers/node/node-driver'
