@echo off
rem Builds the jar if it is out of date, and runs it: tools\run [command] [options]
setlocal
set "RIPPLEWING_ROOT=%~dp0.."
set "RIPPLEWING_JAR=%RIPPLEWING_ROOT%\target\ripplewing.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1 || (
    echo Java did not start. Install JDK 17 or later, or correct JAVA_HOME. 1>&2
    exit /b 1
)

if not exist "%RIPPLEWING_JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:RIPPLEWING_ROOT; $built = (Get-Item target\ripplewing.jar).LastWriteTime; $sources = @(Get-Item pom.xml) + @(Get-ChildItem -Recurse src\main, tools\shaders); exit @($sources | Where-Object LastWriteTime -gt $built).Count"
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1 || (
    echo Building needs Maven. Install it: https://maven.apache.org/install.html 1>&2
    exit /b 1
)
echo Building Ripplewing. The first build also downloads its libraries. 1>&2
call mvn -B -q -f "%RIPPLEWING_ROOT%\pom.xml" -Dmaven.test.skip=true package 1>&2
if errorlevel 1 (
    del "%RIPPLEWING_JAR%" 2>nul
    exit /b 1
)

:run
rem Native code needs more stack than Java leaves it by default on Windows.
"%JAVA%" -XX:StackShadowPages=32 -jar "%RIPPLEWING_JAR%" %*
exit /b %ERRORLEVEL%
