/* How the simple players value a table: greedy, and the count of aces_up/analysis/habits.py. */

/* The habits that the player knows, as bits in the order of HABITS. */
enum { CARDS = 1, ACES = 2, STUBBORN = 4, WAY = 8, LAST = 16, ALL_HABITS = 31 };
static int known = ALL_HABITS;

static Value tidiness(const Position *p) {
    static const int covering[RANKS] = {COVERING_COST};
    int value = -CARD_COST * cards_left(p) - CELL_COST * (p->cell != NO_CARD);
    for (int i = 0; i < COLUMNS; i++)
        for (int k = 1; k < p->columns[i].height; k++)
            value -= covering[p->columns[i].cards[k] & 15];
    return (Value){value, 0};
}

static int points_of(const Position *p, int card, bool covers) {
    int points = known & CARDS ? CARD_POINTS : 0;
    if (!p->unseen) return points;
    if (is_ace(card)) return points + (known & ACES && covers ? ACE_POINTS : 0);
    return points + (known & STUBBORN && !(higher_than(card) & p->unseen) ? STUBBORN_POINTS : 0);
}

static Value points(const Position *p) {
    int sum = p->cell == NO_CARD ? 0 : points_of(p, p->cell, false);
    bool has_way = !(p->unseen && known & WAY);
    for (int i = 0; i < COLUMNS; i++) {
        bool is_free = true;
        for (int k = 0; k < p->columns[i].height; k++) {
            sum += points_of(p, p->columns[i].cards[k], k > 0);
            if (!(higher_than(p->columns[i].cards[k]) & p->unseen)) is_free = false;
        }
        has_way |= is_free;
    }
    return (Value){0, -sum - (has_way ? 0 : WAY_POINTS)};
}

static int orders_won(const Position *p) {
    uint8_t order[COLUMNS];
    Endings last = {0};
    if (is_last_deal(p) && !is_hopeless(p)) add_orders(p, order, 0, p->unseen, &last);
    return last.wins;
}
