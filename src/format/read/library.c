#include "format/read/library.h"

#include "catalogue/catalogue.h"
#include "director/minds/mind.h"
#include "figure/clips/clip_library.h"
#include "format/read/read_collection.h"
#include "format/values/read_value.h"
#include "sound/sound_library.h"
#include "world/state/physique.h"

#include <string.h>

extern const char LIBRARY_KINDS_JSON[], LIBRARY_POSES_JSON[], LIBRARY_CLIPS_JSON[],
    LIBRARY_FIGHTING_JSON[], LIBRARY_REFLEXES_JSON[], LIBRARY_FACES_JSON[], LIBRARY_FIGURES_JSON[],
    LIBRARY_BACKDROPS_JSON[], LIBRARY_SCENERY_JSON[], LIBRARY_GARMENTS_JSON[];

static const struct {
    const char *key, *json;
    name_space space;
} SHELVES[LIBRARY_SHELVES] = {{"kinds", LIBRARY_KINDS_JSON, NAMES_KINDS},
                              {"poses", LIBRARY_POSES_JSON, NAMES_POSES},
                              {"clips", LIBRARY_CLIPS_JSON, NAMES_CLIPS},
                              {"faces", LIBRARY_FACES_JSON, NAMES_FACES},
                              {"figures", LIBRARY_FIGURES_JSON, NAMES_FIGURES},
                              {"backdrops", LIBRARY_BACKDROPS_JSON, NAMES_BACKDROPS},
                              {"scenery_kinds", LIBRARY_SCENERY_JSON, NAMES_SCENERY},
                              {"garments", LIBRARY_GARMENTS_JSON, NAMES_GARMENTS},
                              {"assets", "{}", NAMES_ASSETS}};

// The clips are kept in several files.
static bool add_clips(cJSON *shelf, refusal *why) {
    static const char *const MORE[] = {LIBRARY_FIGHTING_JSON, LIBRARY_REFLEXES_JSON};
    for (int i = 0; i < COUNT_OF(MORE); i++) {
        cJSON *more = json_parse(MORE[i], 0, why);
        if (!more) return false;
        while (more->child)
            cJSON_AddItemToArray(shelf, cJSON_DetachItemViaPointer(more, more->child));
        cJSON_Delete(more);
    }
    return true;
}

bool library_open(library *stock, refusal *why) {
    for (int i = 0; i < LIBRARY_SHELVES; i++) {
        stock->shelves[i] = json_parse(SHELVES[i].json, 0, why);
        if (!stock->shelves[i]) return false;
        if (SHELVES[i].space == NAMES_CLIPS && !add_clips(stock->shelves[i], why)) return false;
    }
    return true;
}

void library_close(library *stock) {
    for (int i = 0; i < LIBRARY_SHELVES; i++) cJSON_Delete(stock->shelves[i]);
}

// Whatever takes a clip takes a pose too, and an image will do for a backdrop.
static void declare(directory *names, name_space space, const char *name, unsigned origin) {
    directory_add(names, space, name, origin);
    if (space == NAMES_POSES) directory_add(names, NAMES_CLIPS, name, origin);
    if (space == NAMES_ASSETS) directory_add(names, NAMES_BACKDROPS, name, origin);
}

void library_declare(const library *stock, const scene_def *scene, directory *names) {
    for (int i = 0; i < LIBRARY_SHELVES; i++) {
        const def_list *own = (const void *)((const char *)scene +
                                             record_field(&SCENE_RECORD, SHELVES[i].key)->offset);
        for (int k = 0; k < own->count; k++) {
            const named_def *entry = (const named_def *)own->items + k;
            bool is_sound = SHELVES[i].space == NAMES_ASSETS && asset_is_sound(entry->def);
            declare(names, is_sound ? NAMES_SOUNDS : SHELVES[i].space, entry->name, KIND_OF_SCENE);
        }
        for (const cJSON *entry = stock->shelves[i]->child; entry; entry = entry->next) {
            if (!key_is_kept(entry->string))
                declare(names, SHELVES[i].space, entry->string, KIND_OF_LIBRARY);
        }
    }
    for (int i = 0; i < LIBRARY_SOUNDS; i++)
        declare(names, NAMES_SOUNDS, SOUND_LIBRARY[i].name, KIND_OF_LIBRARY);
}

void library_add(const library *stock, reader *r, scene_def *scene) {
    int own_poses = scene->poses.count;
    int own_clips = scene->clips.count;
    int own_figures = scene->figures.count;
    r->names = NULL;
    for (int i = 0; i < LIBRARY_SHELVES; i++) {
        const field *member = record_field(&SCENE_RECORD, SHELVES[i].key);
        def_list *own = (void *)((char *)scene + member->offset);
        def_list more = read_map(r, stock->shelves[i], member);
        named_def *all = pool_alloc(r->memory, (size_t)(own->count + more.count) * sizeof *all);
        if (own->count) memcpy(all, own->items, (size_t)own->count * sizeof *all);
        memcpy(all + own->count, more.items, (size_t)more.count * sizeof *all);
        *own = (def_list){all, own->count + more.count};
    }
    physique_complete(scene->figures, own_figures);
    art_complete(&scene->art);
    scene->art.aspect = aspect_parse(scene->aspect);
    scene->world.art = &scene->art;
    scene->world.figures = scene->figures;
    scene->world.clips = clip_library_build(
        r->memory, &(clip_shelves){scene->poses, scene->clips, scene->faces, own_poses, own_clips});
}

void library_declare_clips(const library *stock, const cJSON *scene, directory *names) {
    for (int i = 0; i < LIBRARY_SHELVES; i++) {
        if (SHELVES[i].space != NAMES_POSES && SHELVES[i].space != NAMES_CLIPS) continue;
        const cJSON *maps[] = {stock->shelves[i], json_member(scene, SHELVES[i].key)};
        for (int k = 0; k < COUNT_OF(maps); k++) {
            const cJSON *entry = cJSON_IsObject(maps[k]) ? maps[k]->child : NULL;
            for (; entry; entry = entry->next) {
                if (!key_is_kept(entry->string))
                    directory_add(names, NAMES_CLIPS, entry->string, ANY_SORT);
            }
        }
    }
}
