// The socket that a server accepts its clients on.
#pragma once

#include <stdbool.h>

typedef struct listener {
    int socket;       // -1 where there is none
    bool is_local;    // only this machine can reach it
    char address[80]; // HOST:PORT
} listener;

// `host` is an IP address, or "localhost". Says what is wrong, and then returns false.
bool listener_open(listener *door, const char *host, int port, bool has_token);
// A socket that never blocks, or -1 with errno set.
int listener_accept(const listener *door);
void listener_close(listener *door);
