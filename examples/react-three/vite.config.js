import react from '@vitejs/plugin-react'

export default {
  plugins: [react()],
  // In a workspace, the linked hooks would otherwise find a React of their own.
  resolve: { dedupe: ['react'] },
  // Rapier's WebAssembly is inside its script.
  build: { chunkSizeWarningLimit: 7000 },
}
