import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** It looks up no names and calls nowhere by itself, so it reaches nothing but the loopback address that it is given. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'app.normandy.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
}

/** Shows a page in headless Firefox until the test ends. Rejects if Firefox ends first, and never resolves. */
export function openInFirefox(url: string): Promise<never> {
  const profile = mkdtempSync(join(tmpdir(), 'escapement-firefox-'))
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`)
  writeFileSync(join(profile, 'user.js'), lines.join('\n'))
  const args = ['--headless', '--no-remote', '--profile', profile, url]
  const child = spawn(process.env.FIREFOX ?? 'firefox-esr', args, {
    env: { ...process.env, HOME: profile },
    stdio: 'ignore',
  })
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit')
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 })
  })
  return new Promise((_, reject) => {
    child.on('error', reject)
    child.on('exit', (code) => reject(new Error(`Firefox ended with code ${code}.`)))
  })
}
