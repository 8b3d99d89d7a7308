; Inno Setup 6.3 or later. It wraps dist\gmscreen in an installer that needs no administrator:
;   iscc /DVersion=0.1.0 packaging\windows\gmscreen.iss

#define Root "..\.."
#define Window "{app}\GM Screen.exe"

[Setup]
AppId=gmscreen
AppName={cm:Name}
AppVersion={#Version}
VersionInfoDescription=gmscreen setup
VersionInfoProductName=gmscreen
DefaultDirName={autopf}\gmscreen
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
SetupIconFile={#Root}\build\icons\gmscreen.ico
UninstallDisplayIcon={#Window}
OutputDir={#Root}\dist
OutputBaseFilename=gmscreen-{#Version}-windows-setup
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "es"; MessagesFile: "compiler:Languages\Spanish.isl"

[CustomMessages]
en.Name=GM Screen
es.Name=Pantalla del DJ
en.Campaign=GM Screen campaign
es.Campaign=Campaña de la Pantalla del DJ

[InstallDelete]
; An older version's files must not be mixed with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Root}\dist\gmscreen\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\{cm:Name}"; Filename: "{#Window}"

[Registry]
Root: HKA; Subkey: "Software\Classes\.gmscreen"; ValueType: string; ValueData: "gmscreen.campaign"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\gmscreen.campaign"; ValueType: string; ValueData: "{cm:Campaign}"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\gmscreen.campaign\DefaultIcon"; ValueType: string; ValueData: "{#Window},0"
Root: HKA; Subkey: "Software\Classes\gmscreen.campaign\shell\open\command"; ValueType: string; ValueData: """{#Window}"" ""%1"""

[Run]
Filename: "{#Window}"; Description: "{cm:LaunchProgram,{cm:Name}}"; Flags: nowait postinstall skipifsilent
