# The Windows installer. `make package` builds what it needs, then has Wails
# write wails_tools.nsh and run makensis on this file.
Unicode true
SetCompressor /SOLID lzma
ManifestDPIAware true

!define PRODUCT_EXECUTABLE "tabiya.exe"
!define UNINST_KEY_NAME "Tabiya"
!include "wails_tools.nsh"
!include "MUI2.nsh"

Name "${INFO_PRODUCTNAME}"
OutFile "..\..\bin\tabiya-${INFO_PRODUCTVERSION}-${ARCH}-installer.exe"
InstallDir "$LOCALAPPDATA\Programs\${INFO_PRODUCTNAME}"

VIProductVersion "${INFO_PRODUCTVERSION}.0"
VIFileVersion "${INFO_PRODUCTVERSION}.0"
VIAddVersionKey "ProductName" "${INFO_PRODUCTNAME}"
VIAddVersionKey "ProductVersion" "${INFO_PRODUCTVERSION}"
VIAddVersionKey "FileDescription" "${INFO_PRODUCTNAME} installer"
VIAddVersionKey "FileVersion" "${INFO_PRODUCTVERSION}"
VIAddVersionKey "LegalCopyright" "${INFO_COPYRIGHT}"

!define MUI_ICON "..\icon.ico"
!define MUI_UNICON "..\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PRODUCT_EXECUTABLE}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

!macro announceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" # SHCNE_ASSOCCHANGED
!macroend

# Gives .pgn back to its previous owner, but only if Tabiya still has it. Wails would overwrite a
# later owner, and its empty value would hide a program that is installed for all users.
!macro releasePgn
    ReadRegStr $0 SHELL_CONTEXT "Software\Classes\.pgn" ""
    ReadRegStr $1 SHELL_CONTEXT "Software\Classes\.pgn" "Tabiya.pgn_backup"
    ${If} $0 == "Tabiya.pgn"
        ${If} $1 == ""
            DeleteRegValue SHELL_CONTEXT "Software\Classes\.pgn" ""
        ${Else}
            WriteRegStr SHELL_CONTEXT "Software\Classes\.pgn" "" $1
        ${EndIf}
    ${EndIf}
    DeleteRegValue SHELL_CONTEXT "Software\Classes\.pgn" "Tabiya.pgn_backup"
    DeleteRegKey /ifempty SHELL_CONTEXT "Software\Classes\.pgn"
!macroend

Function .onInit
    !insertmacro wails.checkArchitecture
FunctionEnd

Section
    !insertmacro wails.setShellContext
    !insertmacro wails.webview2runtime

    SetOutPath $INSTDIR
    !insertmacro wails.files
    File "..\..\out\tabiya-cli.exe"
    File "..\..\out\THIRD-PARTY-NOTICES.txt"
    CreateShortcut "$SMPROGRAMS\${INFO_PRODUCTNAME}.lnk" "$INSTDIR\${PRODUCT_EXECUTABLE}"

    # On an upgrade, first give .pgn back, so that Tabiya is not noted as its previous owner.
    !insertmacro releasePgn
    !insertmacro wails.associateFiles
    # Wails leaves the program's path unquoted, and a user's name may have a space.
    WriteRegStr SHELL_CONTEXT "Software\Classes\Tabiya.pgn\shell\open\command" "" '"$INSTDIR\${PRODUCT_EXECUTABLE}" "%1"'
    !insertmacro announceFileTypes

    !insertmacro wails.writeUninstaller
SectionEnd

# Removes files by name: the folder may hold others, and the user's games stay.
Section "uninstall"
    !insertmacro wails.setShellContext

    Delete "$SMPROGRAMS\${INFO_PRODUCTNAME}.lnk"
    Delete "$INSTDIR\${PRODUCT_EXECUTABLE}"
    Delete "$INSTDIR\tabiya-cli.exe"
    Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
    RMDir /r "$APPDATA\${PRODUCT_EXECUTABLE}" # WebView2's cache

    SetRegView 64
    !insertmacro releasePgn
    DeleteRegKey SHELL_CONTEXT "Software\Classes\Tabiya.pgn"
    Delete "$INSTDIR\appicon.ico"
    !insertmacro announceFileTypes
    !insertmacro wails.deleteUninstaller
    RMDir $INSTDIR
SectionEnd
