import { readFileSync } from 'node:fs'
import { character } from '../support/characters'
import { expect, expectAccessible, test } from './support'
import { importFile, openCharacter, showSheet } from './support/characters'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const field = (scope, label) => scope.getByLabel(label, { exact: true })
const showHouseRules = (page) => button(page.getByRole('navigation'), 'House rules').click()
const showProficiencies = (page) => page.getByRole('tab', { name: 'Proficiencies' }).click()

/** Fills in the form for a proficiency that needs another, and leaves it open. */
async function draft(page, name, needs) {
  await page.getByRole('radio', { name: 'Proficiency' }).check()
  await button(page, 'New proficiency').click()
  const form = page.getByRole('dialog', { name: 'New proficiency' })
  await field(form, 'Name').fill(name)
  await button(form, 'Add a prerequisite').click()
  await field(form, 'Proficiency needed').selectOption({ label: needs })
  return form
}

test('a custom proficiency with a prerequisite is made, bought, exported, and opens whole on an empty profile', async ({
  app,
  newApp,
}) => {
  const { page } = app
  await showHouseRules(page)
  const form = await draft(page, 'Pearl Diving', 'Swimming')
  await field(form, 'Slots').fill('2')
  await field(form, 'Ability').selectOption('Fitness')
  await field(form, 'Modifier').fill('-3')
  await field(form, 'What it does').fill('Bring up oysters')
  await button(form, 'Add a group').click()
  const either = form.getByRole('group', { name: 'Prerequisite 2' }).first()
  await field(either, 'Kind of need').selectOption('Race')
  await field(either, 'Race needed').selectOption('Elf')
  await button(either, 'Add a prerequisite').click()
  await field(either, 'Kind of need').last().selectOption('Level')
  await button(form, 'Add a bonus').click()
  await field(form, 'Bonus to').selectOption('Swimming')
  await expectAccessible(page)
  await button(form, 'Save').click()
  await expect(page.getByRole('row', { name: /Pearl Diving/ })).toContainText(
    'Swimming and (the elf race or level 3)',
  )
  await expectAccessible(page)

  await openCharacter(app, character('fighter'))
  await showProficiencies(page)
  await expect(page.getByRole('row', { name: /Pearl Diving/ })).toContainText('Needs Swimming')
  await button(page, 'Add both: Swimming and Pearl Diving').click()
  await button(page, 'Export').click()
  await page.getByRole('radio', { name: /for players/i }).check()
  const file = await app.save('diver.json', () => button(page.getByRole('dialog'), 'Save').click())
  await app.kill()

  const other = newApp()
  const there = await other.launch()
  await importFile(other, file)
  await showSheet(other, 'Test Fighter')
  await showProficiencies(there)
  // Fitness 14 less 3, and Stamina 15 with the standing bonus.
  await expect(button(there, 'Pearl Diving: 11')).toBeVisible()
  await expect(button(there, 'Swimming: 16')).toBeVisible()
  await button(there, 'Roll Pearl Diving').click()
  await there.getByLabel('or type yours').fill('11')
  await there.keyboard.press('Enter')
  await expect(there.getByRole('status', { name: 'Result' })).toContainText('succeeds at Pearl Diving')
  await button(there, 'Remove Swimming').click()
  await expect(there.getByRole('main').getByText('Pearl Diving needs Swimming.')).toBeVisible()
})

test('a cycle of prerequisites is refused with the names, and the form keeps what was typed', async ({
  app: { page },
}) => {
  await showHouseRules(page)
  await button(await draft(page, 'Pearl Diving', 'Deep Diving'), 'Save').click()
  await field(page, 'Proficiency to start from').selectOption('Swimming')
  await button(page, 'Change it').click()
  const form = page.getByRole('dialog', { name: 'Change Swimming' })
  await button(form, 'Add a prerequisite').click()
  await field(form, 'Proficiency needed').selectOption('Pearl Diving')
  await button(form, 'Save').click()
  await expect(form.getByRole('alert')).toContainText(
    'Pearl Diving needs Deep Diving, which needs Swimming, which needs Pearl Diving.',
  )
  await expect(field(form, 'Proficiency needed')).toHaveValue('pearl-diving')
  await button(form, 'Cancel').click()
  await expect(page.getByRole('rowheader', { name: /Swimming/ })).toHaveCount(0)
})

