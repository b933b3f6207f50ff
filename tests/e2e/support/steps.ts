// What many tests do on the way to what they are about.
import { expect, type Page } from '@playwright/test'
import type { DesktopApp } from './desktop-app'

export const expectSaved = (page: Page) => expect(page.getByTestId('save-status')).toHaveText('Saved')

export const characterRows = (page: Page) =>
  page.getByRole('list', { name: 'Characters' }).getByRole('button')

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })

export const showTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click()

export const openListed = (page: Page, name: string) => characterRows(page).filter({ hasText: name }).click()

export async function typeDie(page: Page, face: number) {
  await page.getByLabel('or type yours').fill(String(face))
  await page.keyboard.press('Enter')
}

export async function exportAs(app: DesktopApp, kind: string, file: string) {
  await button(app.page, 'Export').click()
  await app.page.getByRole('radio', { name: kind, exact: true }).check()
  const path = await app.save(file, () => button(app.page, 'Save').click())
  await expect(app.page.getByRole('dialog')).toBeHidden()
  return path
}

export async function addSampleCharacter(page: Page) {
  await page.getByRole('button', { name: 'Sample character' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Brenna')
}

/** Opens a character's Notes tab, and gives the field. */
export async function openNotes(page: Page, name: string) {
  await openListed(page, name)
  await expect(page.getByRole('heading', { level: 1 })).toContainText(name)
  await showTab(page, 'Notes')
  return page.getByRole('textbox', { name: 'Notes', exact: true })
}

export async function confirmImport(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Import' })
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
}
