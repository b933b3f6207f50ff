// Every screen, tab, dialog and fold-out, in legs that each start from an empty app.
// Dialogs are opened with Enter and closed with Escape, and must give the focus back.
import { expect, type Locator, type Page } from '@playwright/test'
import { button, expectSaved, showTab } from './steps'

export type Inspect = (where: string) => Promise<unknown>
type Opener = string | RegExp | Locator

function guideOf(page: Page, inspect: Inspect) {
  const find = (opener: Opener) =>
    (typeof opener === 'string' || opener instanceof RegExp ? button(page, opener) : opener).first()
  const heading = (name: string | RegExp) => page.getByRole('heading', { level: 1, name }).waitFor()
  const menu = button(page, 'Menu')

  /** In a narrow window the sidebar is a drawer. */
  async function inSidebar(name: string | RegExp) {
    await page.getByRole('main').waitFor()
    if (await menu.isVisible()) await menu.press('Enter')
    return page.getByRole('navigation').getByRole('button', { name }).first()
  }

  async function dialog(where: string, opener: Opener, { then = async () => {}, back = opener } = {}) {
    const open = page.getByRole('dialog')
    await find(opener).press('Enter')
    await open.waitFor()
    await then()
    await inspect(where)
    await page.keyboard.press('Escape')
    await expect(open, `Escape closes ${where}`).toBeHidden()
    await expect.soft(find(back), `${where} gives the focus back`).toBeFocused()
  }

  return {
    page,
    inspect,
    heading,
    dialog,
    press: (opener: Opener) => find(opener).press('Enter'),
    tab: (name: string) => showTab(page, name),
    async go(name: string | RegExp, title = name) {
      await (await inSidebar(name)).press('Enter')
      await heading(title)
    },
    async openCharacter(name: string) {
      await inSidebar(name)
      await page.getByLabel('Filter characters').fill(name)
      await page.getByRole('list', { name: 'Characters' }).getByRole('button', { name }).press('Enter')
      await heading(name)
    },
    async sidebarDialog(where: string, name = where, then = async () => {}) {
      const isDrawer = await menu.isVisible()
      const opener = await inSidebar(name)
      await dialog(where, opener, { then, back: isDrawer ? menu : opener })
    },
    async everyTab(whose: string) {
      await page.getByRole('tab').first().waitFor()
      for (const tab of await page.getByRole('tab').allInnerTexts()) {
        await showTab(page, tab)
        await inspect(`${whose}, ${tab}`)
      }
    },
    async unfold(where: string, opener: Opener) {
      await find(opener).press('Enter')
      await inspect(where)
    },
    async startStepByStep(rules: string) {
      await (await inSidebar('New character')).press('Enter')
      await page.getByRole('radio', { name: rules }).press('Space')
      await button(page, 'Step by step').press('Enter')
      await heading('Unnamed')
    },
  }
}
type Guide = ReturnType<typeof guideOf>

async function parties({ page, press, heading, everyTab, tab, dialog, unfold, inspect, go }: Guide) {
  await press(/^Sample MIDNIGHT party/)
  await heading('North of')
  await everyTab('MIDNIGHT party')
  await tab('Encounters')
  await dialog('Encounter table', 'Copy Patrols')
  await press('Roll on Patrols')
  await unfold('Fight', 'Roll initiative')

  await go('Trailmark')
  await press(/^Sample 2e party/)
  await heading('Ashwood')
  await everyTab('2e party')
  await tab('Trails')
  await unfold('Trail', 'Edit')
  await tab('Journey')
  await dialog('Route', 'Change the route')
  await dialog('Player view', 'Player view')
  await dialog('Hand out', 'Hand out sheets')
  await dialog('Party export', 'Export')
  await press('End the day')
  await tab('Journal')
  await page.getByRole('list', { name: 'Journal entries' }).waitFor()
  await inspect('Journal after a day')
  await tab('Journey')
  await unfold('Rolled day', 'Roll the day')
}

