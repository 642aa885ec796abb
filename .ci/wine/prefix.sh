# shellcheck shell=bash
# Sourced, with `tools` set: makes a Wine prefix of our own, with Windows toolchains on its PATH.

windows_path() { printf 'Z:%s' "${1//\//\\}"; }

export WINEPREFIX=${tools:?}/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# Without these two, a new prefix offers to download them.
export WINEDLLOVERRIDES='mscoree=;mshtml='
MINGW=$(windows_path "$tools/windows/Library/mingw-w64/bin")
WINEPATH="$(windows_path "$tools/windows");$MINGW"
export MINGW WINEPATH

mkdir -p "$WINEPREFIX"
# Wine would otherwise start and stop its services with each command.
wineserver --persistent=60 </dev/null >/dev/null 2>&1 || true
wine wineboot --init </dev/null >/dev/null 2>&1

drive=$WINEPREFIX/drive_c
installer="$drive/Program Files (x86)/Microsoft Visual Studio/Installer"
compilers=$drive/VS/VC/Tools/MSVC/14.0.0/bin/HostX64/x64
mkdir -p "$installer" "$compilers" "$drive/VS/VC/Auxiliary/Build" "$drive/Kits/lib/10.0.0.0/ucrt"
x86_64-w64-mingw32-gcc -shared .ci/wine/random.c -ladvapi32 -o "$drive/windows/system32/bcryptprimitives.dll"
x86_64-w64-mingw32-gcc .ci/wine/vswhere.c -o "$installer/vswhere.exe"
x86_64-w64-mingw32-gcc .ci/wine/cl.c -o "$compilers/cl.exe"
wine reg add 'HKLM\SOFTWARE\Microsoft\Windows Kits\Installed Roots' /v KitsRoot10 /d 'C:\Kits' /f /reg:32 </dev/null >/dev/null
