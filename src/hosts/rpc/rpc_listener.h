// The socket that a server accepts its clients on.
#pragma once

#include <stdbool.h>

typedef struct listener {
    int socket;       // -1 where there is none
    bool is_local;    // only this machine can reach it
    char address[80]; // HOST:PORT
} listener;

// These two say what is wrong, and then return false. `host` is an IP address, or "localhost".
bool listener_check(const char *host, bool has_token);
bool listener_open(listener *door, const char *host, int port);
// A socket that never blocks, or -1 with errno set.
int listener_accept(const listener *door);
void listener_close(listener *door);
