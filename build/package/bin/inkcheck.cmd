@echo off
rem The inkcheck command, run by the installed app's own Node.
setlocal
rem A fuse makes the app drop this variable.
set "INKCHECK_CA_CERTS=%NODE_EXTRA_CA_CERTS%"
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Inkcheck.exe" "%~dp0..\app.asar.unpacked\dist\cli.js" %*
