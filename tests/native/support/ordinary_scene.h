// Seeded scenes such as people build: a set, two to five figures of mixed builds, and an errand for
// each that any of them could run.
#pragma once

// JSON with ' for ", which lasts until the test ends. `orders` receives how many it gives.
const char *ordinary_scene(int seed, int *orders);
