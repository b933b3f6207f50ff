import { expect, expectAccessible, pdfText, test } from './support'
import { begin } from './support/building'
import { button, exportAs, openListed, showTab } from './support/steps'

async function levelUp(page, to, hitDie, changes = []) {
  await button(page, 'Level up').click()
  await page.getByLabel('New level').selectOption({ label: to })
  await page.getByLabel(/^Hit die/).fill(String(hitDie))
  for (const change of changes)
    await expect(page.getByRole('dialog').getByRole('row', { name: change, exact: true })).toBeVisible()
  await button(page, 'Take the level').click()
}

test('a multi-class thief is built, resumed as a draft, levelled and printed', async ({ app }) => {
  await begin(app.page, 'Pip', [13, 16, 12, 11, 9, 12])
  await button(app.page, 'Next: Race').click()
  await button(app.page, /^Halfling/).click()
  await button(app.page, 'Next: Class').click()

  const page = await app.relaunch()
  await openListed(page, 'Draft')
  await expect(button(page, /^Mage/)).toContainText('A halfling cannot be a mage')
  await button(page, /^Fighter \/ thief/).click()
  await page.getByLabel('Fighter hit die (d10)').fill('7')
  await page.getByLabel('Thief hit die (d6)').fill('4')
  await expectAccessible(page)
  await showTab(page, 'Weapons')
  await page.getByLabel('Weapon to learn').fill('Short sword')
  await page.keyboard.press('Enter')
  await showTab(page, 'Skills')
  await page.getByLabel('Points in Open Locks').fill('30')
  await showTab(page, 'Gear')
  await button(page, 'Roll the starting money').click()
  await expect(page.getByLabel('Gold', { exact: true })).toHaveValue(/^[1-9]\d*0$/)
  await page.getByLabel('Find or name an item').fill('short sword')
  await button(page, 'Buy Short sword').click()
  await button(page, 'Finish').click()

  // (7 + 4) / 2 is 5. A later die of 6 is halved.
  await levelUp(page, 'Thief 2', 6, ['Hit points 5 8', 'Thief skill points 60 90'])
  await button(page, '60 thief skill points').click()
  await page.getByLabel('Points in Open Locks').fill('45')

  // 10, +5 for a halfling, +10 for Dexterity 17, +45 points.
  const text = pdfText(await exportAs(app, 'PDF', 'pip.pdf'))
  expect(text).toContain('Halfling fighter 1 / thief 2')
  expect(text).toMatch(/Open Locks\s+70/)
  expect(text).toContain('Short sword')
})

test('a druid is built with split scores, levelled and printed', async ({ app }) => {
  const { page } = app
  await begin(page, 'Osric', [10, 11, 12, 12, 14, 15])
  await page.getByRole('radio', { name: 'Six, then split' }).check()
  await page.getByLabel('Intuition').fill('16')
  await expect(page.getByLabel('Willpower')).toHaveValue('12')
  await expectAccessible(page)
  await showTab(page, 'Class')
  await button(page, /^Druid/).click()
  await page.getByLabel('Alignment').selectOption('Lawful good')
  await expect(page.getByRole('dialog')).toContainText('A druid must be true neutral')
  await button(page, 'Cancel').click()
  await page.getByLabel('Alignment').selectOption('True neutral')
  await page.getByLabel('Druid hit die (d8)').fill('8')
  await showTab(page, 'Proficiencies')
  await button(page, 'Water Finding').click()
  await expect(page.getByRole('cell', { name: /half pace/i }).last()).toBeVisible()
  await expect(page.getByText('7 slots left')).toBeInViewport()
  await showTab(page, 'Weapons')
  await page.getByLabel('Weapon to learn').fill('Sickle')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Remove Sickle')).toBeVisible()
  await expect(page.getByLabel('Specialise in Sickle')).toBeHidden()
  await button(page, 'Finish').click()
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText(
    '7 nonweapon slots and 1 weapon slot',
  )

  // Intuition 16 adds two spells of each of the first two levels.
  await levelUp(page, 'Druid 2', 3, ['Druid spells of level 1 3 4'])
  await levelUp(page, 'Druid 3', 5, [
    'Hit points 11 16',
    'Nonweapon slots 7 8',
    'Druid spells of level 2 – 3',
  ])
  await button(page, '8 nonweapon slots').click()
  await page.getByLabel('Filter by name or use').fill('salves')
  await button(page, 'Add Herbalism').click()
  await showTab(page, 'Spells')
  await button(page, 'Add level 2 spells').click()
  await page.getByLabel('Find a level 2 spell').fill('Bramble coat')
  await page.keyboard.press('Enter')

  const text = pdfText(await exportAs(app, 'PDF', 'osric.pdf'))
  expect(text).toContain('Human druid 3')
  expect(text).toMatch(/Herbalism.*\b10\b/)
  expect(text).toContain('Bramble coat')
})

