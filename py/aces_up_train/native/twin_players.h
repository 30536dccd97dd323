/* The twin of search.py and players.py. */

enum { MAX_EDGES = 64 * MAX_TABLES };

/* The twin of `Turn`. Table 0 is the root. */
static struct {
    Position tables[MAX_TABLES];
    Value values[MAX_TABLES];
    int edges[MAX_EDGES], edges_from[MAX_TABLES], edges_to[MAX_TABLES], size;
    bool waiting[MAX_TABLES], complete;
} turn;

/* The most valuable waiting table, or -1. Of equals, the first (side 1) or the last (side -1). */
static int take_best(int side) {
    int best = -1;
    for (int i = 0; i < turn.size; i++) {
        if (!turn.waiting[i]) continue;
        int order = best < 0 ? 1 : compare_values(turn.values[i], turn.values[best]);
        if (!order) order = side * compare_tables(&turn.tables[best], &turn.tables[i]);
        if (order > 0) best = i;
    }
    if (best >= 0) turn.waiting[best] = false;
    return best;
}

static int add_table(const Position *p, Value (*evaluate)(const Position *)) {
    Position table = canonical(*p);
    int index = find_table(&table, turn.tables, turn.size);
    if (index == turn.size) {
        turn.tables[turn.size++] = table;
        turn.values[index] = evaluate(&table);
        turn.waiting[index] = true;
        turn.edges_from[index] = turn.edges_to[index] = 0;
    }
    return index;
}

static void explore(const Position *p, Value (*evaluate)(const Position *), int budget) {
    static Step steps[MAX_STEPS];
    int edges = turn.size = 0;
    turn.complete = true;
    add_table(p, evaluate);
    for (int next; turn.complete && (next = take_best(1)) >= 0;) {
        turn.edges_from[next] = edges;
        for (int k = 0, n = successors(&turn.tables[next], steps); k < n; k++)
            turn.edges[edges++] = add_table(&steps[k].after, evaluate);
        turn.edges_to[next] = edges;
        turn.complete = turn.size <= (p->unseen ? budget : LAST_TURN_BUDGET);
    }
}

static void work_out_last_deal(void) {
    int budget = LAST_DEAL_BUDGET - ESTIMATE_COST * turn.size;
    Value best = {-1, 0};
    for (int i = 0; i < turn.size; i++) turn.waiting[i] = is_last_deal(&turn.tables[i]);
    for (int next; (next = take_best(-1)) >= 0;) {
        uint8_t order[COLUMNS];
        Endings sum = {0};
        add_orders(&turn.tables[next], order, 0, turn.tables[next].unseen, &sum);
        if (sum.unfinished || (budget -= sum.cost) < 0) {
            turn.complete = false;
            turn.waiting[next] = true;
            best.second--;
            for (int i = 0; i < turn.size && best.first >= 0; i++)
                if (turn.waiting[i] && compare_values(turn.values[i], best) > 0)
                    turn.values[i] = best;
            return;
        }
        Value exact = {sum.wins * CERTAIN / sum.orders, -(sum.left * POINT / sum.orders)};
        turn.values[next] = exact;
        if (compare_values(exact, best) > 0) best = exact;
    }
}

static int piles_in_use(const Position *p) {
    int piles = p->cell != NO_CARD;
    for (int i = 0; i < COLUMNS; i++) piles += p->columns[i].height > 0;
    return piles;
}

static bool is_safe(const Position *after) {
    const Position *root = &turn.tables[0];
    return turn.complete || (root->cell != NO_CARD && after->cell == NO_CARD) ||
           after->score != root->score || piles_in_use(after) != piles_in_use(root);
}

