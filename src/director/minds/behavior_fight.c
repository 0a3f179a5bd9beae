// The `fight` behaviour: it picks an opponent, and improvises attacks and defences from the seed.
#include "base/work.h"
#include "director/actions/actions.h"
#include "director/actions/fight/fight.h"
#include "director/minds/behaviors.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "figure/stance/stance.h"
#include "world/attachments/holding.h"
#include "world/things/stickman.h"

// Chances: of meeting a blow in each way, of putting its weight behind one, and of following one
// up.
static const float BLOCKS = 0.33F;
static const float DODGES = 0.27F;
static const float HEAVY = 0.1F;
static const float FOLLOWS_UP = 0.35F;
// For a figure of 1.8 m: it waits on guard within the first, at about the second.
static const float NEAR = 3;
static const float SPACING = 1.35F;

static bool likes_a_fight(const stickman *man) {
    for (int i = BID_LISTED; i < man->mind->bid_count; i++) {
        if (man->mind->bids[i].type == BEHAVIOR_FIGHT) return true;
    }
    return false;
}

static bool is_the_only_fighter(const musing *m) {
    const list *stickmen = &m->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        work_spend(WORK_LOOK);
        if (stickmen->items[i] != m->man && likes_a_fight(stickmen->items[i])) return false;
    }
    return true;
}

// Onlookers are left alone, while there is anyone else.
static bool is_opponent(const musing *m, const thing *item) {
    const stickman *other = (const stickman *)item;
    if (item->kind != THING_STICKMAN || figure_state_of(other->body) != FIGURE_ANIMATED)
        return false;
    return m->target || item->def->valence < 0 || likes_a_fight(other) ||
           (m->own->is_alone && item->def->valence == 0);
}

static void wait_a_while(const musing *m, float least, float most) {
    m->own->waiting_ticks = ticks_in(random_between(&m->world->rng, least, most));
}

// It makes up its mind once for each blow. NULL is to take it.
static const command_type *defence_against(const musing *m) {
    threat coming = stickman_threat(m->world, m->man);
    bool is_new = coming.kind && m->world->tick > m->own->judged_until;
    if (!is_new || coming.direction == figure_facing(m->man->body)) return NULL;
    m->own->judged_until = m->world->tick + (uint32_t)coming.ticks + 2;
    float roll = random_between(&m->world->rng, 0, 1);
    // A blade is seldom just taken.
    if (coming.kind == THREAT_CHOP || coming.kind == THREAT_THRUST) roll *= 0.7F;
    return roll < BLOCKS ? &BLOCK_COMMAND : roll < BLOCKS + DODGES ? &DODGE_COMMAND : NULL;
}

static void square_up(const musing *m, const stickman *foe) {
    figure *body = m->man->body;
    float offset = figure_feet(foe->body).x - figure_feet(body).x;
    float scale = (figure_scale(body) + figure_scale(foe->body)) / 2;
    if (fabsf(offset) > NEAR * scale) return;
    bool faces = fabsf(offset) < 0.2F * scale || figure_face(body, sign_of(offset));
    if (!faces || figure_is_turning(body) || !stance_is_possible(body)) return;
    stance_square_up(body);
    if (fabsf(offset) < 0.8F * SPACING * scale && !figure_legs_are_busy(body))
        stance_go(body, figure_feet(foe->body).x - figure_facing(body) * SPACING * scale, 0.3F,
                  1.5F);
}

wish fight_wish(const musing *m) {
    bid *own = m->own;
    wish wanted = {ACTIVATION_FIGHT, .x = figure_feet(m->man->body).x};
    const task *errand = m->is_winning ? m->man->mind->errand : NULL;
    if (m->seen) own->is_alone = is_the_only_fighter(m);
    const stickman *foe = (const stickman *)musing_goal(m, is_opponent);
    const command_type *answer =
        m->is_winning && !figure_legs_are_busy(m->man->body) && !m->man->swinging.target
            ? defence_against(m)
            : NULL;
    // It sees a move through, though not a run at one who is no longer its opponent.
    if (errand && !answer &&
        (figure_is_in_move(m->man->body, &STANCE_MOVE) ||
         (foe && task_target(errand, REFER_MOVER) == &foe->base))) {
        wanted.action = command_type_of(errand->order);
        return wanted;
    }
    if (!foe && !answer) return (wish){0};
    if (answer) {
        wanted.action = answer;
        return wanted;
    }
    if (!m->is_winning) wait_a_while(m, 0.05F, 0.7F);
    if (m->done) {
        bool follows_up = random_between(&m->world->rng, 0, 1) < FOLLOWS_UP;
        wait_a_while(m, follows_up ? 0 : 0.2F, follows_up ? 0 : 0.9F);
    }
    if (own->waiting_ticks > 0) own->waiting_ticks--;
    bool has_an_opening =
        !stickman_threat(m->world, m->man).kind && !stickman_threat(m->world, foe).kind;
    if (own->waiting_ticks > 0 || !has_an_opening) {
        if (m->is_winning) square_up(m, foe);
        return wanted;
    }
    wanted.action = weapon_in_hand(m->man) ? &SWING_PROP_COMMAND : &ATTACK_COMMAND;
    wanted.target = &foe->base;
    wanted.is_heavy = random_between(&m->world->rng, 0, 1) < HEAVY;
    return wanted;
}