test('a d20 ranger is built, levelled and printed', async ({ app }) => {
  const { page } = app
  await begin(page, 'Sael', [13, 14, 14, 10, 15, 8], 'd20')
  await showTab(page, 'Race')
  await button(page, /^Elf/).click()
  await expectAccessible(page)
  await showTab(page, 'Class')
  await button(page, /^Ranger/).click()
  await showTab(page, 'Skills')
  await page.getByLabel('Ranks in Survival').fill('4')
  await page.keyboard.press('Enter')
  await button(page, 'Finish').click()

  // An elf's Constitution is 12, for 1 more hit point a level.
  await levelUp(page, 'Ranger 2', 5, ['Hit points 9 15', 'Skill points 24 30', 'Base attack +1 +2'])
  await button(page, 'Done').click()
  await levelUp(page, 'Ranger 3', 4, ['Endurance – gained'])
  await button(page, 'Done').click()
  await button(page, 'Level up').click()
  await page.getByLabel('Raise one ability by 1').selectOption('Wisdom')
  await expectAccessible(page)
  await button(page, 'Take the level').click()
  await button(page, 'Done').click()

  const text = pdfText(await exportAs(app, 'PDF', 'sael.pdf'))
  expect(text).toContain('Elf ranger 4')
  expect(text).toMatch(/Survival.*\+7/)
})

test('a legal character is built, and a check rolled, by keyboard alone', async ({ app }) => {
  const { page } = app
  const { keyboard } = page
  /** Tabs to the control, as a user with no mouse must. */
  async function reach(control, key = 'Tab') {
    await control.waitFor()
    for (
      let presses = 0;
      !(await control.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      expect(presses, 'key presses to reach a control').toBeLessThan(40)
      await keyboard.press(key)
    }
  }
  async function press(name, key) {
    await reach(button(page, name), key)
    await keyboard.press('Enter')
  }

  await button(page, 'New character').waitFor()
  await keyboard.press('Control+n')
  await expect(page.getByLabel('Name')).toBeFocused()
  await keyboard.type('Tam\n')
  await reach(page.getByLabel('Strength', { exact: true }))
  await keyboard.type('15')
  await press('Next: Race')
  await press(/^Half-elf/)
  await press('Next: Class')
  await press(/^Thief Rogue/)
  await press('Next: Proficiencies')
  await reach(page.getByLabel('Filter by name or use'))
  await keyboard.type('swimming')
  await press('Add Swimming')
  await press('Finish', 'Shift+Tab')
  await expect(page.getByRole('main')).toContainText('Half-elf thief 1')
  await expect(page.getByRole('list', { name: 'Rule problems' })).toBeHidden()

  await keyboard.press('Control+k')
  await expect(page.getByRole('combobox', { name: /A check/ })).toBeFocused()
  await keyboard.type('swimming\n')
  await expect(button(page, 'Roll d20')).toBeFocused()
  await keyboard.press('Tab')
  await keyboard.type('15\n')
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('Tam succeeds at Swimming')
})
