#include "figure/gait/feet.h"

bool gait_both_planted(const gait *legs) {
    return legs->feet[0].planted && legs->feet[1].planted;
}

side gait_front_foot(const gait *legs, float facing) {
    return (legs->feet[SIDE_LEFT].position.x - legs->feet[SIDE_RIGHT].position.x) * facing >= 0
               ? SIDE_LEFT
               : SIDE_RIGHT;
}
