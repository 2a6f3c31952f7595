/* console.exe EVENT COMMAND [TEXT KEYS]...
 *
 * Runs COMMAND in a console, types each KEYS once it has printed TEXT, and after its next output sends it the control
 * EVENT. Prints all that it printed, and ends with its status, or with 1 if it left the console's mode changed. */
#include <windows.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char output[1 << 22];
static DWORD length;

static void require(BOOL holds, const char *what) {
  if (!holds) {
    fprintf(stderr, "console.exe: %s (error %lu)\n", what, GetLastError());
    exit(1);
  }
}

static BOOL read_more(HANDLE pipe) {
  DWORD count = 0;
  BOOL is_open = ReadFile(pipe, output + length, sizeof output - 1 - length, &count, NULL);
  fwrite(output + length, 1, count, stdout);
  fflush(stdout);
  length += count;
  return is_open;
}

static HANDLE start(char *command, DWORD flags, HANDLE in, HANDLE out) {
  STARTUPINFOA streams = {
      .cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = in, .hStdOutput = out, .hStdError = out};
  PROCESS_INFORMATION started;
  require(CreateProcessA(NULL, command, NULL, NULL, TRUE, flags, NULL, NULL, &streams, &started), command);
  return started.hProcess;
}

static int status_of(HANDLE process) {
  DWORD status = 1;
  WaitForSingleObject(process, INFINITE);
  GetExitCodeProcess(process, &status);
  return (int)status;
}

static void type(HANDLE keyboard, const char *keys) {
  for (DWORD count; *keys; keys++) {
    KEY_EVENT_RECORD key = {
        .bKeyDown = TRUE, .wRepeatCount = 1, .wVirtualKeyCode = VkKeyScanA(*keys) & 0xff, .uChar.UnicodeChar = *keys};
    INPUT_RECORD press = {.EventType = KEY_EVENT, .Event.KeyEvent = key};
    require(WriteConsoleInputW(keyboard, &press, 1, &count), "no key can be typed");
  }
}

/* Wine sends neither event itself. As Windows does, this runs the handlers on a new thread, and for a closed window
 * ends the program when they return, or after five seconds. */
static void send_event(HANDLE program, DWORD event) {
  void *handlers = (void *)GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
  require(handlers != NULL, "there is no CtrlRoutine");
  HANDLE thread = CreateRemoteThread(program, NULL, 0, handlers, (void *)(UINT_PTR)event, 0, NULL);
  require(thread != NULL, "the event cannot be sent");
  if (event == CTRL_CLOSE_EVENT) {
    WaitForSingleObject(thread, 5000);
    if (WaitForSingleObject(program, 100) == WAIT_TIMEOUT) TerminateProcess(program, 2);
  }
}

int main(int count, char **arguments) {
  require(count >= 3 && count % 2 == 1, "usage: EVENT COMMAND [TEXT KEYS]...");
  if (!getenv("HAS_OWN_CONSOLE")) {
    _putenv("HAS_OWN_CONSOLE=1");
    return status_of(start(GetCommandLineA(), CREATE_NO_WINDOW, NULL, GetStdHandle(STD_OUTPUT_HANDLE)));
  }
  SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
  HANDLE keyboard = CreateFileA("CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                                OPEN_EXISTING, 0, NULL);
  DWORD mode_before = 0, mode_after = 0;
  require(GetConsoleMode(keyboard, &mode_before), "there is no console");

  /* Wine's console takes no escape sequences, and Rust takes a pipe with this name for a terminal. */
  char name[80];
  snprintf(name, sizeof name, "\\\\.\\pipe\\msys-%lu-pty0-to-master", GetCurrentProcessId());
  HANDLE ours = CreateNamedPipeA(name, PIPE_ACCESS_INBOUND, 0, 1, 1 << 20, 1 << 20, 0, NULL);
  HANDLE theirs = CreateFileA(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited, OPEN_EXISTING, 0, NULL);
  HANDLE program = start(arguments[2], 0, keyboard, theirs);
  CloseHandle(theirs);

  for (int next = 3; next < count; next += 2) {
    while (!strstr(output, arguments[next])) require(read_more(ours), arguments[next]);
    Sleep(200);
    for (DWORD waiting; PeekNamedPipe(ours, NULL, 0, NULL, &waiting, NULL) && waiting;) read_more(ours);
    type(keyboard, arguments[next + 1]);
  }
  read_more(ours);
  send_event(program, (DWORD)atoi(arguments[1]));
  while (read_more(ours)) continue;
  require(GetConsoleMode(keyboard, &mode_after) && mode_after == mode_before, "the console's mode was not restored");
  return status_of(program);
}
