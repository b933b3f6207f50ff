import { expect, expectAccessible, test } from './support'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const field = (page, name) => page.getByLabel(name, { exact: true })
const openTab = (page, name) => page.getByRole('tab', { name }).click()
const shows = (page, name) => expect(button(page, name)).toBeVisible()

async function blankSheet(page, rules) {
  await button(page, 'New character').first().click()
  await field(page, 'Name').fill('Ilythra')
  await page.getByRole('radio', { name: rules }).check()
  await button(page, 'Blank sheet').click()
}

async function typeDice(page, ...faces) {
  for (const face of faces) {
    await page.getByLabel('or type yours').fill(String(face))
    await page.keyboard.press('Enter')
  }
  return page.getByRole('status', { name: 'Result' })
}

async function shop(page, verb, name) {
  await field(page, 'Find or name an item').fill(name)
  await button(page, `${verb} ${name}`).click()
}

test('an elf mage and thief is filled in, armed and rolled, tab by tab', async ({ app }) => {
  test.slow()
  const { page } = app
  await blankSheet(page, 'AD&D 2nd edition')

  await test.step('build', async () => {
    await field(page, 'Race').selectOption('elf')
    await field(page, 'Class').selectOption('mage')
    await field(page, 'Add a class').selectOption('thief')
    for (const [ability, score] of Object.entries({ Muscle: 17, Aim: 17, Balance: 17 }))
      await field(page, ability).fill(String(score))
    await expect(page.locator('main header')).toContainText('AC 7')
    await field(page, 'Alignment').selectOption('lawful-good')
    await expect(page.getByText('A thief must not be lawful good.')).toBeVisible()
    await field(page, 'Alignment').selectOption('chaotic-good')
    await field(page, 'XP to award').fill('3000')
    await button(page, 'Award XP').click()
    // Half, and a tenth more for Dexterity 17.
    await expect(field(page, 'Thief XP')).toHaveValue('1650')
    await expect(page.getByText('Ready for level 2')).toHaveCount(1)
    await page.getByText('Hit dice, as rolled').click()
    await page.getByRole('group', { name: 'Thief, d6' }).getByLabel('Level 1').fill('1')
    await page.keyboard.press('Enter')
    await expectAccessible(page)
    await openTab(page, 'Play')
    await shows(page, 'Maximum hit points: 2')
    await button(page, 'Roll Aim check: 17').click()
    await expect(await typeDice(page, 18)).toContainText('fails the Aim check, by 1')
    await expectAccessible(page)
  })

  await test.step('gear', async () => {
    await openTab(page, 'Gear')
    await field(page, 'Gold').fill('16')
    await shop(page, 'Buy', 'Long sword')
    await shop(page, 'Buy', 'Flight arrow')
    await shop(page, 'Buy', 'Long bow')
    await expect(page.getByText('the purse is 74 gp 3 sp short')).toBeVisible()
    await shop(page, 'Add', 'Long bow')
    await expect(field(page, 'Silver')).toHaveValue('7')
    await shop(page, 'Add your own:', 'Stone idol')
    await button(page, 'Edit Stone idol').click()
    await field(page, 'Weight of one').fill('30')
    await field(page, 'Secret note').fill('It whispers')
    await shows(page, 'Movement: 8')
    await expect(page.getByText('GM’s secret: It whispers')).toBeVisible()
    await expectAccessible(page)
    await field(page, 'Stow Stone idol').check()
    await shows(page, 'Movement: 12')
  })

  await test.step('combat', async () => {
    await openTab(page, 'Play')
    await shows(page, 'Roll THAC0 with Long sword: 21')
    await openTab(page, 'Proficiencies')
    await button(page, 'Learn long sword').click()
    await expect(field(page, 'Specialise in Long sword')).toBeHidden()
    await expect(page.getByText('Only a single-class fighter may specialise.')).toBeVisible()
    await openTab(page, 'Play')
    await button(page, 'Roll THAC0 with Long sword: 18').click()
    await field(page, 'Foe’s Armour Class').fill('6')
    await expect(await typeDice(page, 12, 5)).toContainText('hits AC 6 for 6 damage')
    await expectAccessible(page)
    await button(page, /^Roll Save: Spell/).click()
    await expect(await typeDice(page, 12)).toContainText('makes the save')
  })

  await test.step('skills', async () => {
    await openTab(page, 'Skills')
    await field(page, 'Points in Move Silently').fill('30')
    await button(page, 'Roll Move Silently').click()
    await expect(await typeDice(page, 60)).toContainText('succeeds at Move Silently')
    await shows(page, 'Move Silently: 60%')
    await expectAccessible(page)
  })

  await test.step('spells', async () => {
    await openTab(page, 'Spells')
    await button(page, 'Add level 1 spells').click()
    await field(page, 'Find a level 1 spell').fill('Sleep')
    await page.keyboard.press('Enter')
    await button(page, 'Cast Sleep').click()
    await expect(button(page, 'Cast Sleep')).toBeDisabled()
    await expectAccessible(page)
    await button(page, 'Regain all').click()
    await expect(button(page, 'Cast Sleep')).toBeEnabled()
    await button(page, 'Prepare one more Sleep').click()
    await expect(page.getByRole('dialog')).toContainText('with 1 slot')
  })
})

test('a d20 character’s armour comes from the d20 catalogue, and a secret can be revealed', async ({
  app,
}) => {
  const { page } = app
  await blankSheet(page, 'd20')
  await openTab(page, 'Gear')
  await shop(page, 'Add', 'Breastplate')
  await shows(page, 'Armour Class: 15')
  await shows(page, 'Speed: 20 ft')
  await button(page, 'Edit Breastplate').click()
  await field(page, 'True quality').selectOption('flawed')
  await shows(page, 'Armour Class: 13')
  await expectAccessible(page)
  await button(page, 'Reveal').click()
  await expect(field(page, 'Bonus to AC')).toHaveValue('3')
  await field(page, 'Wear Breastplate').uncheck()
  await shows(page, 'Armour Class: 10')
})

test('a shot uses its arrow, and the focus outlives each row that goes', async ({ app }) => {
  const { page } = app
  const press = async (name) => {
    await button(page, name).press('Enter')
    await expect(button(page, name)).toBeHidden()
    await expect(page.getByRole('tabpanel').locator(':focus')).toBeVisible()
  }
  await blankSheet(page, 'AD&D 2nd edition')
  await field(page, 'Race').selectOption('elf')
  await field(page, 'Add a class').selectOption('mage')
  await openTab(page, 'Gear')
  await shop(page, 'Add', 'Short bow')
  await shop(page, 'Add', 'Flight arrow')
  await field(page, 'Find or name an item').fill('Idol')
  await press('Add your own: Idol')

  await openTab(page, 'Proficiencies')
  await press('Learn short bow')
  await press('Remove Short bow')
  await openTab(page, 'Play')
  await button(page, /^Roll THAC0 with Short bow, flight arrow/).click()
  await typeDice(page, 1)
  await button(page, 'Use up one shot: Flight arrow').click()
  await expect(page.getByText('11 left')).toBeVisible()

  await openTab(page, 'Spells')
  await button(page, 'Add level 1 spells').click()
  await field(page, 'Find a level 1 spell').fill('Sleep')
  await page.keyboard.press('Enter')
  await press('Remove Sleep')
  await openTab(page, 'Gear')
  for (const name of ['Idol', 'Short bow', 'Flight arrow']) await press(`Remove ${name}`)
})
