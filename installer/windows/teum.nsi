; The installer for one user, around the bundle of installer/teum.spec. It needs no administrator.
Unicode true
; Wine is installed without its 32-bit half, and NSIS for Windows comes without the 64-bit target.
!ifndef NSIS_WIN32_MAKENSIS
    Target amd64-unicode
!endif
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
ShowInstDetails nevershow
ShowUninstDetails nevershow

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!cd ../..
!searchparse /file pyproject.toml `version = "` VERSION `"`
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Teum"
; The app reads and writes the same two values (teum_app/autostart.py).
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
!define APPROVED_KEY "Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"
!define OLDEST_WINDOWS_BUILD 17763 ; Windows 10 1809, which Qt needs
; Windows holds a program's files for a moment after it ends: wait up to ten seconds.
!define RELEASE_TRIES 40
!define RELEASE_PAUSE_MS 250

Name "틈"
OutFile "dist\Teum-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Teum"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "틈 ${VERSION}"
; The dialogs grow with their font.
SetFont /LANG=1042 "맑은 고딕" 12

!define MUI_ICON "build\windows\teum\teum.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "build\windows\teum\banner.bmp"
!define MUI_WELCOMEPAGE_TITLE "틈을 설치합니다"
!define MUI_WELCOMEPAGE_TEXT "틈은 키 하나로 글에 띄어쓰기를 넣어 줍니다.$\n$\n\
    글을 저장하거나 인터넷으로 보내지 않습니다.$\n$\n\
    전에 설치하셨다면 설정과 낱말은 그대로 남습니다.$\n$\n\
    [설치]를 눌러 주세요."
!define MUI_FINISHPAGE_TITLE "설치가 끝났습니다"
!define MUI_FINISHPAGE_TEXT "시작 메뉴에서 '틈'을 찾으실 수 있습니다.$\n$\n[마침]을 눌러 주세요."
!define MUI_FINISHPAGE_RUN "$INSTDIR\teumw.exe"
!define MUI_FINISHPAGE_RUN_TEXT "지금 틈 켜기"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_SUBTEXT "잠시만 기다려 주세요."
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_PAGE_HEADER_SUBTEXT "이 컴퓨터에서 틈을 지웁니다."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "틈을 지우시려면 [제거]를 눌러 주세요."
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_SUBTEXT "잠시만 기다려 주세요."
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE Korean

Var WasRunning

; Removes only what an installer put there, since the folder may hold the person's own files too.
!macro RemoveProgram
    ; taskkill may report failure when the spacer's process ends with the app before its own turn comes.
    ; The file of a running program cannot be opened for writing, which tells as well.
    ${If} ${FileExists} "$INSTDIR\teumw.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\teumw.exe" a
        ${If} ${Errors}
            StrCpy $WasRunning yes
        ${Else}
            FileClose $0
        ${EndIf}
    ${EndIf}
    nsExec::Exec '"$SYSDIR\taskkill.exe" /F /IM teumw.exe'
    Pop $0
    ${IfThen} $0 == 0 ${|} StrCpy $WasRunning yes ${|}
    nsExec::Exec '"$SYSDIR\taskkill.exe" /F /IM teum.exe'
    Pop $0
    ${ForEach} $0 ${RELEASE_TRIES} 0 - 1
        ClearErrors
        Delete "$INSTDIR\teumw.exe"
        Delete "$INSTDIR\teum.exe"
        ${IfNot} ${Errors}
            RMDir /r "$INSTDIR\teum-runtime"
        ${AndIfNot} ${FileExists} "$INSTDIR\teum-runtime\*.*"
            ${Break}
        ${ElseIf} $0 = 0
            MessageBox MB_ICONSTOP "틈을 끄지 못했습니다. 컴퓨터를 다시 켠 뒤에 한 번 더 해 주세요." /SD IDOK
            Abort
        ${EndIf}
        Sleep ${RELEASE_PAUSE_MS}
    ${Next}
    ; The wrappers that comtypes wrote suit only the release that wrote them.
    RMDir /r "$TEMP\comtypes_cache\teumw-311"
    RMDir /r "$TEMP\comtypes_cache\teum-311"
    RMDir "$TEMP\comtypes_cache"
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastBuild} ${OLDEST_WINDOWS_BUILD}
        MessageBox MB_ICONSTOP "틈은 64비트 Windows 10(버전 1809) 이상에서 쓸 수 있습니다." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "build\windows\bundle\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\틈.lnk" "$INSTDIR\teumw.exe"
    CreateShortcut "$SMPROGRAMS\틈 점검.lnk" "$INSTDIR\teumw.exe" "doctor --window"

    ; An upgrade does not bring back a start at login that the person switched off.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ReadRegStr $1 HKCU "${RUN_KEY}" Teum
    ${If} $0 == ""
    ${OrIf} $1 != ""
        WriteRegStr HKCU "${RUN_KEY}" Teum '"$INSTDIR\teumw.exe"'
    ${EndIf}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "틈 (띄어쓰기)"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\teumw.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

    ; A silent upgrade has no last page to start it from, and must not leave the person without their key.
    ${If} ${Silent}
    ${AndIf} $WasRunning == yes
        Exec '"$INSTDIR\teumw.exe"'
    ${EndIf}
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\틈.lnk"
    Delete "$SMPROGRAMS\틈 점검.lnk"
    DeleteRegValue HKCU "${RUN_KEY}" Teum
    DeleteRegValue HKCU "${APPROVED_KEY}" Teum
    RMDir /r "$LOCALAPPDATA\Teum\Logs"
    RMDir "$LOCALAPPDATA\Teum"
    ${If} ${FileExists} "$APPDATA\Teum\*.*"
    ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 \
        "설정과 등록한 낱말도 지울까요?$\n$\n남겨 두면 다시 설치할 때 그대로 쓸 수 있습니다." /SD IDNO IDYES`
        RMDir /r "$APPDATA\Teum"
    ${EndIf}
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