test('a changed definition is shown field by field, and either choice holds', async ({ app }) => {
  let { page } = app
  await showHouseRules(page)
  await button(await draft(page, 'Pearl Diving', 'Swimming'), 'Save').click()
  await openCharacter(app, character('fighter'))
  await showProficiencies(page)
  await button(page, 'Add both: Swimming and Pearl Diving').click()

  await showHouseRules(page)
  await button(page, 'Edit Pearl Diving').click()
  await field(page, 'Modifier').fill('2')
  await page.keyboard.press('Enter')
  await showSheet(app, 'Test Fighter')
  const difference = () => page.getByRole('region', { name: 'Pearl Diving differs' })
  await expect(
    difference()
      .getByRole('row', { name: /^Modifier/ })
      .getByRole('cell'),
  ).toHaveText(['+0', '+2'])
  await expectAccessible(page)
  await button(difference(), 'Keep mine').click()

  page = await app.relaunch()
  await showSheet(app, 'Test Fighter')
  await showProficiencies(page)
  await expect(button(page, 'Pearl Diving: 11')).toBeVisible()
  await expect(difference()).toBeHidden()
  await button(page, 'Compare again').click()
  await button(difference(), 'Use the table’s').click()
  await expect(button(page, 'Pearl Diving: 13')).toBeVisible()
  await expect(difference()).toBeHidden()
})

test('kits, switches, slots and figures go into one file, and show in the reference', async ({ app }) => {
  const { page } = app
  const type = async (label, text) => {
    await page.getByLabel(label).fill(text)
    await page.keyboard.press('Enter')
  }
  await showHouseRules(page)
  await page.getByRole('radio', { name: 'Kit' }).check()
  await button(page, 'New kit').click()
  await field(page, 'Name').fill('Nomad')
  await button(page, 'Add a pick').click()
  await field(page, 'Proficiency granted').selectOption('Survival')
  await field(page, 'Specialty, if any').fill('desert')
  await button(page, 'Save').click()
  await page.getByRole('checkbox', { name: /^Out-of-group surcharge/ }).check()
  await page.getByRole('checkbox', { name: 'Druid' }).check()
  await type('Levels between rogue nonweapon slots', '2')
  await type('Target of an untrained climb', '10')
  await type('Darts made in a day', '5')
  await type('Darts made in a day', '')
  await page.getByRole('radio', { name: 'd20' }).check()
  await type('Dense cover', '12')

  const file = await app.save('rules.json', () => button(page, 'Save as a pack').click())
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
    format: 'trailmark/house-rules',
    version: 2,
    completeFor: ['adnd2e', 'd20'],
    houseRules: {
      kits: [{ name: 'Nomad', grants: [{ id: 'survival', specialty: 'desert' }] }],
      groupSurcharge: true,
      survivalListClasses: ['druid'],
      slots: { nonweapon: { rogue: { initial: 3, every: 2 } } },
      figures: { climbBase: 10 },
      midnight: { evade: { dense: 12 } },
    },
  })

  await button(page.getByRole('navigation'), 'Rules').click()
  await field(page, 'Search the rules').fill('mountaineering')
  await page.getByRole('button', { name: /^Mountaineering/ }).click()
  await button(page, 'Climbing: Climb').click()
  await button(page, 'The target of a climb').click()
  await expect(page.getByRole('button', { expanded: true })).toBeFocused()
  await expect(page.getByText('10 (house rule, in place of 8)')).toBeInViewport()
  await page.getByRole('tab', { name: 'Rulings' }).click()
  await expectAccessible(page)

  await showHouseRules(page)
  await button(page, 'Remove Nomad').click()
  await app.answerOpen(file)
  await button(page, 'Open a pack').click()
  await button(page.getByRole('dialog', { name: 'Import' }), 'Import').click()
  await expect(page.getByRole('row', { name: /Nomad/ })).toContainText(/Survival.*desert/)
})
