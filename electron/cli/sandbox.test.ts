import { expect, it } from 'vitest'
import { appArmorRemedy, sandboxTrouble } from './sandbox'

it('knows a denied sandbox from another crash', () => {
  const denied =
    'FATAL:setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured'
  expect(sandboxTrouble(denied, process.execPath)).toMatch(/sandbox[^]*sudo/)
  expect(sandboxTrouble('Missing X server or $DISPLAY', process.execPath)).toBeUndefined()
})

it('keeps a path plain text, for the shell and for AppArmor', () => {
  expect(appArmorRemedy("/home/o'neil/[games] $(x)/electron")).toContain(
    String.raw` "/home/o'\''neil/\[games\] $(x)/electron" flags=(unconfined) { userns, }' | sudo tee`,
  )
})
