@echo off
rem The inkcheck command, run by the installed app's own Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Inkcheck.exe" "%~dp0..\app.asar.unpacked\dist\cli.js" %*
