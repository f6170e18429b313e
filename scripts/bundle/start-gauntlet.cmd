@echo off
rem Starts Gauntlet for a class. Flags go on to "gauntlet serve".
title Gauntlet
if exist "%~dp0app\node\node.exe" goto serve
echo Unzip Gauntlet first: right-click the zip, choose Extract All, and start it from the new folder.
pause
exit /b 2

:serve
"%~dp0app\node\node.exe" --no-warnings "%~dp0app\cli\gauntlet.js" serve --desktop %*
rem 75 asks to be started again, to put a backup in place.
if %errorlevel% equ 75 goto serve
exit /b %errorlevel%
