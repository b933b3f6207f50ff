// One gesture acts once, and only on what is shown. Keys are pressed one at a time.
import { deskOf } from './party-desk'
import { expect, test } from './support'
import { addSampleCharacter, button, characterRows, expectSaved, showTab } from './support/steps'

/** Undoes the one step that there should be, and finds the step before it to be `earlier`. */
async function expectOneStepSince(page, earlier) {
  await expect(button(page, 'Undo')).not.toHaveAttribute('title', earlier)
  await button(page, 'Undo').click()
  await expect(button(page, 'Undo')).toHaveAttribute('title', earlier)
}

async function hold(page, key) {
  for (let repeats = 0; repeats < 10; repeats++) await page.keyboard.down(key)
  await page.keyboard.up(key)
}

async function retype(field, text) {
  await field.focus()
  await field.press('ControlOrMeta+a')
  await field.press('Backspace')
  await field.pressSequentially(text)
}

test('a double click or a held key acts once, but Undo repeats', async ({ app }) => {
  const { page } = app
  await addSampleCharacter(page)
  const start = await button(page, 'Undo').getAttribute('title')

  await showTab(page, 'Proficiencies')
  await button(page, 'Add Heart Feast').dblclick()
  await expectOneStepSince(page, start)

  for (let slots = 0; slots < 2; slots++) await button(page, 'Spend another slot on Tracking').click()
  await expect(button(page, 'Tracking: 19')).toBeVisible()
  await button(page, 'Undo').dblclick()
  await expect(button(page, 'Tracking: 17')).toBeVisible()

  await button(page, 'Roll Tracking').click()
  await button(page, 'Roll d20').focus()
  await hold(page, 'Enter')
  await expectOneStepSince(page, start)
  await button(page, 'Close the check').click()

  await showTab(page, 'Gear')
  await button(page, 'Remove Spear').dblclick()
  await expectOneStepSince(page, start)

  await showTab(page, 'Notes')
  const notes = page.getByRole('textbox', { name: 'Notes', exact: true })
  await retype(notes, 'a')
  await hold(page, 'Enter')
  await expect(notes).toHaveValue(`a${'\n'.repeat(10)}`)

  await button(page, 'Duplicate').dblclick()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Brenna Ashgrove (copy)')
  await expect(characterRows(page)).toHaveCount(2)
  for (const left of [1, 0]) {
    await characterRows(page).first().click()
    await button(page, 'Delete').click()
    await expect(characterRows(page)).toHaveCount(left)
  }
  await button(page, 'Bin').click()
  await button(page, /for good$/)
    .first()
    .dblclick()
  await expectSaved(page)
  await expect(button(page, /for good$/)).toHaveCount(1)

  await deskOf(app).startSample('AD&D 2e')
  const party = await button(page, 'Undo').getAttribute('title')
  await button(page, 'End the day').dblclick()
  await expectOneStepSince(page, party)
  for (const key of ['Enter', 'Space']) {
    await button(page, 'End the day').focus()
    await hold(page, key)
    await expectOneStepSince(page, party)
  }
})

test('no button acts on the earlier value of a field that is empty or in error', async ({ app }) => {
  const { page } = app
  async function expectHeld(field, text, name) {
    await retype(field, text)
    await expect(page.getByTestId('save-status')).toHaveText('Editing')
    const before = await button(page, 'Undo').getAttribute('title')
    await field.press('Enter')
    await button(page, name).click()
    await expect(field).toBeFocused()
    await expect(field).toHaveAccessibleDescription(/^Enter a/)
    await expect(button(page, 'Undo')).toHaveAttribute('title', before)
  }

  await addSampleCharacter(page)
  const hitPoints = page.getByRole('group', { name: 'Hit points' })
  const amount = page.getByLabel('Points of damage or healing')
  await retype(amount, '5\n')
  await expectHeld(amount, '', 'Heal')
  await amount.pressSequentially('2')
  await button(page, 'Heal').click()
  await expect(button(page, 'Undo')).toHaveAttribute('title', 'Undo: Heal 2')
  await expect(hitPoints.getByRole('alert')).toHaveCount(0)

  await showTab(page, 'Proficiencies')
  await button(page, 'Roll Tracking').click()
  await expectHeld(page.getByRole('complementary').getByLabel(/creatures/i), '0', 'Roll d20')
  await button(page, 'Close the check').click()
  await expectSaved(page)

  const desk = deskOf(app)
  await desk.startSample('AD&D 2e')
  await desk.tab('Journey')
  await expectHeld(desk.field('Hours'), '30', 'March')
  await page.keyboard.press('Escape')
  await expect(desk.field('Hours')).toHaveValue('1')
  await expectSaved(page)
})

test('Undo names a character that is off screen, and offers to show it', async ({ app: { page } }) => {
  const notices = page.getByRole('status', { name: 'Notices' })
  await addSampleCharacter(page)
  await button(page, 'Damage').click()
  await button(page, 'Bin').click()
  await expect(button(page, 'Undo')).toHaveAttribute('title', 'Undo: Take 1 damage (Brenna Ashgrove)')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(notices).toContainText('Undone: Take 1 damage (Brenna Ashgrove)')
  await button(page, 'Show Brenna Ashgrove').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Brenna Ashgrove')
  await button(page, 'Redo').click()
  await expect(notices).toHaveText('Redone: Take 1 damage')
})
