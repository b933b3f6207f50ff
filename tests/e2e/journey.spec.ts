import { readFileSync } from 'node:fs'
import { expect, pdfText, test } from './support'
import { button, expectSaved, exportAs, openListed, showTab, typeDie } from './support/steps'

test('a player builds a character, rolls, survives a kill, and exports', async ({ app }) => {
  let { page } = app
  await button(page, 'New character').click()
  await page.getByLabel('Name').fill('Éowa Żmija')
  await button(page, 'Step by step').click()

  const scores = { Strength: 14, Dexterity: 13, Constitution: 15, Intelligence: 12, Wisdom: 16, Charisma: 9 }
  for (const [ability, score] of Object.entries(scores))
    await page.getByLabel(ability, { exact: true }).fill(String(score))
  await showTab(page, 'Class')
  await expect(button(page, /^Paladin/)).toContainText('needs Charisma 17')
  await button(page, /^Ranger/).click()
  await page.getByLabel('Ranger hit die (d10)').fill('8')

  // Three slots for a warrior and three for Knowledge 12.
  await showTab(page, 'Proficiencies')
  const budget = page.getByRole('group', { name: 'Nonweapon slots' })
  await expect(budget).toContainText('6 left of 6')
  await expect(page.getByRole('row', { name: /^Deep Diving/ })).toContainText('Needs Swimming')
  await button(page, 'Add both: Swimming and Deep Diving').click()
  await button(page, 'Add Survival').click()
  await page.keyboard.type('woodland\n')
  await button(page, 'Add Hunting').click()
  await expect(budget).toContainText('1 left of 6')

  await button(page, 'Add Endurance').click()
  await expect(page.getByRole('dialog')).toContainText('1 nonweapon slot over budget')
  await expect(button(page, 'Waive the rule')).toBeDisabled()
  await page.keyboard.type('A gift of the fen\n')
  await button(page, 'Finish').click()

  await showTab(page, 'Notes')
  await page.getByRole('textbox', { name: 'Notes', exact: true }).fill('Afraid of eels')
  await page.getByLabel('GM’s notes').fill('Heir to the drowned king')

  await showTab(page, 'Proficiencies')
  await button(page, 'Remove Swimming').click()
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('Deep Diving needs Swimming')
  await app.menu('undo')

  await button(page, 'Roll Tracking').click()
  await page.getByRole('radio', { name: 'Rocky' }).check()
  await expect(page.getByTestId('verdict')).toContainText(/6\s*or under on a d20\s*30% chance/)
  await typeDie(page, 6)
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('Success')
  await button(page, 'Roll d20').click()
  await showTab(page, 'Log')
  await expect(page.getByRole('tabpanel').getByText('Éowa Żmija: Tracking, Find')).toHaveCount(2)

  await expectSaved(page)
  await app.kill()
  page = await app.relaunch()
  await openListed(page, 'Éowa Żmija')
  await showTab(page, 'Build')
  await expect(page.getByRole('main')).toContainText('Human ranger 1 · HP 9/9')
  await expect(page.getByRole('list', { name: 'Rule problems' })).toContainText('A gift of the fen')

  const text = pdfText(await exportAs(app, 'PDF', 'sheet.pdf'))
  for (const expected of ['Éowa Żmija', 'Afraid of eels', 'A gift of the fen'])
    expect(text).toContain(expected)
  expect(text).toMatch(/Deep Diving.*\b14\b/)
  expect(text).toMatch(/Survival \(woodland\).*\b12\b/)
  expect(text).not.toContain('drowned king')

  const full = JSON.parse(readFileSync(await exportAs(app, 'Full copy (JSON)', 'full.json'), 'utf8'))
  expect(full).toMatchObject({
    format: 'trailmark/character',
    version: 2,
    gmNotes: 'Heir to the drowned king',
  })
  expect(full.proficiencies.map(({ id }) => id)).toEqual([
    'swimming',
    'deep-diving',
    'survival',
    'hunting',
    'endurance',
  ])
  expect(full.log).toMatchObject([
    { check: { target: { value: 6 }, rolls: [{ face: 6 }], success: true } },
    { check: { target: { value: 6 } } },
  ])

  const forPlayers = readFileSync(await exportAs(app, 'Copy for players (JSON)', 'players.json'), 'utf8')
  expect(JSON.parse(forPlayers).redacted).toBe(true)
  expect(forPlayers).not.toContain('drowned king')
})
