// What the server does with each line.
#include "catalogue/catalogue.h"
#include "director/run/command.h"
#include "format/json/json.h"
#include "format/write/writer.h"
#include "hosts/console/console.h"
#include "hosts/rpc/rpc.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_STEP_TICKS = 3600 * STICKSTAGE_TICKS_PER_SECOND, ID_BYTES_READ = 128 };

// One request. Its handler returns false with `why` set, or true.
typedef struct call {
    rpc_server *server;
    rpc_client *client;
    const char *argument;
    buffer result; // JSON
    bool replies_later;
    refusal why;
} call;

static bool stage_refused(call *job) {
    const stickstage_error *error = stickstage_last_error(job->server->stage);
    refuse(&job->why, error->code, "%s", error->message);
    (void)snprintf(job->why.path, sizeof job->why.path, "%s", error->path);
    job->why.line = error->line;
    job->why.column = error->column;
    return false;
}

static bool give_command(call *job, const char *json) {
    rpc_server *server = job->server;
    script_request *asked = &server->asked;
    if (!request_set_command(asked, json, &job->why)) return false;
    if (server->commands.running >= MAX_RUNNING_COMMANDS) {
        return refuse(&job->why, "too_many", "the limit on commands under way is %d",
                      MAX_RUNNING_COMMANDS);
    }
    const char *id = asked->id.size ? asked->id.bytes : NULL;
    if (!ledger_prepare(&server->commands, job->client->serial, id)) {
        return refuse_for_memory(&job->why);
    }
    stickstage_ticket ticket =
        stickstage_command(server->stage, asked->line.bytes, asked->line.size);
    ledger_commit(&server->commands, ticket);
    if (!ticket) return stage_refused(job);
    job->client->awaited += id != NULL;
    return job->replies_later = true;
}

static bool json_command(call *job) {
    return give_command(job, job->server->asked.line.bytes);
}

static bool script_line(call *job) {
    const script_request *asked = &job->server->asked;
    stickstage *stage = job->server->stage;
    const char *json = stickstage_read_line(stage, asked->line.bytes, asked->line.size);
    if (json) return give_command(job, json);
    bool unknown = strcmp(stickstage_last_error(stage)->code, "unknown_type") == 0;
    return !(unknown && request_suggest(asked, &job->why)) && stage_refused(job);
}

static bool give_state(call *job) {
    const char *state = stickstage_state(job->server->stage);
    if (state) buffer_add_text(&job->result, state);
    return state || stage_refused(job);
}

static bool give_status(call *job) {
    if (!*job->argument) return refuse(&job->why, "missing_key", "status needs a command's id");
    const ledger_entry *entry =
        ledger_find(&job->server->commands, job->client->serial, job->argument);
    if (!entry) {
        return refuse(&job->why, "unknown_id", "no recent command has the id %s",
                      QUOTED(job->argument));
    }
    const char *ending = *entry->reason ? "failed" : "succeeded";
    open_object(&job->result, NULL);
    put_raw(&job->result, "id", entry->id);
    put_text(&job->result, "status", entry->ended ? ending : "running");
    if (*entry->reason) put_text(&job->result, "reason", entry->reason);
    close_object(&job->result);
    return true;
}

static bool add_event_type(call *job, const char *name, uint64_t *types) {
    suggestion search = {.typed = name};
    uint64_t named = strcmp(name, "*") == 0 || word_is(name, "events") ? UINT64_MAX : 0;
    for (int i = 0; i < EVENTS.member_count; i++) {
        if (word_is(name, EVENTS.members[i]->name)) named = (uint64_t)1 << i;
        suggestion_offer(&search, EVENTS.members[i]->name);
    }
    *types |= named;
    return named || refuse(&job->why, "unknown_type", "no event %s%s", QUOTED(name),
                           suggestion_hint(&search));
}

static bool subscribe(call *job) {
    _Static_assert(EVENT_TYPE_COUNT < 64, "a subscription has a bit for each type of event");
    uint64_t types = 0;
    for (const char *at = job->argument; *(at += strspn(at, " \t,"));) {
        char name[64];
        int length = (int)strcspn(at, " \t,");
        (void)snprintf(name, sizeof name, "%.*s", length, at);
        if (!add_event_type(job, name, &types)) return false;
        at += length;
    }
    job->client->subscribed = types ? types : UINT64_MAX;
    return true;
}

