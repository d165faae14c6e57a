; The program that a player double-clicks. It has Pasang's icon, and opens no console.
Target amd64-unicode
Name "Pasang"
OutFile "${PROGRAM}/Play Pasang.exe"
Icon "${PROGRAM}/${RUNTIME}/pasang.ico"
RequestExecutionLevel user
SilentInstall silent
VIProductVersion "${VERSION}.0"
VIAddVersionKey "FileDescription" "Pasang"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Pasang developers"

!include FileFunc.nsh
!include LogicLib.nsh

Section
  ${GetParameters} $0
  ClearErrors
  Exec '"$EXEDIR\${RUNTIME}\pythonw.exe" -m pasang.cli.launcher $0'
  ${If} ${Errors}
    ; Windows runs a program from inside a zip by unpacking that one file alone.
    MessageBox MB_ICONSTOP "Pasang's other files are missing. If this is in a zip, extract all of it first.$\n$\nFail-fail Pasang yang lain tiada. Jika ini di dalam fail zip, ekstrak semuanya dahulu."
    SetErrorLevel 1
  ${EndIf}
SectionEnd
