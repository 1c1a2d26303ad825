; Installs for the present user alone, so it needs no administrator. `build` defines VERSION, FILES, INSTALLER
; and REMOVALS, a list that undoes the copying of FILES.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; Large enough to see that the two programs are almost the same.
SetCompressorDictSize 64

Name "Posterior Lab"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Posterior Lab"
BrandingText "Posterior Lab ${VERSION}"

!define TYPE "PosteriorLab.Document"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\PosteriorLab"
!define MUI_ICON "posteriorlab.ico"
!define MUI_UNICON "posteriorlab.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\posteriorlab.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro TellExplorerOfNewTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$DOCUMENTS"  ; Where the shortcuts start
    CreateShortcut "$SMPROGRAMS\Posterior Lab.lnk" "$INSTDIR\posteriorlab.exe"
    CreateShortcut "$SMPROGRAMS\Posterior Lab commands.lnk" "$SYSDIR\cmd.exe" \
        '/k set "PATH=$INSTDIR;%PATH%" && posteriorlab --help'

    WriteRegStr HKCU "Software\Classes\.plab" "" "${TYPE}"
    WriteRegStr HKCU "Software\Classes\${TYPE}" "" "Posterior Lab experiment"
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\posteriorlab.exe,0"
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\posteriorlab.exe" --dialogs "%1"'
    !insertmacro TellExplorerOfNewTypes

    WriteRegStr HKCU "${UNINSTALL}" DisplayName "Posterior Lab"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\posteriorlab.exe"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; It removes only what was installed. Documents, preferences and copies of unsaved work stay.
Section Uninstall
    Delete "$INSTDIR\posteriorlab.exe"
    Delete "$INSTDIR\posteriorlab.com"
    IfErrors 0 +3
        MessageBox MB_OK|MB_ICONEXCLAMATION "Posterior Lab is still running. Close it, and uninstall again." /SD IDOK
        Abort
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Posterior Lab.lnk"
    Delete "$SMPROGRAMS\Posterior Lab commands.lnk"
    DeleteRegKey HKCU "Software\Classes\.plab"
    DeleteRegKey HKCU "Software\Classes\${TYPE}"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro TellExplorerOfNewTypes
SectionEnd
