/* Classic games by players with chosen habits, millions a minute. _habits.py drives this file,
   and tests/bench/test_habits.py holds it to the engine. Cards are coded as in the engine. */

#include <limits.h>
#include <stdint.h>

enum { COLUMNS = 4, ROWS = 13, DECK = 52, ACE = 12, TEN = 8, NONE = -1 };
enum { LATE_DEALS = 3, WINNING_ORDER = 10000, WINNING_SCORE = DECK - COLUMNS };

typedef uint64_t Mask;

/* The fields of Habits in _habits.py. */
typedef struct {
    int discard, ace, high_card, way_to_a_gap, late_gap;
    int works_out_last_deal, only_for_discards, blind, shifts_lone_cards;
} Habits;

typedef struct {
    uint8_t cards[COLUMNS][ROWS], height[COLUMNS];
} Table;

typedef struct {
    int value, length, first_source;
} Plan;

static Mask bit(int card) { return (Mask)1 << card; }
static Mask higher(int card) { return (Mask)0x1FFF << (card & 48) & -bit(card + 1); }
static int rank(int card) { return card & 15; }
static int top(const Table *table, int column) {
    return table->cards[column][table->height[column] - 1];
}

static int count(const Table *table) {
    return table->height[0] + table->height[1] + table->height[2] + table->height[3];
}

static int first_of_height(const Table *table, int height) {
    for (int column = 0; column < COLUMNS; column++)
        if (table->height[column] == height) return column;
    return NONE;
}

static void discard_beaten(Table *table) {
    /* A discarded card may stay in `shown`: whatever beat it beats all that it would. */
    Mask shown = 0, before;
    do {
        before = shown;
        for (int column = 0; column < COLUMNS; column++)
            for (; table->height[column]; table->height[column]--) {
                shown |= bit(top(table, column));
                if (!(higher(top(table, column)) & shown)) break;
            }
    } while (shown != before);
}

static Table moved(Table table, int source, int gap) {
    table.cards[gap][table.height[gap]++] = (uint8_t)top(&table, source);
    table.height[source]--;
    discard_beaten(&table);
    return table;
}

/* With the stock gone: whether some sequence of moves leaves only the aces. */
static int can_finish(const Table *table) {
    if (count(table) == COLUMNS) return 1;
    int gap = first_of_height(table, 0);
    for (int source = 0; gap != NONE && source < COLUMNS; source++)
        if (table->height[source] > 1) {
            Table after = moved(*table, source, gap);
            if (can_finish(&after)) return 1;
        }
    return 0;
}

/* How many orders of the last cards win, dealing from `column` on. */
static int winning_orders(Table table, Mask unseen, int column) {
    if (column == COLUMNS) {
        discard_beaten(&table);
        return can_finish(&table);
    }
    int orders = 0, level = table.height[column]++;
    for (Mask rest = unseen; rest; rest &= rest - 1) {
        int card = __builtin_ctzll(rest);
        table.cards[column][level] = (uint8_t)card;
        orders += winning_orders(table, unseen ^ bit(card), column + 1);
    }
    return orders;
}

static int value(const Habits *habits, const Table *table, Mask unseen) {
    if (!unseen) return -count(table);
    int total = 0, way_to_a_gap = 0, deals = __builtin_popcountll(unseen) / COLUMNS;
    for (int column = 0; column < COLUMNS; column++) {
        int can_empty = 1;
        for (int level = 0; level < table->height[column]; level++) {
            int card = table->cards[column][level];
            if (rank(card) != ACE) total -= habits->discard;
            if (level && rank(card) == ACE) total -= habits->ace;
            else if (level && rank(card) >= TEN) total -= habits->high_card * (rank(card) - TEN + 1);
            if (!(higher(card) & unseen)) can_empty = 0;
        }
        way_to_a_gap |= can_empty;
    }
    if (way_to_a_gap) total += habits->way_to_a_gap;
    if (deals <= LATE_DEALS && first_of_height(table, 0) != NONE) total += habits->late_gap;
    if (deals == 1 && habits->works_out_last_deal)
        total += WINNING_ORDER * winning_orders(*table, unseen, 0);
    return total;
}

