; Installs for one user, so it needs no administrator. It removes only what it put there,
; and never touches the player's own folder.
Target amd64-unicode
SetCompressor ${PACKING}
Name "Pasang"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "Pasang ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey "FileDescription" "Pasang Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Pasang developers"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pasang"
!define GAME_TYPE "Software\Classes\Pasang.Game"
!define LAUNCHER "$INSTDIR\Play Pasang.exe"
InstallDir "$LOCALAPPDATA\Programs\Pasang"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include MUI2.nsh
!include FileFunc.nsh
!include Integration.nsh
!define MUI_ICON "${PROGRAM}/${RUNTIME}/pasang.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Pasang"
!define MUI_LANGDLL_INFO "Choose a language. Pilih bahasa."
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${UNINSTALL_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"
!define MUI_FINISHPAGE_RUN "${LAUNCHER}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WorkStays)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Malay
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString GameFile ${LANG_ENGLISH} "Game of pasang"
LangString GameFile ${LANG_MALAY} "Permainan pasang"
LangString IsRunning ${LANG_ENGLISH} "Pasang is running. Close it, and then try again."
LangString IsRunning ${LANG_MALAY} "Pasang sedang berjalan. Tutupnya, kemudian cuba lagi."
LangString WorkStays ${LANG_ENGLISH} "Pasang will be removed. Your games, patterns and themes will stay."
LangString WorkStays ${LANG_MALAY} "Pasang akan dibuang. Permainan, corak dan tema anda akan kekal."

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PYTHON
  ${Do}
    ClearErrors
    ${If} ${FileExists} "$INSTDIR\${RUNTIME}\${PYTHON}"
      FileOpen $0 "$INSTDIR\${RUNTIME}\${PYTHON}" a
      FileClose $0
    ${EndIf}
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed python.exe
  !insertmacro WaitUntilClosed pythonw.exe
  ${If} ${FileExists} "$INSTDIR\${RUNTIME}\*"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  RMDir /r "$INSTDIR\${RUNTIME}"
!macroend

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Pasang.lnk" "${LAUNCHER}"
  Call IdentifyShortcut

  WriteRegStr HKCU "Software\Classes\.pasang" "" "Pasang.Game"
  WriteRegStr HKCU "${GAME_TYPE}" "" "$(GameFile)"
  WriteRegStr HKCU "${GAME_TYPE}\DefaultIcon" "" "$INSTDIR\${RUNTIME}\pasang.ico"
  WriteRegStr HKCU "${GAME_TYPE}\shell\open\command" "" '"${LAUNCHER}" "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Pasang"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\${RUNTIME}\pasang.ico"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Pasang developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

; The taskbar pins the shortcut that has the same application id as the window.
!include Win\COM.nsh
!include Win\Propkey.nsh
Function IdentifyShortcut
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("$SMPROGRAMS\Pasang.lnk", 2)'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
    ${If} $1 P<> 0
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r2'
      System::Call '*(&w64 "${APP_ID}")p.r3'
      System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,pr3)p.r4'
      ${IPropertyStore::SetValue} $1 '($2, $4)'
      ${IPropertyStore::Commit} $1 ""
      ${IPersistFile::Save} $0 '("$SMPROGRAMS\Pasang.lnk", 1)'
      ${IUnknown::Release} $1 ""
    ${EndIf}
    ${IUnknown::Release} $0 ""
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${LAUNCHER}"
  Delete "$INSTDIR\pasang.exe"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Pasang.lnk"
  DeleteRegKey HKCU "Software\Classes\.pasang"
  DeleteRegKey HKCU "${GAME_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${NotifyShell_AssocChanged}
SectionEnd
