// A tick's cost is bounded by counting work, never by a clock, so that every machine plays a scene
// alike. A unit is about a nanosecond of a fast one.
#pragma once
