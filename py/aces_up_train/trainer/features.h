/* What the network is told: the twin of aces_up/analysis/coach/features.py, which explains it. */

enum {
    ESCAPE = 0,
    TIMING = ESCAPE + 6 * 7 * 3 * 2 * 3 * 3,
    PREY = TIMING + 12 * 8 * 5 * 2,
    PLACE = PREY + 8 * 3 * 3 * 3 * 3,
    TOP = PLACE + 4 * 5 * 5 * 4,
    HEIGHT = TOP + 13 * 13 * 2,
    SUIT = HEIGHT + 12 * 10,
    CELL = SUIT + 12 * 14 * 5,
    CELL_TIMING = CELL + 6 * 4 * 4 * 3,
    STOCK = CELL_TIMING + 12 * 4,
    FEATURES = STOCK + 52 * 3,
};

/* A feature counts toward one column and one suit; these stand for none. */
enum { NO_COLUMN = COLUMNS, NO_SUIT = SUITS, MAX_GROUPS = 64 };

/* Features that share a column and a suit. */
typedef struct {
    uint8_t column, suit, size;
    uint16_t features[5];
} Group;

static int describe(const Position *p, Group *groups) {
    int n = 0, stock = count(p->unseen), gaps = 0;
    int time = least((stock - 1) / COLUMNS, 11);
    uint64_t own[COLUMNS] = {0}, table = p->cell == NO_CARD ? 0 : bit(p->cell), tops = 0, seconds = 0;
    int aces[SUITS] = {0};
    for (int i = 0; i < COLUMNS; i++) {
        const Column *column = &p->columns[i];
        for (int k = 0; k < column->height; k++) own[i] |= bit(column->cards[k]);
        table |= own[i];
        if (column->height) tops |= bit(top(column));
        if (column->height > 1) seconds |= bit(column->cards[column->height - 2]);
        gaps += !column->height;
    }
    for (int i = 0; i < COLUMNS; i++) {
        const Column *column = &p->columns[i];
        uint64_t others = table ^ own[i], beneath = 0;
        groups[n++] = (Group){i, NO_SUIT, 1, {HEIGHT + time * 10 + least(column->height, 9)}};
        for (int level = 0; level < column->height; level++) {
            int card = column->cards[level], depth = column->height - 1 - level;
            uint64_t higher = higher_than(card), lower = lower_than(card), rivals = higher & others;
            int higher_unseen = count(higher & p->unseen), lower_unseen = count(lower & p->unseen);
            int standing = higher_unseen + count(higher & table);
            int reach = !rivals ? 0 : (rivals & tops ? 1 : rivals & seconds ? 2 : 3) + 3 * (count(rivals) > 1);
            int higher_beneath = least(count(higher & beneath), 2);
            int higher_above = (higher & own[i] & ~beneath) != 0;
            int kind = standing ? (rivals != 0) + 2 * (higher_beneath || higher_above) : 4;
            Group *group = &groups[n++];
            *group = (Group){i, card >> 4, 4, {
                ESCAPE + ((((least(higher_unseen, 5) * 7 + reach) * 3 + higher_beneath) * 2 + higher_above) * 3 + least(level, 2)) * 3 + least(depth, 2),
                TIMING + ((time * 8 + least(higher_unseen, 7)) * 5 + kind) * 2 + (level > 0),
                PREY + (((least(lower_unseen, 7) * 3 + least(count(lower & others), 2)) * 3 + least(count(lower & beneath), 2)) * 3 + least(standing, 2)) * 3 + least(depth, 2),
                PLACE + ((time / 3 * 5 + least(level, 4)) * 5 + least(depth, 4)) * 4 + least(standing, 3),
            }};
            if (!depth) group->features[group->size++] = TOP + (higher_unseen * 13 + lower_unseen) * 2 + (level > 0);
            if (!standing) aces[card >> 4] = 1 + (level > 0) + 2 * (depth > 0);
            beneath |= bit(card);
        }
    }
    if (p->cell != NO_CARD) {
        uint64_t higher = higher_than(p->cell), lower = lower_than(p->cell);
        groups[n++] = (Group){NO_COLUMN, p->cell >> 4, 2, {
            CELL + ((least(count(higher & p->unseen), 5) * 4 + least(count(lower & p->unseen), 3)) * 4 + least(count(lower & table), 3)) * 3 + least(count(higher & table), 2),
            CELL_TIMING + time * 4 + least(count(higher & (table | p->unseen)), 3),
        }};
    }
    for (int suit = 0; suit < SUITS; suit++)
        groups[n++] = (Group){NO_COLUMN, suit, 1, {SUIT + (time * 14 + count(p->unseen & suit_of(suit << 4))) * 5 + aces[suit]}};
    groups[n++] = (Group){NO_COLUMN, NO_SUIT, 1, {STOCK + stock * 3 + least(gaps, 2)}};
    return n;
}