/* The table after the root on the shortest way to the most valuable one; 0 if that is the root. */
static int first_on_best_path(void) {
    int queue[MAX_TABLES], first[MAX_TABLES], queued = 1, best = queue[0] = 0;
    for (int i = 0; i < turn.size; i++) first[i] = i ? -1 : 0;
    for (int at = 0; at < queued; at++) {
        int table = queue[at];
        if (compare_values(turn.values[table], turn.values[best]) > 0) best = table;
        for (int e = turn.edges_from[table]; e < turn.edges_to[table]; e++) {
            int after = turn.edges[e];
            if (first[after] >= 0 || (!table && !is_safe(&turn.tables[after]))) continue;
            first[after] = table ? first[table] : after;
            queue[queued++] = after;
        }
    }
    return first[best];
}

static bool uncovers(const Position *p, const Step *step) {
    return step->source >= 0 && p->columns[step->source].height > step->length;
}

/* Each player returns the index of its step, or -1 to deal or to stop. */

static int follow_turn(const Position *p, const Step *steps, int size) {
    int wanted = first_on_best_path(), choice = -1;
    for (int k = 0; k < size && wanted; k++) {
        Position table = canonical(steps[k].after);
        if (!compare_tables(&table, &turn.tables[wanted])) return k;
    }
    for (int k = 0, best = -1; k < size && !p->unseen; k++) {
        int appeal = (steps[k].after.score + 1) * COLUMNS - steps[k].source;
        if (uncovers(p, &steps[k]) && appeal > best) best = appeal, choice = k;
    }
    return choice;
}

static void coach_study(const Position *p) {
    bool uncertain = p->unseen && !CANNOT_BE_LOST;
    explore(p, uncertain ? estimated : counted, TURN_BUDGET);
    if (uncertain && count(p->unseen) <= COLUMNS) work_out_last_deal();
}

static int coach(const Position *p, const Step *steps, int size) {
    coach_study(p);
    return follow_turn(p, steps, size);
}

static void habits_study(const Position *p) {
    explore(p, points, TABLE_BUDGET);
    for (int i = 0; i < turn.size && known & LAST && p->unseen; i++)
        turn.values[i].first = orders_won(&turn.tables[i]);
}

static int habits(const Position *p, const Step *steps, int size) {
    habits_study(p);
    return follow_turn(p, steps, size);
}

static int greedy(const Position *p, const Step *steps, int size) {
    explore(p, p->unseen ? tidiness : counted, TURN_BUDGET);
    return follow_turn(p, steps, size);
}

static int casual(const Position *p, const Step *steps, int size) {
    int choice = -1;
    for (int k = 0, best = -1; k < size; k++) {
        const Step *step = &steps[k];
        if (step->source == CELL_PILE) return k;
        bool to_gap = step->target != CELL_PILE;
        if (!uncovers(p, step) || !(to_gap || !p->unseen || step->after.score > p->score)) continue;
        const Column *column = &p->columns[step->source];
        int appeal = to_gap * RANKS + (column->cards[column->height - step->length] & 15);
        if (appeal > best) best = appeal, choice = k;
    }
    return choice;
}

static char pile_name(int pile) { return pile == CELL_PILE ? 'r' : '1' + pile; }

typedef int Player(const Position *, const Step *, int);

static Position dealt_from(Position p, const uint8_t *deck) {
    return dealt(p, deck + DECK_SIZE - count(p.unseen));
}

/* Play on to the end, and return the score. The moves go to `log`. Without one, only a win is of
   interest, and a hopeless game is given up. */
static int play(Position p, const uint8_t *deck, Player *player, FILE *log) {
    static Step steps[MAX_STEPS];
    while (p.score < WINNING_SCORE || p.unseen) {
        int size = successors(&p, steps), choice = size ? player(&p, steps, size) : -1;
        if (choice >= 0) {
            const Step *step = &steps[choice];
            if (log)
                fprintf(log, step->length > 1 ? "%c-%c/%d " : "%c-%c ", pile_name(step->source),
                        pile_name(step->target), step->length);
            p = step->after;
        } else if (p.unseen && (log || !is_hopeless(&p))) {
            if (log) fputs("deal ", log);
            p = dealt_from(p, deck);
        } else {
            break;
        }
    }
    return p.score;
}

static bool wins(Position p, const uint8_t *deck, Player *player) {
    return play(p, deck, player, NULL) == WINNING_SCORE;
}
