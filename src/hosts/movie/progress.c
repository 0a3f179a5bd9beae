#include "hosts/movie/progress.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof *SIGNALS };

static volatile sig_atomic_t caught;
static struct sigaction before[SIGNAL_COUNT];
static long shown;

static void note_signal(int number) {
    caught = number;
}

void progress_begin(void) {
    shown = -1;
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        (void)sigaction(SIGNALS[i], NULL, &before[i]);
        // As under nohup.
        if (SIGNALS[i] == SIGHUP && before[i].sa_handler == SIG_IGN) continue;
        // With no SA_RESTART, so that it ends a wait for ffmpeg.
        (void)sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
}

void progress_show(long done, long all) {
    bool is_terminal = isatty(STDERR_FILENO);
    long percent = 100 * done / all;
    long step = is_terminal ? percent : percent / 10;
    if (step == shown) return;
    shown = step;
    (void)fprintf(stderr, "%s%3ld%%  frame %ld of %ld%s", is_terminal ? "\r" : "", percent, done,
                  all, is_terminal ? "" : "\n");
}

bool progress_is_interrupted(void) {
    return caught != 0;
}

void progress_end(void) {
    if (shown >= 0 && isatty(STDERR_FILENO)) (void)fputc('\n', stderr);
    for (int i = 0; i < SIGNAL_COUNT; i++) (void)sigaction(SIGNALS[i], &before[i], NULL);
    if (!caught) return;
    (void)signal(caught, SIG_DFL);
    (void)raise(caught);
}
