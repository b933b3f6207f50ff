import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { _electron, type Page } from '@playwright/test'
import { unpackBackup } from '../../shared/files/packed-backup'
import { expect, test } from '../e2e/support'
import { electronCommand } from '../e2e/support/desktop-app'
import { withReleaseProfile } from '../e2e/support/release-profile'
import { characterRows } from '../e2e/support/steps'
import { asInVersion1, CAMPAIGN } from '../support/campaign'
import { stored } from './stored'

const COPIES = 100
const { format, version, ...campaign } = JSON.parse(readFileSync(`${CAMPAIGN}/backup.json`, 'utf8'))
const copies = campaign.characters.flatMap((each) =>
  Array.from({ length: COPIES }, (_, copy) => ({ ...each, id: `${each.id} ${copy}` })),
)
const TABLES = {
  ...campaign,
  characters: [...campaign.characters, ...copies].sort((a, b) => (a.id < b.id ? -1 : 1)),
}

async function onBarePage<T>(profile: string, work: (page: Page) => Promise<T>) {
  const switches = electronCommand(profile).args.filter((each) => each.startsWith('--'))
  const electron = await _electron.launch({
    executablePath: createRequire(import.meta.url)('electron'),
    args: ['tests/faults/bare-page.mjs', ...switches],
  })
  const page = await electron.firstWindow()
  await page.waitForURL(/^app:/)
  return work(page).finally(() => electron.close())
}

const addCopies = (page: Page) =>
  page.evaluate(async (json) => {
    const request = indexedDB.open('trailmark')
    await new Promise((resolve) => (request.onsuccess = resolve))
    const transaction = request.result.transaction('characters', 'readwrite', { durability: 'strict' })
    for (const each of JSON.parse(json)) transaction.objectStore('characters').put(each)
    await new Promise((resolve) => (transaction.oncomplete = resolve))
  }, JSON.stringify(copies))

const filesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : [])
const backupsOf = (profile: string) =>
  filesIn(join(profile, 'Backups')).filter((name) => name.includes('before-migration'))

/** A count of the bytes that have gone into the database's files since it was made. Files come and go. */
function writesTo(profile: string) {
  const folder = join(profile, 'IndexedDB/app_trailmark_0.indexeddb.leveldb')
  const sizes = new Map<string, number>()
  function total() {
    for (const name of filesIn(folder).filter((each) => each.endsWith('.log')))
      sizes.set(name, statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? sizes.get(name) ?? 0)
    return [...sizes.values()].reduce((sum, size) => sum + size, 0)
  }
  const start = total()
  return () => total() - start
}

async function until(happened: () => unknown) {
  for (const end = Date.now() + 120_000; !happened(); await sleep(1))
    expect(Date.now(), 'the moment came').toBeLessThan(end)
}

const backedUp = (profile: string) => until(() => backupsOf(profile).some((name) => name.endsWith('.gz')))

const afterWriting = (bytes: number) => async (profile: string) => {
  await backedUp(profile)
  const written = writesTo(profile)
  await until(() => written() > bytes)
}

const MOMENTS = {
  'as the backup is written': (profile) => until(() => backupsOf(profile).length),
  'between the backup and the first write': backedUp,
  'at the first write': afterWriting(0),
  'a megabyte in': afterWriting(2 ** 20),
  'three megabytes in': afterWriting(3 * 2 ** 20),
}

test('a migration that is killed halfway is made whole at the next launch', async ({ newApp }) => {
  test.setTimeout(20 * 60_000)
  const { profile: enlarged } = withReleaseProfile(newApp())
  await onBarePage(enlarged, addCopies)
  const found = {}

  for (const [moment, reached] of Object.entries(MOMENTS)) {
    const app = newApp()
    cpSync(enlarged, app.profile, { recursive: true })
    // Without Playwright, whose start-up would take longer than the migration.
    const { executablePath, args } = electronCommand(app.profile)
    const child = spawn(executablePath, args, { detached: true, stdio: 'ignore' })
    const ended = once(child, 'exit')
    await reached(app.profile).finally(() => process.kill(-child.pid!, 'SIGKILL'))
    await ended

    const { profile: asKilled } = newApp()
    cpSync(app.profile, asKilled, { recursive: true, verbatimSymlinks: true })
    const { characters } = await onBarePage(asKilled, (page) => stored(page, ['characters']))
    found[moment] = [...new Set(characters.map(({ version }) => version))]
    expect(found[moment], `killed ${moment}, all are of one version`).toHaveLength(1)

    const page = await app.launch()
    await expect(characterRows(page).first()).toBeVisible()
    const now = await stored(page, Object.keys(TABLES))
    now.settings = now.settings.filter(({ id }) => id === 'houseRules')
    expect(
      now.characters.filter(({ version, gear = [] }) => version !== 2 || gear.some(({ uid }) => !uid)),
    ).toEqual([])
    expect(asInVersion1(now), `killed ${moment}`).toEqual(asInVersion1(TABLES))
    const backup = backupsOf(app.profile).findLast((name) => name.endsWith('.gz'))
    expect(await unpackBackup(readFileSync(join(app.profile, 'Backups', backup)))).toMatchObject({
      version: 1,
      ...TABLES,
    })
    await app.kill()
  }
  console.table(found)
  expect(found['a megabyte in'], 'that kill fell inside the migration').toEqual([1])
})
