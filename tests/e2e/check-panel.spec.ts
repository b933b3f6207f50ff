import { expect, expectAccessible, test } from './support'
import { button, addSampleCharacter, showTab, typeDie } from './support/steps'

const result = (page) => page.getByRole('status', { name: 'Result' })
const logged = (page) => page.getByRole('tabpanel').getByText(/^Brenna Ashgrove: /)

test.beforeEach(async ({ app: { page } }) => {
  await addSampleCharacter(page)
  await showTab(page, 'Proficiencies')
})

test('a chain is rolled die by die, with the odds of the whole', async ({ app: { page } }) => {
  await button(page, 'Roll Hunting').click()
  await page.getByLabel('Close to').fill('180')
  // One check to find game, and a second in the 20 cases of 100 where it is past 180 yards.
  await expect(page.getByTestId('verdict')).toContainText('71.3% for the whole attempt')
  await expect(page.getByRole('figure')).toBeVisible()
  await typeDie(page, 21)
  await expect(page.getByRole('alert')).toHaveText('A d20 shows 1 to 20.')
  for (const face of [15, 90, 16]) await typeDie(page, face)
  await expect(result(page)).toContainText(/Failure.*190 yards/)
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    await expectAccessible(page)
  }
  await button(page, 'Roll it all').click()
  await showTab(page, 'Log')
  await expect(logged(page)).toHaveCount(2)
})

test('a wrong input is corrected with the same die, at once or from the log', async ({ app: { page } }) => {
  await button(page, 'Roll Tracking').click()
  await typeDie(page, 12)
  await expect(result(page)).toContainText('Success')
  await button(page, 'Correct').click()
  await page.getByRole('radio', { name: 'Rocky' }).check()
  await expect(result(page)).toContainText(/Failure.*12\sfails \(at most 7\)/)
  await button(page, 'Save the correction').click()
  await button(page, 'Close the check').click()
  await button(page, 'Spend another slot on Tracking').click()

  await showTab(page, 'Log')
  await button(page, /^Correct Brenna/).click()
  await page.getByRole('radio', { name: 'Soft' }).check()
  await button(page, 'Save the correction').click()
  await expect(logged(page)).toHaveCount(1)
  await expect(page.getByRole('tabpanel')).toContainText(/12\spasses \(at most 21\)/)
})

test('a correction typed key by key is one step, which the panel follows', async ({ app }) => {
  const { page } = app
  await button(page, 'Roll Hunting').click()
  await expect(page.getByLabel('Close to')).toHaveValue('70')
  for (const face of [1, 10]) await typeDie(page, face)
  await page.keyboard.press('Escape')
  await button(page, 'Roll Hunting').click()
  for (const face of [2, 3]) await typeDie(page, face)
  await expect(result(page)).toContainText('110 yards away and closes to 70 yards')

  await button(page, 'Correct').click()
  await page.getByLabel('Close to').click()
  await page.keyboard.type('50')
  await expect(button(page, 'Save the correction')).toBeDisabled()
  await typeDie(page, 4)
  await page.getByLabel('Die 2, d100').click()
  await page.keyboard.type('9')
  await expectAccessible(page)
  await button(page, 'Save the correction').click()
  await expect(result(page)).toContainText('109 yards away and closes to 50 yards')
  await app.menu('undo')
  await expect(result(page)).toContainText('110 yards away and closes to 70 yards')
  await expect(page.getByLabel('Close to')).toHaveValue('70')

  await button(page, 'Attack the game').click()
  await expect(page.getByLabel('Weapon', { exact: true })).toHaveValue('long-bow')
})

test('a logged roll keeps its numbers when the sheet changes', async ({ app: { page } }) => {
  await button(page, 'Roll Tracking').click()
  await typeDie(page, 17)
  await button(page, 'Spend another slot on Tracking').click()
  await expect(button(page, 'Tracking: 18')).toBeVisible()
  await showTab(page, 'Log')
  await expect(page.getByRole('tabpanel').getByRole('button', { name: 'Target: 17' })).toBeVisible()
})

test('a heart feast heals up to the maximum, in one undoable step', async ({ app }) => {
  const { page } = app
  await button(page, 'Add Heart Feast').click()
  await button(page, 'Roll Heart Feast').click()
  for (const face of [10, 1]) await typeDie(page, face)
  await button(page, 'Heal up to 9 hit points').click()
  await expect(page.getByRole('main')).toContainText('HP 34/34')
  await app.menu('undo')
  await expect(page.getByRole('main')).toContainText('HP 31/34')
  await button(page, 'Close the check').click()
  await showTab(page, 'Log')
  await page.getByRole('tabpanel').getByRole('button', { name: 'Heal up to 9 hit points' }).click()
  await expect(page.getByRole('main')).toContainText('HP 34/34')
  await expect(button(page, 'Heal up to 9 hit points')).toHaveCount(0)
})

test('ticking Secret after a roll hides that roll, and unticking does not reveal it', async ({
  app: { page },
}) => {
  await button(page, 'Roll Tracking').click()
  await typeDie(page, 12)
  await page.getByLabel(/^Secret/).check()
  await page.getByLabel(/^Secret/).uncheck()
  await showTab(page, 'Log')
  await expect(logged(page)).toHaveCount(1)
  await expect(page.getByRole('tabpanel')).toContainText('hidden from players')
})

test('a refusal names its rule, and offers no roll', async ({ app: { page } }) => {
  await button(page, 'Roll Set Snares').click()
  await page.getByRole('radio', { name: /Large/ }).check()
  await expect(result(page)).toContainText(/two|2/)
  await expect(button(page, /^Roll d/)).toBeHidden()
})

test('the palette finds checks, characters and rules', async ({ app: { page } }) => {
  await page.keyboard.press('Control+k')
  const box = page.getByRole('combobox', { name: /A check/ })
  await box.fill('brenna')
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Brenna Ashgrove.*Character/])
  await box.fill('tracking follow')
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Roll')
  await expectAccessible(page)
  await box.fill('venom handling')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Rules')

  // From any screen, a name leads to her rolls. A slip of the keys is forgiven.
  await page.keyboard.press('Control+k')
  await box.pressSequentially('cross-class')
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('cross-class skills')
  await box.fill('')
  await box.pressSequentially('brenna wisdmo check')
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Wisdom check')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Brenna')
  await expect(page.getByRole('complementary', { name: 'Check' }).getByLabel('Ability')).toHaveValue('wisdom')
})