static bool unsubscribe(call *job) {
    job->client->subscribed = 0;
    return true;
}

static void write_tick(buffer *out, const rpc_server *server) {
    open_object(out, NULL);
    put_number(out, "tick", stickstage_tick(server->stage));
    close_object(out);
}

static bool step(call *job) {
    if (!job->server->lockstep) {
        return refuse(&job->why, "not_lockstep", "step needs a server started with --lockstep");
    }
    double ticks = 1;
    if ((*job->argument && !json_number_in(word_trim(job->argument), &ticks)) || ticks < 0 ||
        ticks > MAX_STEP_TICKS || ticks != floor(ticks)) {
        return refuse(&job->why, "out_of_range", "step takes a whole number from 0 to %d, not %s",
                      MAX_STEP_TICKS, QUOTED(job->argument));
    }
    const buffer *id = &job->server->asked.id;
    buffer_clear(&job->client->step_id);
    buffer_add_text(&job->client->step_id, buffer_text(id));
    job->client->steps_left = (uint32_t)ticks;
    job->replies_later = ticks > 0;
    write_tick(&job->result, job->server);
    return true;
}

void rpc_take_step(rpc_server *server, rpc_client *client) {
    const char *id = buffer_text(&client->step_id);
    if (!rpc_step(server)) {
        client->steps_left = 0;
        rpc_fail(server, client, id, stickstage_last_error(server->stage));
    } else if (--client->steps_left == 0) {
        buffer result = {0};
        write_tick(&result, server);
        rpc_succeed(server, client, id, buffer_text(&result));
        buffer_free(&result);
    }
}

// Only a plain file, because a pipe or a device could keep the stage waiting.
static bool read_scene_file(call *job, const char *path, buffer *scene) {
    struct stat found;
    int failure = stat(path, &found) == 0 ? 0 : errno;
    if (strcmp(path, "-") == 0 || (!failure && !S_ISREG(found.st_mode))) {
        return refuse(&job->why, "unreadable", "%s is not a plain file", QUOTED(path));
    }
    if (!failure) failure = read_file(scene, path);
    return !failure || refuse(&job->why, "unreadable", "%s: %s", QUOTED(path), strerror(failure));
}

static bool fetch_scene(call *job, buffer *scene) {
    const char *given = job->argument;
    if (!*given) return read_scene_file(job, job->server->scene_path, scene);
    if (*word_trim(given).start == '{') {
        buffer_add_text(scene, given);
        return !scene->failed || refuse_for_memory(&job->why);
    }
    const char *extension = strrchr(given, '.');
    if (job->server->door.is_local && extension && word_is(extension, ".json")) {
        return read_scene_file(job, given, scene);
    }
    return refuse(&job->why, "unreadable",
                  "load takes a scene as JSON or, on loopback, the path of a .json file");
}

static bool load(call *job) {
    buffer scene = {0};
    bool loaded =
        fetch_scene(job, &scene) &&
        (stickstage_load(job->server->stage, scene.bytes, scene.size) || stage_refused(job));
    buffer_free(&scene);
    if (loaded) rpc_note_load(job->server);
    return loaded;
}

static bool snapshot(call *job) {
    snapshot_shelf *shelf = &job->server->snapshots;
    if (strlen(job->argument) > MAX_SNAPSHOT_NAME_BYTES) {
        return refuse(&job->why, "too_large", "the limit on a snapshot's name is %d bytes",
                      MAX_SNAPSHOT_NAME_BYTES);
    }
    size_t size = 0;
    const void *bytes = stickstage_snapshot(job->server->stage, &size);
    if (!bytes) return stage_refused(job);
    numeral number = {""};
    while (!*job->argument && (!*number.text || shelf_find(shelf, number.text))) {
        number = json_numeral(++shelf->last_number);
    }
    if (*job->argument) put_text(&job->result, NULL, job->argument);
    buffer_add_text(&job->result, number.text);
    return shelf_keep(shelf, *job->argument ? job->argument : number.text, bytes, size) ||
           refuse_for_memory(&job->why);
}

