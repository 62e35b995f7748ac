@echo off
rem This finds a Python and runs launcher\start.py, which does the rest.
setlocal DisableDelayedExpansion
title Sheetsmith
set "status=1"

rem The folder's name is used only here, since CALL and blocks would misread some signs in it.
pushd "%~dp0"
rem A double-click inside a ZIP file unpacks this file alone.
if not exist launcher\start.py goto not_unpacked

set "found=This computer does not seem to have Python."
rem The tested versions come first, since the libraries for a newer one may not be out yet.
for %%P in ("py -3.13" "py -3.12" "py -3.11" "py -3.10" "py -3" "python") do (
    set "python=%%~P"
    call :try_python
    if not errorlevel 1 goto run
)
echo %found% Sheetsmith needs Python 3.10 or newer, which is free.
echo Get it from https://www.python.org/downloads/ and install it.
echo Then start Sheetsmith again.
goto failed

:try_python
rem The Microsoft Store's stand-in for python.exe fails whatever it is asked to run.
rem CALL is for a python that is itself a batch file, as pyenv's is. Under Wine it turns every failure into exit code 1.
call %python% -c "pass" <nul >nul 2>&1
if not "%errorlevel%"=="0" exit /b 1
call %python% -c "import sys; sys.exit(sys.version_info < (3, 10))" <nul >nul 2>&1
if "%errorlevel%"=="0" exit /b 0
set "found=The Python on this computer is too old."
exit /b 1

:run
call %python% launcher\start.py %*
set "status=%errorlevel%"
if "%status%"=="0" goto done
goto failed

:not_unpacked
echo The rest of Sheetsmith is not beside this file.
echo Right-click the ZIP file, choose "Extract All", and start Sheetsmith from the unpacked folder.

:failed
echo.
pause

:done
popd
exit /b %status%
