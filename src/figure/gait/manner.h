// What colours a figure's standing and walking: its mood, and a cycle laid over its upper body, as
// when it talks.
#pragma once

#include "base/spring.h"
#include "figure/pose/pose_request.h"

typedef struct manner {
    face_role wished, mood, mood_before;
    float to_change;  // from 1 down to 0, as one mood gives way to the next
    spring put_aside; // from 0 to 1, while an action needs the trunk to be where it says
    const clip *cycle;
    spring cycling; // from 0 to 1
    float cycle_time;
} manner;

void manner_advance(manner *own, const pose_request *asked);
// How much shows of its mood (0), and of the one before (1).
float manner_share(const manner *own, int which);
// `free_hands` has a bit for each side.
void manner_lay_over(const manner *own, unsigned free_hands, clip_frame *frame);
// That of the cycle, or NULL.
const expression *manner_face(const manner *own);
