/* Preloaded into the app, it makes one chosen change to the disk go wrong.
 *
 * A step is any call that changes a file under $FAULT_FOLDER. Steps are counted from when the file
 * $FAULT_PLAN appears, holding a letter and a number N: with `k` the process is killed at step N,
 * with `o` that one step fails, and with `f` it and all later ones do. A write that goes wrong
 * first writes half its bytes. With `h` the first rename from step N on is refused, as Windows
 * refuses one of a file that is held open. $FAULT_PLAN is deleted at step N, to show that it was
 * reached. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char fault;
static int chosen, steps;

static bool goes_wrong(const char *path) {
  const char *folder = getenv("FAULT_FOLDER"), *plan = getenv("FAULT_PLAN");
  if (strncmp(path, folder, strlen(folder)) != 0) return false;
  pthread_mutex_lock(&lock);
  FILE *file = fault ? NULL : fopen(plan, "r");
  if (file) {
    if (fscanf(file, "%c%d", &fault, &chosen) != 2) fault = 0;
    fclose(file);
  }
  if (fault && ++steps == chosen) REAL(unlink)(plan);
  bool is_wrong = fault && fault != 'h' && (fault == 'o' ? steps == chosen : steps >= chosen);
  pthread_mutex_unlock(&lock);
  return is_wrong;
}

static bool goes_wrong_for(int descriptor) {
  char link[32], path[PATH_MAX] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  return readlink(link, path, sizeof path - 1) > 0 && goes_wrong(path);
}

static int fail(void) {
  if (fault == 'k') raise(SIGKILL);
  errno = ENOSPC;
  return -1;
}

int open64(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return flags & O_CREAT && goes_wrong(path) ? fail() : REAL(open64)(path, flags, mode);
}

ssize_t write(int descriptor, const void *bytes, size_t count) {
  if (!goes_wrong_for(descriptor)) return REAL(write)(descriptor, bytes, count);
  REAL(write)(descriptor, bytes, count / 2);
  return fail();
}

int fsync(int descriptor) {
  return goes_wrong_for(descriptor) ? fail() : REAL(fsync)(descriptor);
}

int rename(const char *from, const char *to) {
  static bool was_held;
  if (goes_wrong(to)) return fail();
  if (fault != 'h' || steps < chosen || was_held) return REAL(rename)(from, to);
  was_held = true;
  errno = EACCES;
  return -1;
}

int unlink(const char *path) {
  return goes_wrong(path) ? fail() : REAL(unlink)(path);
}
