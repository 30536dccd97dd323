/* A sieve for the levels of the classic game, after proof.py and promises.py. It only weeds deals
   out: Python tests each that passes. */

enum { MOST_VISITED = 4096 };

/* The positions that a walk has met. */
typedef struct {
    Position positions[MOST_VISITED];
    int size;
} Visited;

static bool is_new(Visited *met, const Position *p) {
    for (int i = met->size; i--;)
        if (met->positions[i].unseen == p->unseen && !compare_tables(&met->positions[i], p))
            return false;
    if (met->size == MOST_VISITED) return false;
    met->positions[met->size++] = *p;
    return true;
}

/* The position after each move into each gap, and last after the deal. Returns their number. */
static int choices(const Position *p, const uint8_t *deck, bool shifts, Position *out) {
    static Step steps[MAX_STEPS];
    int n = list_steps(p, true, shifts, steps);
    for (int k = 0; k < n; k++) out[k] = steps[k].after;
    if (p->unseen) out[n++] = dealt_from(*p, deck);
    return n;
}

static Value best_from(int table) {
    Value best = turn.values[table];
    for (int e = turn.edges_from[table]; e < turn.edges_to[table]; e++) {
        Value onward = best_from(turn.edges[e]);
        if (compare_values(onward, best) > 0) best = onward;
    }
    return best;
}

/* Write the value of each choice in the turn that was studied last, and return the best value. */
static Value value_choices(const Position *p, const Position *after, int size, Value *out) {
    for (int k = 0; k < size; k++) {
        Position table = canonical(after[k]);
        out[k] = after[k].unseen != p->unseen
                     ? turn.values[0]
                     : best_from(find_table(&table, turn.tables, turn.size));
    }
    return best_from(0);
}

/* Whether a choice gives up less than this many thousandths of the best chance. */
static bool is_within(int loss, Value best, Value chosen) {
    if (best.first < NO_CHANCE)
        return best.second - chosen.second < INACCURATE_CARDS || loss > INACCURATE_LOSS;
    return 1000LL * (best.first - chosen.first) / best.first < loss;
}

static bool can_be_won(const Position *p, const uint8_t *deck, Visited *met) {
    Position after[COLUMNS * COLUMNS];
    if (!is_new(met, p)) return false;
    for (int k = choices(p, deck, p->unseen, after); k--;)
        if (can_be_won(&after[k], deck, met)) return true;
    return !p->unseen && p->score == WINNING_SCORE;
}

/* Whether every line within this loss wins, or with `finale`, reaches one that can be won but that
   the habits lose. On sound lines the habits must agree too. */
static bool all_lines_win(const Position *p, const uint8_t *deck, int loss, bool finale,
                          Visited *met) {
    static Visited in_finale;
    Position after[COLUMNS * COLUMNS];
    Value by_coach[COLUMNS * COLUMNS], by_habits[COLUMNS * COLUMNS];
    if ((!p->unseen && p->score == WINNING_SCORE) || !is_new(met, p)) return true;
    if (met->size > WALK_LIMIT) return false;
    if (finale && count(p->unseen) <= FINALE)
        return in_finale.size = 0, !wins(*p, deck, habits) && can_be_won(p, deck, &in_finale);
    int size = choices(p, deck, false, after);
    if (size < 2) return size && all_lines_win(after, deck, loss, finale, met);
    coach_study(p);
    if (!turn.complete) return false;
    Value best = value_choices(p, after, size, by_coach);
    habits_study(p);
    Value fewest = value_choices(p, after, size, by_habits);
    for (int k = 0; k < size; k++) {
        bool must_be_sound = loss == INACCURATE_LOSS && !compare_values(by_habits[k], fewest);
        bool is_allowed = is_within(loss, best, by_coach[k]);
        if (is_allowed ? !all_lines_win(&after[k], deck, loss, finale, met) : must_be_sound)
            return false;
    }
    return true;
}

static int count_pitfalls(Position p, const uint8_t *deck) {
    static Step steps[MAX_STEPS];
    Position after[COLUMNS * COLUMNS];
    Value values[COLUMNS * COLUMNS];
    int pitfalls = 0;
    while (p.unseen || p.score < WINNING_SCORE) {
        int moves = successors(&p, steps), choice = moves ? coach(&p, steps, moves) : -1;
        if (moves && !turn.complete) return 0;
        int size = moves ? choices(&p, deck, false, after) - (p.unseen != 0) : 0;
        Value best = moves ? value_choices(&p, after, size, values) : (Value){0, 0};
        while (size && is_within(INACCURATE_LOSS, best, values[size - 1])) size--;
        pitfalls += size > 0;
        if (choice < 0 && !p.unseen) break;
        p = choice < 0 ? dealt_from(p, deck) : steps[choice].after;
    }
    return pitfalls;
}

static bool walk(const Position *start, const uint8_t *deck, int loss, bool finale) {
    static Visited met;
    met.size = 0;
    return all_lines_win(start, deck, loss, finale, &met);
}

static bool passes(Position start, const uint8_t *deck, const char *level) {
    if (!strcmp(level, "hard")) return walk(&start, deck, INACCURATE_LOSS, true);
    bool is_easy = !strcmp(level, "easy");
    if (is_easy ? !(wins(start, deck, casual) && wins(start, deck, greedy))
                : !wins(start, deck, habits) || wins(start, deck, casual))
        return false;
    return walk(&start, deck, INACCURATE_LOSS, false) &&
           (is_easy ? walk(&start, deck, MISTAKEN_LOSS, false)
                    : count_pitfalls(start, deck) >= PITFALLS);
}
