/* Runs this very program again. */
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "studio/process.h"

extern char **environ;

bool spawn(Process *process, const Strings *arguments) {
    AUTO_FREE char *out = process_file(process, "out"), *err = process_file(process, "err");
    AUTO_STRINGS words = {0};
    strings_add(&words, "parlor");
    for (int i = 0; i < arguments->count; i++) strings_add(&words, "%s", arguments->items[i]);
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    if (posix_spawn_file_actions_init(&files) || posix_spawnattr_init(&attributes) ||
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0) ||
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out, O_WRONLY | O_CREAT, 0600) ||
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err, O_WRONLY | O_CREAT, 0600) ||
        posix_spawnattr_setsigmask(&attributes, &none) ||
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK))
        out_of_memory();
    pid_t id = 0;
    int error = posix_spawn(&id, "/proc/self/exe", &files, &attributes, words.items, environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    process->id = id;
    errno = error;
    return !error;
}

bool spawn_has_ended(Process *process) {
    int status = 0;
    pid_t ended = waitpid(process->id, &status, WNOHANG);
    process->status = ended > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : 1;
    return ended != 0;
}

void spawn_kill(Process *process) {
    kill(process->id, SIGKILL);
    waitpid(process->id, NULL, 0);
}
