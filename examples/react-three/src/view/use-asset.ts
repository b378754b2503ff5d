import { useEffect, useState } from 'react'
import { type BufferGeometry, type Mesh, SRGBColorSpace, type Texture, TextureLoader } from 'three'
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js'

export async function loadCrateTexture(): Promise<Texture> {
  const texture = await new TextureLoader().loadAsync(`${import.meta.env.BASE_URL}crate.svg`)
  texture.colorSpace = SRGBColorSpace
  return texture
}

export async function loadGemShape(): Promise<BufferGeometry> {
  const { children } = await new OBJLoader().loadAsync(`${import.meta.env.BASE_URL}gem.obj`)
  return (children[0] as Mesh).geometry
}

/** `undefined` until the asset arrives. The game does not wait for it, and draws a stand-in. */
export function useAsset<T extends { dispose(): void }>(load: () => Promise<T>): T | undefined {
  const [asset, setAsset] = useState<T>()
  useEffect(() => {
    let wanted = true
    const loading = load()
    loading.then((loaded) => wanted && setAsset(loaded), console.error)
    return () => {
      wanted = false
      loading.then(
        (loaded) => loaded.dispose(),
        () => {},
      )
    }
  }, [load])
  return asset
}
