/* Greedy's value of a table, and the habits that the `tips` benchmark adds to it or takes away. */

enum { LATE_DEALS = 3 };

/* The fields of `Habits` in ../twin.py, which explains them. */
static struct {
    int ace, least_discards, way_to_a_gap, late_gap, works_out_last_deal, shifts_lone_cards;
} habits;

static int score_after_deal;

static Value tidiness(const Position *p) {
    static const int covering[RANKS] = {COVERING_COST};
    if (p->score - score_after_deal < habits.least_discards) return (Value){-1, 0};
    int value = -CARD_COST * cards_left(p) - CELL_COST * (p->cell != NO_CARD);
    bool way_to_a_gap = false;
    for (int i = 0; i < COLUMNS; i++) {
        bool can_empty = true;
        for (int k = 0; k < p->columns[i].height; k++) {
            int card = p->columns[i].cards[k];
            if (k) value -= is_ace(card) ? habits.ace : covering[card & 15];
            if (!(higher_than(card) & p->unseen)) can_empty = false;
        }
        way_to_a_gap |= can_empty;
    }
    if (way_to_a_gap) value += habits.way_to_a_gap;
    if (count(p->unseen) <= LATE_DEALS * COLUMNS && first_gap(p) >= 0) value += habits.late_gap;
    uint8_t order[COLUMNS];
    Reckoning last = {0};
    if (habits.works_out_last_deal && is_last_deal(p) && !is_hopeless(p))
        reckon(p, order, 0, p->unseen, &last);
    return (Value){last.wins, value};
}

/* Add the move of the leftmost lone card into the leftmost gap, and return its index or -1. */
static int add_shift(const Position *p, Step *steps, int size) {
    for (int i = 0; i < COLUMNS && p->unseen && first_gap(p) >= 0; i++)
        if (p->columns[i].height == 1) return steps[size] = step(*p, i, first_gap(p), 1), size;
    return -1;
}

/* The deck of a seed: a Fisher-Yates shuffle, far quicker than Python makes a numbered deal. */
static void shuffle(uint64_t seed, uint8_t *deck) {
    for (int index = 0; index < DECK_SIZE; index++) {
        int place = mix((seed * DECK_SIZE + index + 1) * 0x9e3779b97f4a7c15) % (index + 1);
        deck[index] = deck[place];
        deck[place] = index / RANKS << 4 | index % RANKS;
    }
}
