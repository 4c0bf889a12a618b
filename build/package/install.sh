#!/bin/bash
# Installs one kind of installer from release/, as a user would, and prints where the app and its command are.
# It is meant for a machine that is thrown away afterwards.
set -euo pipefail
case "$1" in
  deb)
    sudo apt-get install -y ./release/inkcheck-*.deb >&2
    echo "INKCHECK_APP=/usr/bin/inkcheck-desktop"
    echo "INKCHECK_COMMAND=/usr/bin/inkcheck"
    ;;
  AppImage)
    sudo apt-get install -y libfuse2t64 >&2
    install -D -m 755 release/inkcheck-*.AppImage "$HOME/Applications/Inkcheck.AppImage"
    echo "INKCHECK_APP=$HOME/Applications/Inkcheck.AppImage"
    ;;
  dmg)
    hdiutil attach -nobrowse -mountpoint /Volumes/Inkcheck release/inkcheck-*.dmg >&2
    ditto /Volumes/Inkcheck/Inkcheck.app /Applications/Inkcheck.app
    hdiutil detach /Volumes/Inkcheck >&2
    echo "INKCHECK_APP=/Applications/Inkcheck.app/Contents/MacOS/Inkcheck"
    echo "INKCHECK_COMMAND=/Applications/Inkcheck.app/Contents/Resources/bin/inkcheck"
    ;;
  exe)
    # Git's bash would take /S for a path.
    MSYS_NO_PATHCONV=1 ./release/inkcheck-*.exe /S
    echo "INKCHECK_APP=$LOCALAPPDATA\\Programs\\inkcheck\\Inkcheck.exe"
    echo "INKCHECK_COMMAND=$LOCALAPPDATA\\Programs\\inkcheck\\resources\\bin\\inkcheck.cmd"
    ;;
  *)
    echo "Name one of deb, AppImage, dmg and exe." >&2
    exit 2
    ;;
esac
