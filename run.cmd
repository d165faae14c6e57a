@echo off
rem Start Pasang from a clone on Windows. The first run makes an environment for it in .venv.
rem   .\run                 play; anything more goes to the pasang command, as in .\run --help
rem   .\run test [OPTIONS]  run the tests; options go to pytest
setlocal
set "venv=%~dp0.venv"
set "python=%venv%\Scripts\python.exe"
set "kind=play"
set "extras="
if "%~1"=="test" set "kind=develop"
if "%~1"=="test" set "extras=[dev]"

if exist "%python%" goto have_environment
set "maker=py -3"
%maker% -c "import sys; sys.exit(sys.hexversion < 0x30B0000)" >nul 2>&1
if not errorlevel 1 goto make_environment
set "maker=python"
%maker% -c "import sys; sys.exit(sys.hexversion < 0x30B0000)" >nul 2>&1
if not errorlevel 1 goto make_environment
echo Pasang needs Python 3.11 or later, from https://www.python.org/downloads/ 1>&2
exit /b 1

:make_environment
%maker% -m venv --clear "%venv%"
if errorlevel 1 exit /b 1

:have_environment
rem The environment is ready if it was made from this very pyproject.toml.
"%python%" -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:], False))" "%~dp0pyproject.toml" "%venv%\ready-to-%kind%" >nul 2>&1
if not errorlevel 1 goto ready
echo Setting Pasang up. This happens once, and takes a minute or two. 1>&2
"%python%" -m pip install -q --disable-pip-version-check -e "%~dp0.%extras%" 1>&2
if errorlevel 1 exit /b 1
copy /y "%~dp0pyproject.toml" "%venv%\ready-to-play" >nul
copy /y "%~dp0pyproject.toml" "%venv%\ready-to-%kind%" >nul

:ready
if "%kind%"=="develop" goto test
"%python%" -P -m pasang %*
exit /b %errorlevel%

:test
cd /d "%~dp0"
"%python%" -c "import pytest, sys; sys.exit(pytest.main(['-n', 'auto', '--maxprocesses', '4', *sys.argv[2:]]))" %*
exit /b %errorlevel%
