import { Menu } from 'electron'
import { afterEach, expect, it, vi } from 'vitest'
import { installMenu } from './menu'
import { isUnderSheet, notify } from './window'

vi.mock('electron', () => ({
  app: { setAboutPanelOptions() {}, getVersion() {} },
  Menu: { buildFromTemplate: vi.fn(), setApplicationMenu() {}, sendActionToFirstResponder: vi.fn() },
}))
vi.mock('./window', () => ({ isUnderSheet: vi.fn(), notify: vi.fn() }))
vi.mock('./security', () => ({ DEV_ORIGIN: undefined }))
afterEach(() => vi.resetAllMocks().restoreAllMocks())

/** Each menu's items, by their id or role. */
function menusOn(platform) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  installMenu()
  const byName = (items = []) => Object.fromEntries(items.map((item) => [item.id ?? item.role, item]))
  const [template] = vi.mocked(Menu.buildFromTemplate).mock.lastCall
  return Object.fromEntries(template.map(({ label, role, submenu }) => [label ?? role, byName(submenu)]))
}

it('puts Settings and Close where each system has them', () => {
  const [mac, windows] = [menusOn('darwin'), menusOn('win32')]
  expect(mac.appMenu).toHaveProperty('settings')
  expect(mac['&File']).toHaveProperty('close')
  expect(mac['&File']).not.toHaveProperty('settings')
  expect(windows['&File']).toHaveProperty('settings')
  expect(windows).not.toHaveProperty('appMenu')
})

it('undoes the typing in a Mac’s save panel, and not the character behind it', () => {
  const { undo } = menusOn('darwin')['&Edit']
  vi.mocked(isUnderSheet).mockReturnValueOnce(true)
  undo.click()
  expect(Menu.sendActionToFirstResponder).toHaveBeenCalledWith('undo:')
  expect(notify).not.toHaveBeenCalled()
  undo.click()
  expect(notify).toHaveBeenCalledWith({ kind: 'menu', command: 'undo' })
})
