// Characters and journals in bulk, brought in as a user would: through Import.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkOf } from '../shared/checks/check'
import { SAMPLE_CHARACTER } from '../shared/games/adnd2e/sample'
import { expect, type DesktopApp } from '../tests/e2e/support'

const FIRST = [
  'Alda',
  'Brenna',
  'Corin',
  'Durgan',
  'Éowa',
  'Fenn',
  'Garet',
  'Hild',
  'Ilythra',
  'Jory',
  'Kesta',
]
const LAST = ['Ashgrove', 'Blackbriar', 'Flint', 'Marsh', 'Oakhart', 'Reed', 'Thorn']

/** The release's sample, in version 1 of the format, so that both builds read the same file. */
const RANGER = JSON.parse(readFileSync('bench/ranger.json', 'utf8'))

export const characters = (count: number, prefix = 'c') =>
  Array.from({ length: count }, (_, n) => ({
    ...RANGER,
    id: `${prefix}${n}`,
    name: `${FIRST[n % FIRST.length]} ${LAST[n % LAST.length]} ${n}`,
  }))

/** Whole rolls, with their sums, all by the party's first member. */
export function journal(count: number, partyId: string) {
  const procedure = 'tracking.follow'
  const { target, bonus, dc, rolls, success, facts, summary } = checkOf({
    character: SAMPLE_CHARACTER,
    procedure,
    dice: [9],
  })
  const check = { procedure, with: {}, target, bonus, dc, rolls, success, facts }
  return Array.from({ length: count }, (_, n) => ({
    id: `e${n}`,
    at: n + 1,
    partyId,
    characterId: 'c0',
    clock: n,
    title: 'Tracking',
    text: summary,
    check,
  }))
}

export const party = (name: string, members: object[], more = {}) => ({
  format: 'trailmark/party',
  version: 1,
  id: name,
  name,
  characters: members,
  ...more,
})

export async function launched(app: DesktopApp, build: string) {
  app.build = build
  await app.launch()
  return app
}

export function fileOf(app: { folder: string }, content: { name: string }) {
  const path = join(app.folder, `${content.name}.json`)
  writeFileSync(path, JSON.stringify(content))
  return path
}

/** Milliseconds from choosing the file to everything being on disk. */
export async function timeImport(app: DesktopApp, content: { name: string }) {
  const { page } = app
  const path = fileOf(app, content)
  page.setDefaultTimeout(300_000)
  await page.getByRole('navigation').waitFor()
  const started = performance.now()
  await app.open(path)
  await page
    .locator('dialog .actions .primary:not([aria-disabled="true"], :disabled)', { hasText: 'Import' })
    .click()
  await page.locator('dialog').waitFor({ state: 'detached' })
  await expect(page.getByTestId('save-status')).toHaveText('Saved')
  return performance.now() - started
}

export const stock = (app: DesktopApp, count: number) =>
  timeImport(app, party(`Library of ${count}`, characters(count)))
