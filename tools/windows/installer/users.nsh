; Who the copy is for: one user, or everyone. $SMPROGRAMS and the registry's SHCTX follow that.
;
; NSIS's own MultiUser.nsh does not fit. It asks an administrator's account for consent even to
; install for one user, and gives any other account no way to call on an administrator.

Var Users ; "current" or "all", as SetShellVarContext has them.
Var GivenFolder ; From /D=.
Var EveryoneButton
!define ForEveryone '$Users == "all"'
!define KEEP_PROCESS 0x40 ; SEE_MASK_NOCLOSEPROCESS.
!define FOR_EVER -1

!macro SetUsers WHO
  StrCpy $Users ${WHO}
  SetShellVarContext ${WHO}
!macroend

; For LogicLib. It is true only once Windows has granted an administrator's rights to this run.
!macro _IsAdministrator _a _b _t _f
  !insertmacro _LOGICLIB_TEMP
  UserInfo::GetAccountType
  Pop $_LOGICLIB_TEMP
  StrCmp $_LOGICLIB_TEMP "Admin" `${_t}` `${_f}`
!macroend
!define IsAdministrator '"" IsAdministrator ""'

; Leaves the error flag clear if the command line has /AllUsers.
!macro LookForAllUsersOption
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/AllUsers" $1
!macroend

!macro RequireAdministratorForEveryone
  ${If} ${ForEveryone}
  ${AndIfNot} ${IsAdministrator}
    !insertmacro QuitWith ${NEEDS_ADMINISTRATOR} "$(NeedsAdministrator)"
  ${EndIf}
!macroend

Function ReadWhoItIsFor
  ${If} $INSTDIR != "${NO_FOLDER}"
    StrCpy $GivenFolder $INSTDIR
  ${EndIf}
  !insertmacro LookForAllUsersOption
  ${If} ${Errors}
    !insertmacro SetUsers current
  ${Else}
    !insertmacro SetUsers all
  ${EndIf}
  Call ChooseFolder
FunctionEnd

Function un.ReadWhoItIsFor
  ReadRegStr $0 HKLM "${UNINSTALL_KEY}" "InstallLocation"
  ${If} $0 == $INSTDIR
    !insertmacro SetUsers all
  ${Else}
    !insertmacro SetUsers current
  ${EndIf}
FunctionEnd

Function ChooseFolder
  ReadRegStr $0 SHCTX "${UNINSTALL_KEY}" "InstallLocation"
  ${If} $GivenFolder != ""
    StrCpy $INSTDIR $GivenFolder
  ${ElseIf} $0 != ""
    StrCpy $INSTDIR $0
  ${ElseIf} ${ForEveryone}
    StrCpy $INSTDIR "$PROGRAMFILES64\Pasang"
  ${Else}
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Pasang"
  ${EndIf}
FunctionEnd

; Not in .onInit, where the messages are not yet in the chosen language.
Function RequireUsableOptions
  !insertmacro RequireAdministratorForEveryone
  ; NSIS drops a /D= that it cannot use, without a word, and leaves it out of $CMDLINE.
  System::Call "kernel32::GetCommandLineW() w .r0"
  ClearErrors
  ${WordFindS} $0 "/D=" "E+1{" $1
  ${IfNot} ${Errors}
  ${AndIf} $GivenFolder == ""
    !insertmacro QuitWith ${CANNOT_WRITE} "$(UnusableFolder)"
  ${EndIf}
FunctionEnd

Function ShowUsersPage
  Call RequireUsableOptions
  !insertmacro MUI_HEADER_TEXT "$(UsersTitle)" "$(UsersQuestion)"
  !insertmacro LookForAllUsersOption
  ${IfNot} ${Errors} ; The question has been answered, so there is no going back to it.
    ShowWindow $mui.Button.Back ${SW_HIDE}
    Abort
  ${EndIf}
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateRadioButton} 0 4u 100% 12u "$(OnlyMe)"
  Pop $1
  ${NSD_CreateRadioButton} 0 56u 100% 12u "$(Everyone)"
  Pop $EveryoneButton
  ${NSD_CreateLabel} 12u 18u -12u 30u "$(OnlyMeMeans)"
  Pop $0
  ${NSD_CreateLabel} 12u 70u -12u 40u "$(EveryoneMeans)"
  Pop $0
  ReadRegStr $0 HKLM "${UNINSTALL_KEY}" "InstallLocation"
  ${If} ${ForEveryone}
  ${OrIf} $0 != "" ; Everyone's copy is most likely being brought up to date.
    StrCpy $1 $EveryoneButton
  ${EndIf}
  ${NSD_Check} $1
  nsDialogs::Show
