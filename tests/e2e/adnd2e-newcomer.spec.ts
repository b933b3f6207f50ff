import { expect, expectAccessible, test } from './support'
import { begin, enter } from './support/building'
import { button, showTab } from './support/steps'

test('a first priest is made with a new player’s slips', async ({ app }) => {
  const { page } = app
  const field = (label: string) => page.getByLabel(label, { exact: true })
  await page.setViewportSize({ width: 1024, height: 700 })
  await begin(page, 'Odo', [])

  await test.step('Tab goes from score to score, and split halves are never hidden', async () => {
    await field('Strength').focus()
    for (const score of [10, 16, 15, 10, 17, 10]) {
      await page.keyboard.type(String(score))
      await page.keyboard.press('Tab')
    }
    await field('Dexterity').press('Alt+ArrowUp')
    await expect(field('Strength')).toHaveValue('16')
    await page.getByRole('radio', { name: 'Six, then split' }).check()
    await enter(page, 'Muscle', 18)
    await page.getByRole('radio', { name: 'Six scores' }).check()
    await expect(page.getByText('To hit +0, damage +1')).toBeAttached()
    await button(page, 'Undo').click()
    await expect(field('Stamina')).toHaveValue('14')
    await page.getByRole('radio', { name: 'Six scores' }).check()
  })

  await test.step('the hit die is in sight under a half-elf’s many classes', async () => {
    await showTab(page, 'Race')
    await button(page, /^Half-elf/).click()
    await showTab(page, 'Class')
    await expect(field('Fighter hit die (d10)')).toBeInViewport()
    await button(page, /^Cleric Priest/).click()
  })

  await test.step('half a weapon’s name spends no slot on a weapon that does not exist', async () => {
    await showTab(page, 'Weapons')
    await expect(button(page, 'Add Club')).toBeVisible()
    await expect(button(page, 'Add Long sword')).toBeHidden()
    await expectAccessible(page)
    await enter(page, 'Weapon to learn', 'mace')
    await button(page, 'Add Footman’s mace').click()
    await enter(page, 'Weapon to learn', 'hammer')
    await expect(button(page, /^Remove /)).toHaveCount(2)
    await expect(button(page, 'Remove Warhammer')).toBeVisible()
  })

  await test.step('a spell that is not on offer says why', async () => {
    await showTab(page, 'Spells')
    await button(page, 'Add level 1 spells').click()
    await enter(page, 'Find a level 1 spell', 'cure li')
    await enter(page, 'Find a level 1 spell', 'cure li')
    await expect(page.getByText('Cure Light Wounds is on the sheet already.')).toBeVisible()
    await enter(page, 'Find a level 1 spell', 'entang')
    await expect(page.getByRole('dialog')).toContainText('Entangle')
    await button(page, 'Cancel').click()
    await expect(button(page, /^Remove /)).toHaveCount(1)
  })

  await test.step('the catalogue holds still, and marks the weapons that are not learnt', async () => {
    await page.setViewportSize({ width: 1440, height: 900 })
    await showTab(page, 'Gear')
    for (const name of ['Backpack', 'Basinet']) {
      const add = button(page, `Add ${name}`)
      await add.scrollIntoViewIfNeeded()
      const before = (await add.boundingBox())!.y
      await add.click()
      await expect(button(page, `Remove ${name}`)).toBeAttached()
      expect(Math.abs((await add.boundingBox())!.y - before)).toBeLessThan(2)
    }
    await page.getByRole('radio', { name: 'Weapons' }).check()
    await expect(page.getByRole('row', { name: /^Long sword/ })).toContainText('Not proficient')
    await expect(page.getByRole('row', { name: /^Warhammer/ })).not.toContainText('Not proficient')
  })

  await button(page, 'Finish').click()
  // One slot, two more for Wisdom 17, and one spell prepared.
  await expect(page.getByText('2 empty slots')).toBeVisible()

  await test.step('experience is awarded in Level up, which takes no level for it', async () => {
    await button(page, 'Level up').click()
    await enter(page, 'XP to award', 1000)
    // Wisdom 17 adds a tenth.
    await expect(page.getByRole('dialog')).toContainText('takes 1,500 XP, and the sheet has 1,100')
    await field('XP to award').fill('400')
    await button(page, 'Award XP').click()
    await expectAccessible(page)
    await button(page, 'Cancel').click()
    await expect(page.getByText('Half-elf cleric 1 · 1,540 of 1,500 XP')).toBeVisible()
  })
})
