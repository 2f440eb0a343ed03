; A per-user installer: no administrator, no questions. package.py defines the ${CAPITALS}.
; It writes and removes its own files by name, and the player's games are not among them.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${GAME}"

Name "${NAME}"
OutFile "${INSTALLER}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE Swedish

LangString GamesStay ${LANG_ENGLISH} "${NAME} will be removed. Your games and settings stay."
LangString GamesStay ${LANG_GERMAN} "${NAME} wird entfernt. Spiele und Einstellungen bleiben erhalten."
LangString GamesStay ${LANG_SPANISH} "Se quitará ${NAME}. Las partidas y los ajustes se conservan."
LangString GamesStay ${LANG_FRENCH} "${NAME} va être désinstallé. Tes parties et tes réglages sont conservés."
LangString GamesStay ${LANG_DUTCH} "${NAME} wordt verwijderd. Je spellen en instellingen blijven bewaard."
LangString GamesStay ${LANG_SWEDISH} "${NAME} tas bort. Dina spel och inställningar finns kvar."
LangString Running ${LANG_ENGLISH} "${NAME} is running. Close it, then try again."
LangString Running ${LANG_GERMAN} "${NAME} läuft noch. Bitte schließen und erneut versuchen."
LangString Running ${LANG_SPANISH} "${NAME} está abierto. Ciérralo y vuelve a intentarlo."
LangString Running ${LANG_FRENCH} "${NAME} est encore ouvert. Ferme-le, puis réessaie."
LangString Running ${LANG_DUTCH} "${NAME} is nog geopend. Sluit het en probeer het opnieuw."
LangString Running ${LANG_SWEDISH} "${NAME} körs. Stäng det och försök igen."
LangString TooOld ${LANG_ENGLISH} "${NAME} needs 64-bit Windows 10 (1809) or later."
LangString TooOld ${LANG_GERMAN} "${NAME} benötigt Windows 10 (1809) oder neuer, 64 Bit."
LangString TooOld ${LANG_SPANISH} "${NAME} necesita Windows 10 (1809) de 64 bits o posterior."
LangString TooOld ${LANG_FRENCH} "${NAME} nécessite Windows 10 (1809) ou plus récent, en 64 bits."
LangString TooOld ${LANG_DUTCH} "${NAME} vereist 64-bits Windows 10 (1809) of nieuwer."
LangString TooOld ${LANG_SWEDISH} "${NAME} kräver 64-bitars Windows 10 (1809) eller senare."

; A running program cannot be opened for writing. Going on would leave half of it behind.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "${CLI}"
  ${If} ${FileExists} "$INSTDIR\${GAME}.exe"  ; Otherwise this _internal is someone else's.
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\${GAME}.exe"
  Delete "$INSTDIR\${CLI}.exe"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram  ; An older version's libraries must not mix with these.
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${GAME}.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\${GAME}.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