async function d20Sheet(guide: Guide) {
  const { page, press, heading, everyTab, tab, dialog, unfold } = guide
  await press(/^Sample MIDNIGHT party/)
  await heading('North of')
  await guide.openCharacter('Eirwen')
  await everyTab('Channeler')
  await dialog('d20 level up', 'Level up')
  await tab('Play')
  await dialog('Cast', 'Cast Barkskin')
  await press(/^Armour Class: /)
  await dialog('Adjust', 'Adjust by hand…', { back: /^Armour Class: / })
  await press(/^Temporary hit points, /)
  await unfold('Conditions and other wounds', 'Condition or spell')
  await tab('Build')
  await dialog('Own feature', 'Make your own')
  await page.getByLabel('Add a companion').selectOption({ index: 2 })
  await unfold('Companion', 'Type its figures')
  await tab('Spells')
  await dialog('Own spell', 'Spell of your own')
  await unfold('Spell picker', 'Add level 1 spells')
  await tab('Gear')
  await unfold('Item', 'Edit Sling')
  await guide.startStepByStep('MIDNIGHT')
  await everyTab('New MIDNIGHT character')
}

async function secondEditionSheet(guide: Guide) {
  const { page, press, heading, everyTab, tab, dialog, inspect } = guide
  await press(/^Sample 2e party/)
  await heading('Ashwood')
  await guide.openCharacter('Osric')
  await everyTab('Druid')
  await tab('Proficiencies')
  // It takes his last two slots.
  await press('Add Endurance')
  await dialog('Objection', 'Add Hunting')
  await guide.openCharacter('Pip')
  await tab('Skills')
  await inspect('Thief skills')
  await tab('Proficiencies')
  await press('Roll Set Snares')
  await button(page, 'Roll it all').waitFor()
  await inspect('Check')
  await press('Roll it all')
  await button(page, 'Correct').waitFor()
  await inspect('Rolled check')
  await guide.unfold('Correction', 'Correct')
  await press('Close the check')
  await tab('Log')
  await inspect('Log with a roll')
  await dialog('2e level up', 'Level up')
  await dialog('Export', 'Export')
  await guide.startStepByStep('AD&D')
  await everyTab('New 2e character')
}

async function theRest(guide: Guide) {
  const { page, press, heading, dialog, sidebarDialog, inspect, go } = guide
  await button(page, /^Sample MIDNIGHT party/).waitFor()
  await inspect('Home')
  await press(/^Sample 2e party/)
  await heading('Ashwood')
  for (const name of ['Search or roll', 'Import', 'Settings', 'New party', 'New character'])
    await sidebarDialog(name)
  await sidebarDialog('Import preview', 'Import', async () => {
    await press('Paste rows')
    await page
      .getByLabel(/^Rows copied/)
      .fill('Name,Race,Class,Level,Proficiencies\nPip,Halfling,Thief,6,Juggling eels\nWick,Elf,Mage,1,')
    await press('Read the rows')
    await page
      .getByRole('radio', { name: /^Keep mine/ })
      .first()
      .waitFor()
  })

  await go(/^Rules$/)
  await inspect('Rules')
  await guide.tab('Races and classes')
  await guide.unfold('A rule', page.getByRole('list', { name: 'Rules' }).getByRole('button'))

  await go(/^House rules$/)
  await inspect('House rules')
  await page.getByRole('main').getByRole('checkbox').first().press('Space')
  await dialog('Save as a pack', 'Save as a pack')
  const kinds = page.getByRole('radiogroup', { name: 'What to make' }).getByRole('radio')
  for (const kind of await kinds.all()) {
    await kind.press('Space')
    const maker = page.getByRole('main').getByRole('button', { name: /^New / })
    await dialog(`House rules, ${(await maker.innerText()).trim()}`, maker)
  }

  // A launch makes the backup that would otherwise take half a minute.
  await go(/^Backups$/)
  await expectSaved(page)
  await page.reload()
  await button(page, /^Preview /)
    .first()
    .waitFor({ timeout: 60_000 })
  await inspect('Backups')
  await guide.openCharacter('Pip')
  await press('Delete')
  await heading('Trailmark')
  await inspect('Home with a notice')
  await go(/^Bin$/)
  await button(page, 'Restore Pip').waitFor()
  await inspect('Bin')
  await go(/^Backups$/)
  await dialog('Backup preview', button(page, /^Preview /).last())
}

const LEGS = {
  'the parties': parties,
  'a d20 sheet': d20Sheet,
  'a 2e sheet': secondEditionSheet,
  'the rest': theRest,
}

/** Each leg calls `inspect` at every stop. */
export const TOUR = Object.entries(LEGS).map(([leg, follow]) => ({
  leg,
  tour: (page: Page, inspect: Inspect) => follow(guideOf(page, inspect)),
}))
