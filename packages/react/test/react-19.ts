export * as react from 'react'
export * as client from 'react-dom/client'
export * as server from 'react-dom/server'
