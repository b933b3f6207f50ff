import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unpackBackup } from '../../shared/files/packed-backup'
import { stored } from '../faults/stored'
import { asInVersion1, CAMPAIGN, RECORDED } from '../support/campaign'
import { expect, test } from './support'
import { showSheet } from './support/characters'
import { withReleaseProfile } from './support/release-profile'
import { button, characterRows, showTab } from './support/steps'

test('the release’s profile opens whole, after a backup of it as it was', async ({ newApp }) => {
  const app = withReleaseProfile(newApp())
  const page = await app.launch()
  const sidebar = page.getByRole('navigation')
  await expect(characterRows(page).first()).toContainText('Aldric Vane')

  const { format, version, ...tables } = JSON.parse(readFileSync(`${CAMPAIGN}/backup.json`, 'utf8'))
  const now = await stored(page, Object.keys(tables))
  expect(now.characters.map(({ version }) => version)).toEqual(Array(14).fill(2))
  now.settings = now.settings.filter(({ id }) => id === 'houseRules')
  expect(asInVersion1(now)).toEqual(asInVersion1(tables))

  const folder = join(app.profile, 'Backups')
  const [kept, ...others] = readdirSync(folder).filter((name) => name.includes('before-migration'))
  expect(others).toEqual([])
  expect(await unpackBackup(readFileSync(join(folder, kept)))).toMatchObject({ version, ...tables })

  for (const id of ['aldric', 'corwin', 'maren', 'shen', 'kestrel']) {
    const { character, sheet } = RECORDED.get(id)
    await page.getByLabel('Filter characters').fill(character.name)
    await showSheet(app, character.name)
    await showTab(page, 'Build')
    const [current, max, ac] = [sheet.hitPoints.current, sheet.hitPoints.max.value, sheet.ac.value]
    await expect(page.getByRole('main')).toContainText(
      `HP ${current}/${max} · AC ${String(ac).replace('-', '−')}`,
    )
  }

  await sidebar.getByText('The Fen Company').first().click()
  await showTab(page, 'Journal')
  const entry = tables.journal.findLast(({ partyId }) => partyId === 'fen-company')
  await expect(page.getByRole('main')).toContainText(entry.title)
  await button(sidebar, 'House rules').click()
  await expect(page.getByRole('row', { name: /^Lake Warden/ })).toBeVisible()
  await sidebar.getByRole('button', { name: /^Bin/ }).click()
  await expect(page.getByRole('main')).toContainText('Old Marrow')
})
