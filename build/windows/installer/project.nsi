# The Windows installer. `make package` builds what it needs, then has Wails
# write wails_tools.nsh and run makensis on this file.
Unicode true
SetCompressor /SOLID lzma
ManifestDPIAware true

!define PRODUCT_EXECUTABLE "tabiya.exe"
!define UNINST_KEY_NAME "Tabiya"
!define WAILS_WIN10_REQUIRED "$(needsWindows10)"
!define WAILS_ARCHITECTURE_NOT_SUPPORTED "$(needsX64)"
!define WAILS_INSTALL_WEBVIEW_DETAILPRINT "$(addingWebView)"
!include "wails_tools.nsh"
!include "MUI2.nsh"

Name "${INFO_PRODUCTNAME}"
OutFile "..\..\bin\tabiya-${INFO_PRODUCTVERSION}-${ARCH}-installer.exe"
InstallDir "$LOCALAPPDATA\Programs\${INFO_PRODUCTNAME}"
InstallDirRegKey HKCU "${UNINST_KEY}" "UninstallString" # an upgrade goes where the last version is

VIProductVersion "${INFO_PRODUCTVERSION}.0"
VIFileVersion "${INFO_PRODUCTVERSION}.0"
VIAddVersionKey "ProductName" "${INFO_PRODUCTNAME}"
VIAddVersionKey "ProductVersion" "${INFO_PRODUCTVERSION}"
VIAddVersionKey "FileDescription" "${INFO_PRODUCTNAME} installer"
VIAddVersionKey "FileVersion" "${INFO_PRODUCTVERSION}"
VIAddVersionKey "LegalCopyright" "${INFO_COPYRIGHT}"

!define MUI_ICON "..\icon.ico"
!define MUI_UNICON "..\icon.ico"

# The pages have words of our own, since NSIS's address the user more formally than the app does.
!define MUI_PAGE_HEADER_TEXT "$(folderTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(folderHint)"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(folderText)"
!insertmacro MUI_PAGE_DIRECTORY

!define MUI_PAGE_HEADER_TEXT "$(MUI_TEXT_INSTALLING_TITLE)"
!define MUI_PAGE_HEADER_SUBTEXT "$(copyingHint)"
!insertmacro MUI_PAGE_INSTFILES

!define MUI_FINISHPAGE_TITLE "$(doneTitle)"
!define MUI_FINISHPAGE_TEXT "$(doneText)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PRODUCT_EXECUTABLE}"
!define MUI_FINISHPAGE_RUN_TEXT "$(openApp)"
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "$(removeTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(removeHint)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(removeText)"
!insertmacro MUI_UNPAGE_CONFIRM

!define MUI_PAGE_HEADER_TEXT "$(removeTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(removingHint)"
!insertmacro MUI_UNPAGE_INSTFILES

# NSIS takes the system's language, or else the first.
!pragma warning error 6040 # a language lacks one of the strings
!include /CHARSET=UTF8 "languages\en.nsh"
!include /CHARSET=UTF8 "languages\*.nsh"

# Windows lets nobody replace or delete a running program, which would leave the work half done.
!macro waitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        System::Call 'kernel32::CreateFile(t "$INSTDIR\${program}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r0 ?e' # to write
        Pop $1
        ${If} $0 P<> -1
            System::Call "kernel32::CloseHandle(p r0)"
            ${Break}
        ${ElseIf} $1 <> 32 # ERROR_SHARING_VIOLATION
            ${Break}
        ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(stillOpen)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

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
    !insertmacro waitUntilClosed "${PRODUCT_EXECUTABLE}"
    !insertmacro waitUntilClosed "tabiya-cli.exe"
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
    WriteRegStr SHELL_CONTEXT "Software\Classes\Tabiya.pgn" "" "$(pgnType)"
    WriteRegStr SHELL_CONTEXT "Software\Classes\Tabiya.pgn\shell\open" "" "$(pgnOpen)"
    # Wails leaves the program's path unquoted, and a user's name may have a space.
    WriteRegStr SHELL_CONTEXT "Software\Classes\Tabiya.pgn\shell\open\command" "" '"$INSTDIR\${PRODUCT_EXECUTABLE}" "%1"'
    !insertmacro announceFileTypes

    !insertmacro wails.writeUninstaller
SectionEnd

# Removes files by name: the folder may hold others, and the user's games stay.
Section "uninstall"
    !insertmacro waitUntilClosed "${PRODUCT_EXECUTABLE}"
    !insertmacro waitUntilClosed "tabiya-cli.exe"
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
