; The ways to fail. Each has an exit status and a message.

; NSIS itself gives 1 when the user cancels.
!define IS_RUNNING 2
!define CANNOT_WRITE 3
!define NO_FIREWALL_RULE 4
!define NEEDS_ADMINISTRATOR 740 ; Windows' own ERROR_ELEVATION_REQUIRED.

!define PARENT_PROCESS -1
!define STANDARD_ERROR -12

; A silent run shows no box, so it writes to its log, or else to the console that started it.
!macro SayIfSilent MESSAGE
  ${If} ${Silent}
    System::Call "kernel32::GetStdHandle(i ${STANDARD_ERROR}) p .R9"
    ${If} $R9 P= 0
      System::Call "kernel32::AttachConsole(i ${PARENT_PROCESS})"
      System::Call "kernel32::GetStdHandle(i ${STANDARD_ERROR}) p .R9"
    ${EndIf}
    FileWrite $R9 "${MESSAGE}$\r$\n"
  ${EndIf}
!macroend

!macro Say MESSAGE
  MessageBox MB_ICONSTOP "${MESSAGE}" /SD IDOK
  !insertmacro SayIfSilent "${MESSAGE}"
!macroend

!macro QuitWith STATUS MESSAGE
  !insertmacro Say "${MESSAGE}"
  SetErrorLevel ${STATUS}
  Quit
!macroend

Var UnwrittenPlace

; Most of NSIS's instructions only raise a flag when they fail.
!macro AbortIfNotWritten PLACE
  ${If} ${Errors}
    StrCpy $UnwrittenPlace "${PLACE}"
    MessageBox MB_ICONSTOP "$(CannotWrite)" /SD IDOK
    Abort
  ${EndIf}
!macroend

!macro ReportUnwritten
  ${If} $UnwrittenPlace == "" ; NSIS itself gave up on one of the program's files.
    StrCpy $UnwrittenPlace $INSTDIR
  ${EndIf}
  !insertmacro SayIfSilent "$(CannotWrite)"
  SetErrorLevel ${CANNOT_WRITE}
!macroend

; NSIS calls these after an Abort in a section.
Function .onInstFailed
  !insertmacro ReportUnwritten
FunctionEnd

Function un.onUninstFailed
  !insertmacro ReportUnwritten
FunctionEnd

; Before anything is removed. On the folder's page, a failure leaves the page open for another.
Function RequireWritableFolder
  ClearErrors
  CreateDirectory "$INSTDIR"
  FileOpen $0 "$INSTDIR\.pasang-trial" w
  FileClose $0
  Delete "$INSTDIR\.pasang-trial"
  !insertmacro AbortIfNotWritten "$INSTDIR"
FunctionEnd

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
      !insertmacro SayIfSilent "$(IsRunning)"
      SetErrorLevel ${IS_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend
