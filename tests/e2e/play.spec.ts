import { plain, worn } from '../support/bonuses'
import { itemFrom } from '../support/characters'
import { expect, expectAccessible, pdfText, test } from './support'
import { openCharacter } from './support/characters'
import { button, exportAs, showTab, typeDie } from './support/steps'

/** Each list is one level's spells, from the lowest up. */
const prepared = (owner, lowest, ...levels) =>
  levels.flatMap((names, place) =>
    names.split(', ').map((name) => ({ name, class: owner, level: lowest + place, prepared: 1 })),
  )

const druid = plain('d20', {
  version: 2,
  name: 'Ilsa Thornwood',
  alignment: 'neutral-good',
  classes: [{ id: 'druid', level: 6 }],
  abilities: { dexterity: 14, constitution: 14, intelligence: 12, wisdom: 18 },
  skills: ['concentration', 'handle-animal', 'heal', 'listen', 'spellcraft', 'survival'].map((id) => ({
    id,
    ranks: 9,
  })),
  gear: [
    ...['scimitar', 'spear', 'sling'].map((id) => itemFrom(id, 'd20')),
    ...worn('d20', 'leather'),
    { name: 'Wand of cure light wounds', charges: 31 },
  ],
  spells: prepared(
    'druid',
    0,
    'Create water, Detect magic, Guidance, Know direction, Light',
    'Endure elements, Entangle, Goodberry, Longstrider',
    'Barkskin, Flame blade, Heat metal, Resist energy',
    'Call lightning, Cure moderate wounds, Sleet storm',
  ),
})

const elf = plain('adnd2e', {
  version: 2,
  name: 'Aelar Moonbrook',
  race: 'elf',
  classes: ['fighter', 'mage'].map((id) => ({ id, level: 6 })),
  abilities: { reason: 17, knowledge: 17 },
  proficiencies: ['fire-building', 'hunting', 'spellcraft', 'swimming'].map((id) => ({ id })),
  weaponProficiencies: ['long-sword', 'long-bow', 'dagger'].map((id) => ({ id })),
  gear: ['long-sword', 'long-bow', 'flight-arrow', 'dagger'].map((id) => itemFrom(id, 'adnd2e')),
  spells: prepared('mage', 1, 'Sleep, Magic Missile, Burning Hands, Light', 'Web, Knock', 'Fireball, Fly'),
  companions: [{ name: 'Smoke', creature: 'riding-horse' }],
})

const overflow = (page) =>
  page.getByRole('main').evaluate((main) => ({
    down: main.scrollHeight - main.clientHeight,
    across: main.scrollWidth - main.clientWidth,
  }))

const expectOneScreen = (page) => expect.poll(() => overflow(page)).toEqual({ down: 0, across: 0 })

async function roll(page, number, ...faces) {
  await button(page, number).click()
  for (const face of faces) await typeDie(page, face)
  return page.getByRole('status', { name: 'Result' })
}

test('a level 6 druid and her wolf play a round from one screen, and are printed', async ({ app }) => {
  test.slow()
  const { page } = app
  await page.setViewportSize({ width: 1440, height: 900 })
  await openCharacter(app, druid)
  await showTab(page, 'Build')
  await page.getByLabel('Animal companion: choose its kind').selectOption('Wolf')
  await page.getByLabel('Its name').fill('Ash')
  await page.getByLabel('Deity').fill('The Old Oak')
  await expectAccessible(page)
  await showTab(page, 'Play')

  await button(page, 'Condition or spell').click()
  await button(page, 'Fatigued').click()
  await expect(button(page, 'Armour Class: 13, usually 14')).toBeVisible()
  await expectOneScreen(page)

  await expect(await roll(page, 'Roll Initiative: +1, usually +2', 12)).toContainText('acts on 13')
  await expect(await roll(page, 'Roll Attack with Scimitar: +3, usually +4', 12, 4)).toContainText(
    'for 3 damage',
  )
  await expect(await roll(page, 'Roll Ash’s bite: +7', 8, 2)).toContainText(
    'Ash (bite) hits, with 15 against AC 15, for 5 damage',
  )
  await page.keyboard.press('Escape')
  await expect(page.getByRole('complementary')).toBeHidden()

  const wolf = page.getByRole('group', { name: 'Ash' })
  await page.getByLabel('Points for Ash').fill('10')
  await page.keyboard.press('Enter')
  await button(page, 'Use a charge of Wand of cure light wounds').click()
  await button(page, /^Cast Goodberry/).click()
  await expect(wolf).toContainText('29 of 39')
  await expect(page.getByText('30 left')).toBeVisible()
  await expect(button(page, /^Cast Goodberry/)).toBeDisabled()
  await expectOneScreen(page)

  // A number that rolls is adjusted from the keyboard too.
  await button(page, 'Roll Will save: +9').press('ArrowDown')
  await expect(button(page, 'Adjust by hand…')).toBeVisible()
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    await expectAccessible(page)
  }
  await page.keyboard.press('Escape')

  const printed = pdfText(await exportAs(app, 'PDF', 'ilsa.pdf')).replace(/\s+/g, ' ')
  for (const words of ['Deity The Old Oak', 'Fatigued', '2 a day', '29 when printed', '(1d6+3)'])
    expect(printed).toContain(words)

  await button(page, 'Rest').click()
  await expect(wolf).toContainText('35 of 39')
  await expect(button(page, /^Cast Goodberry/)).toBeEnabled()
  await expect(button(page, 'Armour Class: 14')).toBeVisible()
})

