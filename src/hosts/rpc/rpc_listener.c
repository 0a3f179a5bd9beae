#include "hosts/rpc/rpc_listener.h"

#include "hosts/console/console.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef union endpoint {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} endpoint;

// Names are not looked up, so that what counts as loopback cannot be changed from outside.
static bool read_endpoint(endpoint *at, const char *host, int port) {
    memset(at, 0, sizeof *at);
    if (strcmp(host, "localhost") == 0) host = "127.0.0.1";
    if (strchr(host, ':')) {
        at->six.sin6_family = AF_INET6;
        at->six.sin6_port = htons((uint16_t)port);
        return inet_pton(AF_INET6, host, &at->six.sin6_addr) == 1;
    }
    at->four.sin_family = AF_INET;
    at->four.sin_port = htons((uint16_t)port);
    return inet_pton(AF_INET, host, &at->four.sin_addr) == 1;
}

static bool is_loopback(const endpoint *at) {
    if (at->any.sa_family == AF_INET6) return IN6_IS_ADDR_LOOPBACK(&at->six.sin6_addr);
    return ntohl(at->four.sin_addr.s_addr) >> 24 == 127;
}

static void note_address(listener *door, const endpoint *at) {
    bool six = at->any.sa_family == AF_INET6;
    char host[INET6_ADDRSTRLEN] = "";
    (void)inet_ntop(at->any.sa_family, six ? (const void *)&at->six.sin6_addr : &at->four.sin_addr,
                    host, sizeof host);
    (void)snprintf(door->address, sizeof door->address, six ? "[%s]:%d" : "%s:%d", host,
                   ntohs(six ? at->six.sin6_port : at->four.sin_port));
}

static bool start_listening(int socket, endpoint *at) {
    socklen_t size = at->any.sa_family == AF_INET6 ? sizeof at->six : sizeof at->four;
    return setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
           fcntl(socket, F_SETFL, O_NONBLOCK) == 0 && bind(socket, &at->any, size) == 0 &&
           listen(socket, SOMAXCONN) == 0 && getsockname(socket, &at->any, &size) == 0;
}

bool listener_check(const char *host, bool has_token) {
    endpoint at;
    if (!read_endpoint(&at, host, 0)) {
        complain("--host needs an IP address, such as 127.0.0.1, not %s", QUOTED(host));
    } else if (!is_loopback(&at) && !has_token) {
        complain("other machines could reach --host %s, so it needs a --token", host);
    } else {
        return true;
    }
    return false;
}

bool listener_open(listener *door, const char *host, int port) {
    endpoint at;
    if (!read_endpoint(&at, host, port)) return listener_check(host, false);
    door->is_local = is_loopback(&at);
    door->socket = socket(at.any.sa_family, SOCK_STREAM, 0);
    bool listening = door->socket >= 0 && start_listening(door->socket, &at);
    int failure = errno;
    note_address(door, &at);
    if (listening) return true;
    complain("cannot listen on %s: %s", door->address, strerror(failure));
    listener_close(door);
    return false;
}

int listener_accept(const listener *door) {
    int socket = accept(door->socket, NULL, NULL);
    if (socket < 0) return -1;
    // Without this, a reply that follows an event would wait for that to be acknowledged.
    (void)setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (fcntl(socket, F_SETFL, O_NONBLOCK) == 0) return socket;
    close(socket);
    return -1;
}

void listener_close(listener *door) {
    if (door->socket >= 0) close(door->socket);
    door->socket = -1;
}
