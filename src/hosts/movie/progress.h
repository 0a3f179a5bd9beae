// Shows how far a long job has got, on standard error, and hears a signal to stop it.
#pragma once

#include <stdbool.h>

// From here on, Ctrl C and its like only ask the job to stop.
void progress_begin(void);
// A terminal gets one line that changes, and a log a line for each tenth.
void progress_show(long done, long all);
bool progress_is_interrupted(void);
// Ends the line. If a signal has come, the program ends by it here.
void progress_end(void);
