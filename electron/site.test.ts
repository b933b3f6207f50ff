import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { siteFile } from './site'

const folder = mkdtempSync(join(tmpdir(), 'trailmark-test-'))
const root = join(folder, 'renderer')
mkdirSync(join(root, 'assets'), { recursive: true })
writeFileSync(join(root, 'index.html'), 'page')
writeFileSync(join(root, 'assets/_helper-a1.js'), 'script')
writeFileSync(join(folder, 'outside.js'), 'outside')
afterAll(() => rmSync(folder, { recursive: true }))

it('serves the bundle under a policy that allows no connection', async () => {
  const page = await siteFile(root, '/')
  expect(String(page.body)).toBe('page')
  expect(page.headers['Content-Security-Policy']).toMatch(/^default-src 'none'; script-src 'self';/)
  expect(page.headers['Content-Security-Policy']).not.toContain('connect-src')
  expect((await siteFile(root, '/assets/_helper-a1.js')).headers['Content-Type']).toContain('javascript')
})

it.each([
  '/../outside.js',
  '/assets/../../outside.js',
  '/%2e%2e/outside.js',
  '/..\\outside.js',
  '/assets',
  '/no.js',
])('does not serve %s', async (path) => expect((await siteFile(root, path)).status).toBe(404))