static bool restore(call *job) {
    const buffer *image = shelf_find(&job->server->snapshots, job->argument);
    if (!image) {
        return refuse(&job->why, "bad_snapshot", "there is no such snapshot since the last load");
    }
    if (!stickstage_restore(job->server->stage, image->bytes, image->size)) {
        return stage_refused(job);
    }
    rpc_cancel_commands(job->server);
    rpc_cancel_steps(job->server, "a snapshot was restored");
    write_tick(&job->result, job->server);
    return true;
}

// Takes as long whichever bytes differ, so that timing gives nothing away.
static bool is_token(const char *offered, const char *token) {
    size_t length = strlen(token);
    unsigned difference = strlen(offered) != length;
    for (size_t i = 0; offered[i]; i++)
        difference |= (unsigned char)(offered[i] ^ token[i % length]);
    return !difference;
}

static bool authenticate(call *job) {
    const char *token = job->server->token;
    job->client->admitted = !token || is_token(job->argument, token);
    if (job->client->admitted) return true;
    job->client->subscribed = 0;
    connection_stop_input(&job->client->peer);
    return refuse(&job->why, "unauthorized", "that is not the token");
}

static bool quit(call *job) {
    return job->server->quitting = true;
}

static bool (*const HANDLERS[VERB_NOTHING])(call *job) = {
    [VERB_STATE] = give_state,
    [VERB_STATUS] = give_status,
    [VERB_SUBSCRIBE] = subscribe,
    [VERB_UNSUBSCRIBE] = unsubscribe,
    [VERB_STEP] = step,
    [VERB_LOAD] = load,
    [VERB_SNAPSHOT] = snapshot,
    [VERB_RESTORE] = restore,
    [VERB_AUTH] = authenticate,
    [VERB_QUIT] = quit,
    [VERB_SCRIPT_LINE] = script_line,
    [VERB_JSON_COMMAND] = json_command,
};

// A page can make a browser send any body to any port, but not choose how the request starts. The
// method alone decides, because a long address can push the version past the limit on a line.
static bool looks_like_http(text_span line) {
    static const char *const OPENINGS[] = {"GET ",    "HEAD ",    "POST ",   "PUT ",
                                           "DELETE ", "OPTIONS ", "PATCH ",  "CONNECT ",
                                           "TRACE ",  "PRI ",     "\x16\x03" /* TLS */};
    for (size_t i = 0; i < sizeof OPENINGS / sizeof *OPENINGS; i++) {
        const char *rest = word_after(line.start, OPENINGS[i]);
        if (rest && *rest != ':') return true;
    }
    size_t version = strlen(" HTTP/1.1");
    return line.length > version && word_after(line.start + line.length - version, " HTTP/");
}

static bool answer(call *job, line_kind kind, text_span line) {
    script_request *asked = &job->server->asked;
    if (kind != LINE_WHOLE) {
        request_read_id(asked, line.start,
                        line.length < ID_BYTES_READ ? line.length : ID_BYTES_READ);
        return kind == LINE_OVERLONG ? refuse(&job->why, "too_large", "the limit on a line is 1 MB")
                                     : refuse(&job->why, "syntax",
                                              "the input ended inside a line, which was not run");
    }
    if (!request_read(asked, line.start, line.length, &job->why)) return false;
    if (asked->verb == VERB_NOTHING) return job->replies_later = true;
    if (!job->client->admitted && asked->verb != VERB_AUTH) {
        return refuse(&job->why, "unauthorized", "send `auth TOKEN` first");
    }
    job->argument = buffer_text(&asked->argument);
    return HANDLERS[asked->verb](job) && (!job->result.failed || refuse_for_memory(&job->why));
}

void rpc_take_line(rpc_server *server, rpc_client *client, line_kind kind, text_span line) {
    if (looks_like_http(line)) {
        connection_flush(&client->peer);
        client->peer.deaf = true;
        connection_stop_input(&client->peer);
        return;
    }
    call job = {server, client};
    bool succeeded = answer(&job, kind, line);
    const char *id = buffer_text(&server->asked.id);
    const refusal *why = &job.why;
    if (!succeeded) {
        rpc_fail(server, client, id,
                 &(stickstage_error){why->code, why->path, why->message, why->line, why->column});
    } else if (!job.replies_later) {
        rpc_succeed(server, client, id, job.result.size ? job.result.bytes : NULL);
    }
    buffer_free(&job.result);
}
