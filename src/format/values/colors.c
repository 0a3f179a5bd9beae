#include "format/values/colors.h"

#include <string.h>

// Each name, then its value. The strings lie end to end to save pointers.
static const char NAMED[] =
    "aliceblue\0#f0f8ff\0antiquewhite\0#faebd7\0aqua\0#0ff\0aquamarine\0#7fffd4\0azure\0#f0ffff\0"
    "beige\0#f5f5dc\0bisque\0#ffe4c4\0black\0#000\0blanchedalmond\0#ffebcd\0blue\0#00f\0"
    "blueviolet\0#8a2be2\0brown\0#a52a2a\0burlywood\0#deb887\0cadetblue\0#5f9ea0\0"
    "chartreuse\0#7fff00\0chocolate\0#d2691e\0coral\0#ff7f50\0cornflowerblue\0#6495ed\0"
    "cornsilk\0#fff8dc\0crimson\0#dc143c\0cyan\0#0ff\0darkblue\0#00008b\0darkcyan\0#008b8b\0"
    "darkgoldenrod\0#b8860b\0darkgray\0#a9a9a9\0darkgreen\0#006400\0darkgrey\0#a9a9a9\0"
    "darkkhaki\0#bdb76b\0darkmagenta\0#8b008b\0darkolivegreen\0#556b2f\0darkorange\0#ff8c00\0"
    "darkorchid\0#9932cc\0darkred\0#8b0000\0darksalmon\0#e9967a\0darkseagreen\0#8fbc8f\0"
    "darkslateblue\0#483d8b\0darkslategray\0#2f4f4f\0darkslategrey\0#2f4f4f\0"
    "darkturquoise\0#00ced1\0darkviolet\0#9400d3\0deeppink\0#ff1493\0deepskyblue\0#00bfff\0"
    "dimgray\0#696969\0dimgrey\0#696969\0dodgerblue\0#1e90ff\0firebrick\0#b22222\0"
    "floralwhite\0#fffaf0\0forestgreen\0#228b22\0fuchsia\0#f0f\0gainsboro\0#dcdcdc\0"
    "ghostwhite\0#f8f8ff\0gold\0#ffd700\0goldenrod\0#daa520\0gray\0#808080\0green\0#008000\0"
    "greenyellow\0#adff2f\0grey\0#808080\0honeydew\0#f0fff0\0hotpink\0#ff69b4\0"
    "indianred\0#cd5c5c\0indigo\0#4b0082\0ivory\0#fffff0\0khaki\0#f0e68c\0lavender\0#e6e6fa\0"
    "lavenderblush\0#fff0f5\0lawngreen\0#7cfc00\0lemonchiffon\0#fffacd\0lightblue\0#add8e6\0"
    "lightcoral\0#f08080\0lightcyan\0#e0ffff\0lightgoldenrodyellow\0#fafad2\0lightgray\0#d3d3d3\0"
    "lightgreen\0#90ee90\0lightgrey\0#d3d3d3\0lightpink\0#ffb6c1\0lightsalmon\0#ffa07a\0"
    "lightseagreen\0#20b2aa\0lightskyblue\0#87cefa\0lightslategray\0#789\0lightslategrey\0#789\0"
    "lightsteelblue\0#b0c4de\0lightyellow\0#ffffe0\0lime\0#0f0\0limegreen\0#32cd32\0"
    "linen\0#faf0e6\0magenta\0#f0f\0maroon\0#800000\0mediumaquamarine\0#66cdaa\0"
    "mediumblue\0#0000cd\0mediumorchid\0#ba55d3\0mediumpurple\0#9370db\0mediumseagreen\0#3cb371\0"
    "mediumslateblue\0#7b68ee\0mediumspringgreen\0#00fa9a\0mediumturquoise\0#48d1cc\0"
    "mediumvioletred\0#c71585\0midnightblue\0#191970\0mintcream\0#f5fffa\0mistyrose\0#ffe4e1\0"
    "moccasin\0#ffe4b5\0navajowhite\0#ffdead\0navy\0#000080\0oldlace\0#fdf5e6\0olive\0#808000\0"
    "olivedrab\0#6b8e23\0orange\0#ffa500\0orangered\0#ff4500\0orchid\0#da70d6\0"
    "palegoldenrod\0#eee8aa\0palegreen\0#98fb98\0paleturquoise\0#afeeee\0palevioletred\0#db7093\0"
    "papayawhip\0#ffefd5\0peachpuff\0#ffdab9\0peru\0#cd853f\0pink\0#ffc0cb\0plum\0#dda0dd\0"
    "powderblue\0#b0e0e6\0purple\0#800080\0rebeccapurple\0#639\0red\0#f00\0rosybrown\0#bc8f8f\0"
    "royalblue\0#4169e1\0saddlebrown\0#8b4513\0salmon\0#fa8072\0sandybrown\0#f4a460\0"
    "seagreen\0#2e8b57\0seashell\0#fff5ee\0sienna\0#a0522d\0silver\0#c0c0c0\0skyblue\0#87ceeb\0"
    "slateblue\0#6a5acd\0slategray\0#708090\0slategrey\0#708090\0snow\0#fffafa\0"
    "springgreen\0#00ff7f\0steelblue\0#4682b4\0tan\0#d2b48c\0teal\0#008080\0thistle\0#d8bfd8\0"
    "tomato\0#ff6347\0clear\0#0000\0transparent\0#0000\0turquoise\0#40e0d0\0"
    "violet\0#ee82ee\0wheat\0#f5deb3\0white\0#fff\0whitesmoke\0#f5f5f5\0"
    "yellow\0#ff0\0yellowgreen\0#9acd32\0";

static const char *next_string(const char *text) {
    return text + strlen(text) + 1;
}

static bool parse_hex(text_span typed, rgba *color) {
    size_t digits = typed.length - 1;
    bool doubled = digits == 3 || digits == 4;
    if (!doubled && digits != 6 && digits != 8) return false;
    rgba bits = 0;
    for (size_t i = 1; i <= digits; i++) {
        int digit = hex_digit(typed.start[i]);
        if (digit < 0) return false;
        bits = doubled ? bits << 8 | (rgba)digit * 0x11U : bits << 4 | (rgba)digit;
    }
    *color = digits % 3 == 0 ? bits << 8 | 0xffU : bits;
    return true;
}

bool color_parse(text_span typed, rgba *color) {
    if (typed.length && typed.start[0] == '#') return parse_hex(typed, color);
    for (const char *name = NAMED; *name; name = next_string(next_string(name))) {
        if (span_is(typed, name)) return parse_hex(word_trim(next_string(name)), color);
    }
    return false;
}

const char *color_name(rgba color) {
    for (const char *name = NAMED; *name; name = next_string(next_string(name))) {
        rgba named;
        if (parse_hex(word_trim(next_string(name)), &named) && named == color) return name;
    }
    return NULL;
}

void color_offer_names(suggestion *search) {
    for (const char *name = NAMED; *name; name = next_string(next_string(name))) {
        suggestion_offer(search, name);
    }
}
