// Other words that people use for the catalogue's names. They are only suggested, never accepted.
#pragma once

// Each line is a name, then the words for it. Only a name that fits the place is ever offered, so a
// word may stand in several lines.
extern const char SYNONYMS[];
