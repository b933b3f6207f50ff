appId: app.trailmark.desktop
productName: Trailmark
copyright: Copyright © The Trailmark contributors
artifactName: trailmark-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: build
icon: build/icon.png
# Every library is already bundled into out/.
files:
  - out/**
  - '!node_modules/**'
extraResources:
  - LICENSE
  - NOTICES.md
npmRebuild: false
publish: null
electronLanguages: [en-GB, en-US, en_GB, en]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: trailmark
    name: Trailmark file
    description: Trailmark file
    mimeType: application/x-trailmark
    rank: Owner
toolsets:
  # The default runtime needs libfuse2, which Ubuntu 24.04 lacks.
  appimage: 1.0.3
win:
  target: nsis
nsis:
  # Uninstalling never removes the user's characters.
  deleteAppDataOnUninstall: false
mac:
  category: public.app-category.role-playing-games
  target:
    - target: dmg
      arch: [arm64, x64]
linux:
  executableName: trailmark
  # Icon themes stop at 512 pixels, so the PNG would not be found.
  icon: build/icon.svg
  category: Game
  synopsis: A character manager for tabletop wilderness play
  syncDesktopName: true
  maintainer: The Trailmark contributors
  # Installing the deb adds the AppArmor profile that Chromium's sandbox needs on Ubuntu 24.04.
  target: [deb, AppImage, tar.gz]
deb:
  # The default list lacks the last two, without which Electron does not start.
  depends:
    [
      libgtk-3-0,
      libnotify4,
      libnss3,
      libxss1,
      libxtst6,
      xdg-utils,
      libatspi2.0-0,
      libuuid1,
      libsecret-1-0,
      libgbm1,
      'libasound2t64 | libasound2',
    ]
