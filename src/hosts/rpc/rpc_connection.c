#include "hosts/rpc/rpc_connection.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 * 1024 };

static bool would_block(void) {
    return errno == EAGAIN || errno == EINTR;
}

static void drop_start(buffer *text, size_t count) {
    if (!count) return;
    text->size -= count;
    memmove(text->bytes, text->bytes + count, text->size + 1);
}

bool connection_has_input(const connection *peer) {
    return (peer->input_ended ? peer->taken : peer->searched) < peer->in.size;
}

void connection_receive(connection *peer) {
    drop_start(&peer->in, peer->taken);
    peer->searched -= peer->taken;
    peer->taken = 0;
    char chunk[CHUNK_BYTES];
    ssize_t size = recv(peer->socket, chunk, sizeof chunk, 0);
    if (size > 0) buffer_add(&peer->in, chunk, (size_t)size);
    if (size < 0 && !would_block()) peer->deaf = peer->input_ended = true;
    if (size == 0 || peer->in.failed) peer->input_ended = true;
}

line_kind connection_next_line(connection *peer, text_span *line) {
    const char *bytes = peer->in.bytes;
    while (connection_has_input(peer)) {
        size_t end = peer->searched;
        while (end < peer->in.size && bytes[end] != '\n' && bytes[end] != '\r') end++;
        bool whole = end < peer->in.size;
        *line = (text_span){bytes + peer->taken, end - peer->taken};
        bool overlong = line->length > MAX_LINE_BYTES;
        bool skipped = peer->skipping;
        peer->searched = end + whole;
        if (!whole && !overlong && !skipped && !peer->input_ended) break;
        peer->taken = peer->searched;
        peer->skipping = !whole;
        if (skipped) continue;
        if (overlong) return LINE_OVERLONG;
        return whole ? LINE_WHOLE : LINE_UNFINISHED;
    }
    return LINE_NONE;
}

void connection_stop_input(connection *peer) {
    peer->taken = peer->searched = peer->in.size;
    peer->input_ended = true;
}

size_t connection_unsent(const connection *peer) {
    return peer->deaf ? 0 : peer->out.size - peer->sent;
}

void connection_write(connection *peer, const char *bytes, size_t size) {
    if (peer->deaf) return;
    bool behind = connection_unsent(peer) > MAX_UNSENT_BYTES;
    if (!behind) buffer_add(&peer->out, bytes, size);
    if (!behind && !peer->out.failed) return;
    peer->deaf = true;
    connection_stop_input(peer);
}

void connection_flush(connection *peer) {
    if (!connection_unsent(peer)) return;
    ssize_t size = send(peer->socket, peer->out.bytes + peer->sent, connection_unsent(peer), 0);
    if (size < 0 && !would_block()) peer->deaf = true;
    if (size > 0) peer->sent += (size_t)size;
    if (peer->sent < connection_unsent(peer)) return;
    drop_start(&peer->out, peer->sent);
    peer->sent = 0;
}

void connection_close(connection *peer) {
    // Closing on unread input resets the connection, which can lose the last replies.
    char unread[CHUNK_BYTES];
    (void)shutdown(peer->socket, SHUT_WR);
    (void)recv(peer->socket, unread, sizeof unread, 0);
    close(peer->socket);
    buffer_free(&peer->in);
    buffer_free(&peer->out);
}