test('so does a 2e fighter and mage, whose tab also fits a small window and a phone', async ({ app }) => {
  const { page } = app
  await page.setViewportSize({ width: 1440, height: 900 })
  await openCharacter(app, elf)
  await expectOneScreen(page)

  // THAC0 15, and an elf's 1 with a bow.
  await expect(await roll(page, 'Roll THAC0 with Long bow, flight arrow: 14', 4, 5)).toContainText(
    'hits AC 10 for 5 damage',
  )
  await button(page, 'Use up one shot: Flight arrow').click()
  await expect(page.getByText('11 left')).toBeVisible()
  await expect(await roll(page, 'Roll Save: Spell: 10', 10)).toContainText('makes the save')
  await button(page, 'Close the check').click()
  await button(page, /^Cast Fireball/).click()
  await expect(button(page, /^Cast Fireball/)).toBeDisabled()
  await expectOneScreen(page)

  for (const [width, height] of [
    [1024, 700],
    [375, 700],
  ]) {
    await page.setViewportSize({ width, height })
    await expect.poll(async () => (await overflow(page)).across).toBe(0)
  }
})

test('an address that names a former tab leads to what took its place', async ({ app }) => {
  const { page } = app
  await openCharacter(app, plain('d20'))
  for (const [former, now] of Object.entries({ Skills: 'Skills and feats', Combat: 'Play' })) {
    await showTab(page, 'Gear')
    await expect.poll(() => page.url()).toContain('tab=Gear')
    await page.evaluate((tab) => (location.hash = location.hash.replace('Gear', tab)), former)
    await expect(page.getByRole('tab', { selected: true })).toHaveText(now)
  }
})

test('a paladin turns undead, and lays on hands in one step of Undo', async ({ app }) => {
  const { page } = app
  const paladin = {
    name: 'Aldous',
    alignment: 'lawful-good',
    classes: [{ id: 'paladin', level: 6 }],
    abilities: { charisma: 16 },
  }
  await openCharacter(app, plain('d20', { ...paladin, version: 2, hitPoints: { max: 47, damage: 10 } }))
  const wounds = page.getByRole('group', { name: 'Hit points', exact: true })
  const hands = page.getByRole('listitem').filter({ hasText: 'Lay on hands' })
  await page.getByLabel('Points of Lay on hands').fill('8')
  await button(page, 'Use Lay on hands').click()
  await expect(wounds).toContainText(/45\s*of\s*47/)
  await expect(hands).toContainText(/10\s*of\s*18/)
  await app.menu('undo')
  await expect(wounds).toContainText(/37\s*of\s*47/)
  await expect(hands).toContainText(/18\s*of\s*18/)

  // As a cleric 3: 11 + 3 reaches 4 HD, and 3 + 4 + 3 + 3 are turned.
  await button(page, /^Roll Turn.* check/).click()
  for (const face of [11, 3, 4]) await typeDie(page, face)
  await expect(page.getByRole('status', { name: 'Result' })).toContainText(
    '13 HD in all, of undead with up to 4 HD',
  )
  await button(page, /^Spend a use of Turn/).click()
  await expect(
    page
      .getByRole('listitem')
      .filter({ hasText: /^\s*Turn/ })
      .first(),
  ).toContainText(/5\s*of\s*6/)
})
