; The rules that let other computers find and join a room that is hosted here.

!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'
; A school's cable and Wi-Fi are often different subnets. The internet stays shut out.
!define PRIVATE_ADDRESSES "localsubnet,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"

!macro RemoveFirewallRules
  nsExec::ExecToLog '${FIREWALL} delete rule name=Pasang dir=in'
  Pop $0 ; It fails when there are none.
!macroend

; For every profile, since Windows calls a new Wi-Fi public. For every port, since a room takes
; another when the usual one is busy.
!macro AddFirewallRule PYTHON PROTOCOL
  nsExec::ExecToLog '${FIREWALL} add rule name=Pasang dir=in action=allow \
    program="$INSTDIR\${RUNTIME}\${PYTHON}" protocol=${PROTOCOL} \
    profile=any remoteip=${PRIVATE_ADDRESSES}'
  Pop $0
  ${If} $0 != 0
    !insertmacro Say "$(NoFirewallRule)"
    SetErrorLevel ${NO_FIREWALL_RULE}
    Return
  ${EndIf}
!macroend

; The launchers only start a Python, and it is that which listens: pythonw.exe for Play Pasang,
; and python.exe for pasang.exe. Players join by TCP, and look for rooms by UDP.
Function AddFirewallRules
  !insertmacro RemoveFirewallRules
  !insertmacro AddFirewallRule pythonw.exe TCP
  !insertmacro AddFirewallRule pythonw.exe UDP
  !insertmacro AddFirewallRule python.exe TCP
  !insertmacro AddFirewallRule python.exe UDP
FunctionEnd
