/* The twin of table.py and last_deal.py. The order of moves and of tables decides ties, so it is
   kept exactly. A table is a Position here. */
#include <stdlib.h>

enum { MAX_TABLES = 1024 };

static int cards_left(const Position *p) {
    int left = p->cell != NO_CARD && !is_ace(p->cell);
    for (int i = 0; i < COLUMNS; i++)
        for (int k = 0; k < p->columns[i].height; k++) left += !is_ace(p->columns[i].cards[k]);
    return left;
}

static int short_deal(const Position *p) {
    return count(p->unseen) < COLUMNS ? count(p->unseen) : 0;
}

static int compare_tables(const Position *a, const Position *b) {
    int order = memcmp(a->columns, b->columns, sizeof a->columns);
    return order ? order : (uint8_t)(a->cell + 1) - (uint8_t)(b->cell + 1);
}

static int compare_columns(const void *a, const void *b) { return memcmp(a, b, sizeof(Column)); }

static Position canonical(Position p) {
    int dealt_on = short_deal(&p);
    qsort(p.columns, dealt_on, sizeof(Column), compare_columns);
    qsort(p.columns + dealt_on, COLUMNS - dealt_on, sizeof(Column), compare_columns);
    return p;
}

/* The index of a table among others, or `size` if it is new. */
static int find_table(const Position *table, const Position *tables, int size) {
    int index = 0;
    while (index < size && compare_tables(table, &tables[index])) index++;
    return index;
}

/* The moves that make a difference. Only a short deal tells columns apart. */
static int successors(const Position *p, Step *out) {
    return list_steps(p, short_deal(p), short_deal(p), out);
}

static bool is_last_deal(const Position *p) {
    int gaps = 0;
    for (int i = 0; i < COLUMNS; i++) gaps += !p->columns[i].height;
    return count(p->unseen) <= (DEAL_FILLS_GAPS_ONLY && gaps ? gaps : COLUMNS);
}

/* Totals over the orders of a last deal. `left` is in cards, and `cost` in tables visited. */
typedef struct {
    int orders, wins, left, cost;
    bool unfinished;
} Endings;

static void add_ending(Position start, Endings *sum) {
    static Position seen[MAX_TABLES];
    static int left[MAX_TABLES];
    static bool waiting[MAX_TABLES];
    static Step steps[MAX_STEPS];
    seen[0] = canonical(start);
    waiting[0] = true;
    int size = 1, fewest = left[0] = cards_left(&start);
    while (fewest && size <= ENDING_BUDGET) {
        int next = -1;
        for (int i = 0; i < size; i++)
            if (waiting[i] &&
                (next < 0 || left[i] < left[next] ||
                 (left[i] == left[next] && compare_tables(seen + i, seen + next) < 0)))
                next = i;
        if (next < 0) break;
        waiting[next] = false;
        for (int k = 0, n = successors(&seen[next], steps); k < n; k++) {
            seen[size] = canonical(steps[k].after);
            if (find_table(&seen[size], seen, size) < size) continue;
            fewest = least(fewest, left[size] = cards_left(&seen[size]));
            waiting[size++] = true;
        }
    }
    sum->orders++;
    sum->wins += !fewest;
    sum->left += fewest;
    sum->cost += size;
    sum->unfinished |= fewest && size > ENDING_BUDGET;
}

/* Add the ending of every order that starts with `placed` cards and goes on with `rest`. */
static void add_orders(const Position *p, uint8_t *order, int placed, uint64_t rest, Endings *sum) {
    if (!rest) add_ending(dealt(*p, order), sum);
    for (uint64_t cards = rest; cards && placed < COLUMNS; cards &= cards - 1) {
        order[placed] = __builtin_ctzll(cards);
        add_orders(p, order, placed + 1, rest ^ bit(order[placed]), sum);
    }
}