/* The shortest way to the most valuable table that has at most `most` cards. Ties go to the
   column with the lowest bottom card, as they do for the project's greedy player. */
static Plan best_plan(const Habits *habits, const Table *table, Mask unseen, int most) {
    Plan best = {count(table) <= most ? value(habits, table, unseen) : INT_MIN, 0, NONE};
    int gap = first_of_height(table, 0);
    for (int source = 0; gap != NONE && source < COLUMNS; source++) {
        if (table->height[source] < 2) continue;
        Table after = moved(*table, source, gap);
        Plan plan = best_plan(habits, &after, unseen, most);
        plan.length++;
        plan.first_source = source;
        int better = plan.value != best.value     ? plan.value > best.value
                     : plan.length != best.length ? plan.length < best.length
                     : table->cards[source][0] < table->cards[best.first_source][0];
        if (better) best = plan;
    }
    return best;
}

static int highest_covering_card(const Table *table) {
    int best = NONE;
    for (int column = 0; column < COLUMNS; column++)
        if (table->height[column] > 1
            && (best == NONE || rank(top(table, column)) > rank(top(table, best))))
            best = column;
    return best;
}

/* Move a card into the leftmost gap, and note the move as 16 * source + target. */
static void make_move(Table *table, int source, uint8_t **record) {
    int gap = first_of_height(table, 0);
    if (*record) *(*record)++ = (uint8_t)(source << 4 | gap);
    *table = moved(*table, source, gap);
}

static void play_turn(const Habits *habits, Table *table, Mask unseen, uint8_t **record) {
    int most = count(table) - (habits->only_for_discards && unseen);
    while (first_of_height(table, 0) != NONE) {
        int source = highest_covering_card(table);
        if (source != NONE && !habits->blind)
            source = best_plan(habits, table, unseen, most).first_source;
        if (source == NONE) break;
        make_move(table, source, record);
    }
    int lone = first_of_height(table, 1);
    if (habits->shifts_lone_cards && unseen && lone != NONE && first_of_height(table, 0) != NONE)
        make_move(table, lone, record);
}

/* Play a deck and return the score. Each turn's moves go to `record`, if given, then a 0. */
int play(const Habits *habits, const uint8_t *deck, uint8_t *record) {
    Table table = {0};
    Mask unseen = 0x1FFF1FFF1FFF1FFF;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            unseen ^= bit(*deck);
            table.cards[column][table.height[column]++] = *deck++;
        }
        discard_beaten(&table);
        play_turn(habits, &table, unseen, &record);
        if (record) *record++ = 0;
    }
    return DECK - count(&table);
}

/* The deck of a seed: a Fisher-Yates shuffle, drawn by SplitMix64. */
void shuffle(uint64_t seed, uint8_t *deck) {
    for (int index = 0; index < DECK; index++) {
        uint64_t draw = (seed * DECK + (uint64_t)index + 1) * 0x9E3779B97F4A7C15;
        draw = (draw ^ draw >> 30) * 0xBF58476D1CE4E5B9;
        draw = (draw ^ draw >> 27) * 0x94D049BB133111EB;
        int place = (int)((draw ^ draw >> 31) % (uint64_t)(index + 1));
        deck[index] = deck[place];
        deck[place] = (uint8_t)(index / ROWS << 4 | index % ROWS);
    }
}

/* Set won[seed] to 1 or 0 for each seed below `games`. */
void play_many(const Habits *habits, int games, uint8_t *won) {
    uint8_t deck[DECK] = {0};
    for (int seed = 0; seed < games; seed++) {
        shuffle((uint64_t)seed, deck);
        won[seed] = play(habits, deck, 0) == WINNING_SCORE;
    }
}
