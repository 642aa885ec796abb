// The least that any judge must do: spawn, pipe and wait. Usage: bare_loop COMMAND... < inputs
#define _GNU_SOURCE
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char **arguments) {
    char line[64], answer[64];
    while (count >= 2 && fgets(line, sizeof line, stdin)) {
        int in[2], out[2], status;
        pid_t child;
        posix_spawn_file_actions_t streams;
        if (pipe2(in, O_CLOEXEC) || pipe2(out, O_CLOEXEC)) return 1;
        if (write(in[1], line, strlen(line)) < 0) return 1;
        close(in[1]);
        posix_spawn_file_actions_init(&streams);
        posix_spawn_file_actions_adddup2(&streams, in[0], 0);
        posix_spawn_file_actions_adddup2(&streams, out[1], 1);
        if (posix_spawn(&child, arguments[1], &streams, NULL, arguments + 1, NULL)) return 1;
        posix_spawn_file_actions_destroy(&streams);
        close(in[0]);
        close(out[1]);
        if (read(out[0], answer, sizeof answer) <= 0) return 1;
        close(out[0]);
        if (waitpid(child, &status, 0) != child || status != 0) return 1;
    }
    return count < 2;
}
