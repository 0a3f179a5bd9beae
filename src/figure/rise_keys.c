#include "figure/rise_keys.h"

// Each row: time, then pelvis, lead hand, rear hand, lead foot, rear foot, and the bow.

// It pushes up, rocks back on to all fours, brings a foot through, and rises over it.
static const rise_key FACE_DOWN[] = {
    {0.36F, {{0.23F, 0.06F}, {0.67F, 0}, {0.58F, 0}, {-0.65F, 0}, {-0.66F, 0}, {68, 45}}},
    {0.22F, {{0.09F, 0.33F}, {0.67F, 0}, {0.58F, 0}, {-0.65F, 0}, {-0.66F, 0}, {68, 58}}},
    {0.22F, {{-0.12F, 0.44F}, {0.67F, 0.01F}, {0.58F, 0}, {-0.62F, 0.03F}, {-0.66F, 0}, {82, 70}}},
    {0.36F, {{-0.2F, 0.455F}, {0.3F, 0.42F}, {0.44F, 0.14F}, {0.11F, 0}, {-0.66F, 0}, {58, 35}}},
    {0.32F, {{-0.09F, 0.64F}, {0.33F, 0.52F}, {0.1F, 0.55F}, {0.11F, 0}, {-0.66F, 0}, {40, 20}}},
    {0.2F, {{-0.02F, 0.82F}, {0.16F, 0.74F}, {0.08F, 0.74F}, {0.11F, 0}, {-0.42F, 0.1F}, {17, 8}}},
    {0.24F, {{0, 0.88F}, {-0.08F, 0.79F}, {0.17F, 0.81F}, {0.11F, 0}, {-0.11F, 0}, {2, 5}}},
};

// It props itself up, sits, tucks its feet in, pushes off into a squat, and rises.
static const rise_key FACE_UP[] = {
    {0.42F, {{-0.42F, 0}, {-0.62F, 0}, {-0.74F, 0}, {0.42F, 0}, {0.34F, 0}, {-52, -14}}},
    {0.34F, {{-0.42F, 0}, {-0.62F, 0}, {-0.74F, 0}, {0.11F, 0}, {-0.02F, 0.02F}, {-14, 8}}},
    {0.22F, {{-0.41F, 0.07F}, {0.02F, 0.42F}, {-0.6F, 0.02F}, {0.11F, 0}, {-0.11F, 0}, {12, 22}}},
    {0.3F, {{-0.24F, 0.3F}, {0.66F, 0.52F}, {0.34F, 0.2F}, {0.11F, 0}, {-0.11F, 0}, {50, 36}}},
    {0.3F, {{-0.15F, 0.65F}, {0.42F, 0.6F}, {0.27F, 0.52F}, {0.11F, 0}, {-0.11F, 0}, {36, 20}}},
    {0.32F, {{0, 0.88F}, {-0.08F, 0.79F}, {0.17F, 0.81F}, {0.11F, 0}, {-0.11F, 0}, {2, 5}}},
};

const rise_route RISE_FACE_DOWN = {FACE_DOWN, sizeof FACE_DOWN / sizeof *FACE_DOWN};
const rise_route RISE_FACE_UP = {FACE_UP, sizeof FACE_UP / sizeof *FACE_UP};
