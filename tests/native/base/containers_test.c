// Lists, pools and the name table. Each test also shows that they give all their memory back.
#include "base/list.h"
#include "base/name_table.h"
#include "base/pool.h"
#include "support/in_arena.h"

#include <stdio.h>
#include <string.h>

static void a_list_keeps_its_order_through_removals(void **state) {
    (void)state;
    int numbers[100];
    list all = {0};
    for (int i = 0; i < 100; i++) list_add(&all, &numbers[i]);
    for (int i = 0; i < 100; i += 2) list_remove(&all, &numbers[i]);
    list_remove(&all, &numbers[0]);
    assert_int_equal(all.count, 50);
    for (int i = 0; i < 100; i++)
        assert_int_equal(list_index(&all, &numbers[i]), i % 2 ? i / 2 : -1);
    list_free(&all);
}

static void a_pool_lasts_until_its_last_user_lets_go(void **state) {
    pool *shared = pool_retain(pool_create());
    const char *first = pool_copy_text(shared, "first");
    for (size_t size = 1; size < 100000; size = size * 3 + 1) {
        char *bytes = pool_alloc(shared, size);
        assert_int_equal((uintptr_t)bytes % 8, 0);
        assert_int_equal(bytes[0] | bytes[size - 1], 0);
        memset(bytes, 'x', size);
    }
    size_t in_use = arena_bytes_in_use(*state);
    pool_release(shared);
    assert_int_equal(arena_bytes_in_use(*state), in_use);
    assert_string_equal(first, "first");
    pool_release(shared);
}

static void a_name_is_matched_exactly_else_by_case_where_only_one_fits(void **state) {
    (void)state;
    static char names[][8] = {"ann", "Ann", "bob"};
    name_table table = {0};
    assert_null(name_table_find(&table, "ann"));
    for (int i = 0; i < 3; i++) name_table_add(&table, names[i], names[i]);
    assert_ptr_equal(name_table_find(&table, "Ann"), names[1]);
    assert_ptr_equal(name_table_find(&table, "BOB"), names[2]);
    assert_null(name_table_exact(&table, "BOB"));
    assert_null(name_table_find(&table, "ANN"));
    name_table_remove(&table, "Ann");
    assert_ptr_equal(name_table_find(&table, "ANN"), names[0]);
    name_table_free(&table);
}

static void a_name_table_grows_and_shrinks(void **state) {
    (void)state;
    static char names[3000][16];
    name_table table = {0};
    for (int i = 0; i < 3000; i++) {
        (void)snprintf(names[i], sizeof names[i], "n%d", i);
        name_table_add(&table, names[i], names[i]);
    }
    for (int i = 0; i < 3000; i += 3) name_table_remove(&table, names[i]);
    for (int i = 0; i < 3000; i++) {
        assert_ptr_equal(name_table_find(&table, names[i]), i % 3 ? names[i] : NULL);
    }
    name_table_free(&table);
}

static void case_is_ignored_in_latin_greek_and_cyrillic(void **state) {
    (void)state;
    assert_true(names_alike("ÉLODIE", "élodie"));
    assert_true(names_alike("ŁUKASZ Ž", "łukasz ž"));
    assert_true(names_alike("ΖΩΗ", "ζωη"));
    assert_true(names_alike("ΝΊΚΟΣ", "Νίκος"));
    assert_true(names_alike("ПЁТР", "пётр"));
    assert_false(names_alike("×", "÷"));
    assert_false(names_alike("é", "e"));
    assert_false(names_alike("ann", "anna"));
    assert_false(names_alike("剣", "剤"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_list_keeps_its_order_through_removals),
        ARENA_TEST(a_pool_lasts_until_its_last_user_lets_go),
        ARENA_TEST(a_name_is_matched_exactly_else_by_case_where_only_one_fits),
        ARENA_TEST(a_name_table_grows_and_shrinks),
        ARENA_TEST(case_is_ignored_in_latin_greek_and_cyrillic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
