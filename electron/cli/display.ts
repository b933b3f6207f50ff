export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** For an Electron that shows no window. On a throwaway profile it can run while the app is open. */
export const windowlessSwitches = (profile: string) => [
  `--user-data-dir=${profile}`,
  '--disable-gpu',
  ...(hasDisplay() ? [] : ['--ozone-platform=headless']),
]
