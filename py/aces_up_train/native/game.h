/* The game with automatic discards, for both the trainer and the twin. */
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { SUITS = 4, RANKS = 13, ACE = 12, WINNING_SCORE = 48, NO_CARD = 255 };
enum { DECK_SIZE = 52, CELL_PILE = -3, MAX_STEPS = 256 };

/* The fields of `Rules` arrive as macros: COLUMNS, ONLY_ACES_FILL_GAPS, HAS_CELL,
   DEAL_FILLS_GAPS_ONLY and MOVES_RUNS. */

typedef struct {
    uint8_t cards[15]; /* bottom first; zero above the top, so that equal columns hash alike */
    uint8_t height;
} Column;

typedef struct {
    Column columns[COLUMNS];
    uint64_t unseen;
    uint8_t cell, score;
} Position;

typedef struct {
    int source, target, length;
    Position after;
} Step;

static uint64_t random_state;

static uint64_t mix(uint64_t x) { /* SplitMix64 */
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

static uint32_t random_bits(void) { return mix(random_state += 0x9e3779b97f4a7c15) >> 32; }
static int random_below(int limit) { return (uint64_t)random_bits() * limit >> 32; }
static float random_unit(void) { return (random_bits() >> 8) / 16777216.0f; }

static int count(uint64_t mask) { return __builtin_popcountll(mask); }
static int least(int a, int b) { return a < b ? a : b; }
static uint64_t bit(int card) { return (uint64_t)1 << card; }
static bool is_ace(int card) { return (card & 15) == ACE; }
static uint64_t suit_of(int card) { return (uint64_t)0x1fff << (card & 48); }
static uint64_t higher_than(int card) { return suit_of(card) & ~(2 * bit(card) - 1); }
static uint64_t lower_than(int card) { return suit_of(card) & (bit(card) - 1); }

static int top(const Column *column) { return column->cards[column->height - 1]; }
static void push(Column *column, int card) { column->cards[column->height++] = card; }

static int pop(Column *column) {
    int card = top(column);
    column->cards[--column->height] = 0;
    return card;
}

static int first_gap(const Position *p) {
    for (int i = 0; i < COLUMNS; i++)
        if (!p->columns[i].height) return i;
    return -1;
}

static Position empty_table(void) {
    return (Position){.unseen = 0x1fff1fff1fff1fff, .cell = NO_CARD};
}

static bool discard_one(Position *p) {
    uint64_t tops = 0;
    for (int i = 0; i < COLUMNS; i++)
        if (p->columns[i].height) tops |= bit(top(&p->columns[i]));
    for (int i = 0; i < COLUMNS; i++)
        if (p->columns[i].height && tops & higher_than(top(&p->columns[i]))) {
            pop(&p->columns[i]);
            p->score++;
            return true;
        }
    return false;
}

static void settle(Position *p) {
    while (discard_one(p)) {
    }
}

static int random_card(uint64_t cards) {
    for (int skip = random_below(count(cards)); skip; skip--) cards &= cards - 1;
    return __builtin_ctzll(cards);
}

/* Deal from `cards`, next card first, or at random if that is NULL. Nothing is discarded. */
static void deal(Position *p, const uint8_t *cards) {
    bool gaps_only = DEAL_FILLS_GAPS_ONLY && first_gap(p) >= 0;
    for (int i = 0; i < COLUMNS && p->unseen; i++) {
        if (gaps_only && p->columns[i].height) continue;
        int card = cards ? *cards++ : random_card(p->unseen);
        p->unseen ^= bit(card);
        push(&p->columns[i], card);
    }
}

/* A deal, with the discards that follow it. */
static Position dealt(Position p, const uint8_t *cards) {
    deal(&p, cards);
    settle(&p);
    return p;
}

/* A move between piles, with the discards that follow it. */
static Step step(Position p, int source, int target, int length) {
    Column run = {0};
    if (source == CELL_PILE) {
        push(&run, p.cell);
        p.cell = NO_CARD;
    }
    while (run.height < length) push(&run, pop(&p.columns[source]));
    if (target == CELL_PILE) p.cell = pop(&run);
    while (run.height) push(&p.columns[target], pop(&run));
    settle(&p);
    return (Step){source, target, length, p};
}

/* List the moves between piles, in the order of `successors` in coach/table.py, and return their
   number. Only the first gap is filled unless `every_gap`, and a whole column moves only with
   `shifts`. */
static int list_steps(const Position *p, bool every_gap, bool shifts, Step *out) {
    int n = 0;
    for (int gap = 0; gap < COLUMNS; gap++) {
        if (p->columns[gap].height) continue;
        for (int source = 0; source < COLUMNS; source++) {
            const Column *column = &p->columns[source];
            int movable = column->height - !shifts;
            for (int length = 1; length <= (MOVES_RUNS ? movable : least(movable, 1)); length++)
                if (!ONLY_ACES_FILL_GAPS || is_ace(column->cards[column->height - length]))
                    out[n++] = step(*p, source, gap, length);
        }
        if (p->cell != NO_CARD) out[n++] = step(*p, CELL_PILE, gap, 1);
        if (!every_gap) break;
    }
    if (HAS_CELL && p->cell == NO_CARD)
        for (int source = 0; source < COLUMNS; source++)
            if (p->columns[source].height) out[n++] = step(*p, source, CELL_PILE, 1);
    return n;
}

/* A hash that is the same for any order of the columns. */
static uint64_t table_hash(const Position *p) {
    uint64_t hash = p->cell;
    for (int i = 0; i < COLUMNS; i++) {
        uint64_t halves[2];
        memcpy(halves, &p->columns[i], sizeof halves);
        hash += mix(mix(halves[1] + 1) + halves[0]);
    }
    return hash;
}

/* The proof of `is_hopeless` in aces_up/analysis/coach/table.py. */
static bool is_hopeless(const Position *p) {
    bool room = HAS_CELL && p->cell == NO_CARD, stuck = false;
    int heights[COLUMNS];
    uint64_t shown[COLUMNS] = {0}, all_shown = p->unseen;
    for (int i = 0; i < COLUMNS; i++) room |= !(heights[i] = p->columns[i].height);
    for (bool changed = true; changed;) {
        if (room && (MOVES_RUNS || !ONLY_ACES_FILL_GAPS)) return false;
        changed = false;
        for (int i = 0; i < COLUMNS; i++)
            while (heights[i]) {
                int card = p->columns[i].cards[heights[i] - 1];
                changed |= !(all_shown & bit(card));
                all_shown |= bit(card);
                if (!(room && is_ace(card))) {
                    if (!(all_shown & ~shown[i] & higher_than(card))) break;
                    shown[i] |= bit(card);
                }
                room |= !--heights[i];
                changed = true;
            }
    }
    for (int i = 0; i < COLUMNS; i++)
        for (int k = 0; k < heights[i]; k++) stuck |= !is_ace(p->columns[i].cards[k]);
    return stuck;
}
