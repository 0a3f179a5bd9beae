// Standing a fallen prop up again, as a part of another action: it is picked up and put down.
#pragma once

#include "director/run/task.h"
#include "world/things/prop.h"

// A zeroed one is not under way.
typedef struct setting_upright {
    task *part; // the picking up or the placing, which no event tells the end of
} setting_upright;

// Whether the task's actor has the hands for it, and the prop allows it.
bool set_upright_is_possible(const task *job, const prop *item);
// The task calls these from its own handlers, and has its prop as its `target_id`.
status set_upright_step(task *job, setting_upright *state);
status set_upright_after_pose(task *job, setting_upright *state);
void set_upright_end(setting_upright *state);
