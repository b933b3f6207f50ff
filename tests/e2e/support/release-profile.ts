import { cpSync } from 'node:fs'
import { CAMPAIGN } from '../../support/campaign'
import type { DesktopApp } from './desktop-app'

/** Gives the app a copy of the profile that release 1.0.0 left. */
export function withReleaseProfile(app: DesktopApp): DesktopApp {
  cpSync(`${CAMPAIGN}/profile`, app.profile, { recursive: true })
  return app
}
