declare module 'virtual:move-kernel' {
  /** assembly/move.ts, compiled by the plugin in vite.config.js. */
  const bytes: Uint8Array<ArrayBuffer>
  export default bytes
}