FunctionEnd

Function LeaveUsersPage
  ${NSD_GetState} $EveryoneButton $0
  ${If} $0 != ${BST_CHECKED}
    !insertmacro SetUsers current
  ${ElseIf} ${IsAdministrator}
    !insertmacro SetUsers all
  ${Else}
    Call HandOverToAdministrator
  ${EndIf}
  Call ChooseFolder
FunctionEnd

; Windows gives no more rights to a program that is running, so a second installer takes over.
Function HandOverToAdministrator
  StrCpy $0 "/AllUsers /Language=$LANGUAGE"
  ${If} $GivenFolder != ""
    StrCpy $0 "$0 /D=$GivenFolder"
  ${EndIf}
  HideWindow
  Call RunAsAdministrator
  ${If} $0 == ${NEEDS_ADMINISTRATOR} ; The page stays, for the other choice.
    BringToFront
    MessageBox MB_ICONEXCLAMATION "$(NeedsAdministrator)"
    Abort
  ${EndIf}
  SetErrorLevel $0
  ${If} $0 == 0
  ${OrIf} $0 == ${NO_FIREWALL_RULE}
    Call RemoveOwnCopy ; The administrator may have been another account, which cannot see it.
  ${EndIf}
  Quit
FunctionEnd

; Runs this installer with the options in $0, and leaves its exit status there. NSIS's own
; ExecShellWait gives no status.
Function RunAsAdministrator
  System::Call '*(&w8 "runas") p .r1'
  System::Call '*(&w${NSIS_MAX_STRLEN} "$EXEPATH") p .r2'
  System::Call '*(&w${NSIS_MAX_STRLEN} r0) p .r3'
  ; A SHELLEXECUTEINFO, whose last field is the process. "l" pads a field to eight bytes.
  System::Call '*(&l4, i ${KEEP_PROCESS}, p, p r1, p r2, p r3, p, l ${SW_SHOWNORMAL}, \
    p, p, p, p, l, p, p) p .r4'
  System::Call 'shell32::ShellExecuteExW(p r4) i .r0'
  ${If} $0 = 0 ; Windows' question was refused.
    StrCpy $0 ${NEEDS_ADMINISTRATOR}
    Return
  ${EndIf}
  System::Call '*$4(i, i, p, p, p, p, p, l, p, p, p, p, l, p, p .r5)'
  System::Call 'kernel32::WaitForSingleObject(p r5, i ${FOR_EVER})'
  System::Call 'kernel32::GetExitCodeProcess(p r5, *i .r0)'
FunctionEnd

Function un.BecomeAdministrator
  ${IfNot} ${ForEveryone}
  ${OrIf} ${IsAdministrator}
    Return
  ${EndIf}
  !insertmacro LookForAllUsersOption
  ${If} ${Errors} ; The option marks a second try, after which there is no third.
    ClearErrors
    ExecShell "runas" "$INSTDIR\uninstall.exe" "/AllUsers"
    ${IfNot} ${Errors}
      Quit
    ${EndIf}
  ${EndIf}
  !insertmacro RequireAdministratorForEveryone
FunctionEnd

; This user's own copy would hide everyone's in the Start menu, and has no firewall rule.
Function RemoveOwnCopy
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
  ReadRegStr $1 HKLM "${UNINSTALL_KEY}" "InstallLocation"
  ${If} $0 == $1 ; Everyone's copy has taken its folder.
    SetShellVarContext current
    !insertmacro Unregister
    SetShellVarContext all
  ${ElseIf} $0 != ""
    ExecWait '"$0\uninstall.exe" /S'
  ${EndIf}
FunctionEnd
