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

/* The cards of the table, as masks. */
typedef struct {
    uint64_t columns[COLUMNS], all, tops, seconds;
} Masks;

static Masks masks_of(const Position *p) {
    Masks masks = {.all = p->cell == NO_CARD ? 0 : bit(p->cell)};
    for (int i = 0; i < COLUMNS; i++) {
        const Column *column = &p->columns[i];
        for (int k = 0; k < column->height; k++) masks.columns[i] |= bit(column->cards[k]);
        masks.all |= masks.columns[i];
        if (column->height) masks.tops |= bit(top(column));
        if (column->height > 1) masks.seconds |= bit(column->cards[column->height - 2]);
    }
    return masks;
}

static int up_to(int cap, uint64_t mask) { return least(count(mask), cap); }

static Group describe_cell(int card, uint64_t table, uint64_t unseen, int time) {
    uint64_t higher = higher_than(card), lower = lower_than(card);
    int to_come = up_to(5, higher & unseen) * 4 + up_to(3, lower & unseen);
    int company = (to_come * 4 + up_to(3, lower & table)) * 3 + up_to(2, higher & table);
    int timing = time * 4 + up_to(3, higher & (table | unseen));
    return (Group){NO_COLUMN, card >> 4, 2, {CELL + company, CELL_TIMING + timing}};
}

static int describe(const Position *p, Group *groups) {
    int n = 0, stock = count(p->unseen), gaps = 0, aces[SUITS] = {0};
    int time = least((stock - 1) / COLUMNS, 11);
    Masks masks = masks_of(p);
    for (int i = 0; i < COLUMNS; i++) {
        const Column *column = &p->columns[i];
        uint64_t others = masks.all ^ masks.columns[i], beneath = 0;
        gaps += !column->height;
        groups[n++] = (Group){i, NO_SUIT, 1, {HEIGHT + time * 10 + least(column->height, 9)}};
        for (int level = 0; level < column->height; level++) {
            int card = column->cards[level], depth = column->height - 1 - level;
            uint64_t higher = higher_than(card), lower = lower_than(card), rivals = higher & others;
            int higher_unseen = count(higher & p->unseen), lower_unseen = count(lower & p->unseen);
            int standing = higher_unseen + count(higher & masks.all);
            int nearest = rivals & masks.tops ? 1 : rivals & masks.seconds ? 2 : 3;
            int reach = rivals ? nearest + 3 * (count(rivals) > 1) : 0;
            int higher_beneath = up_to(2, higher & beneath);
            int higher_above = (higher & masks.columns[i] & ~beneath) != 0;
            int places = standing ? (rivals != 0) + 2 * (higher_beneath || higher_above) : 4;

            int escape = (least(higher_unseen, 5) * 7 + reach) * 3 + higher_beneath;
            escape = ((escape * 2 + higher_above) * 3 + least(level, 2)) * 3 + least(depth, 2);
            int timing = ((time * 8 + least(higher_unseen, 7)) * 5 + places) * 2 + (level > 0);
            int prey = least(lower_unseen, 7) * 3 + up_to(2, lower & others);
            prey = prey * 3 + up_to(2, lower & beneath);
            prey = (prey * 3 + least(standing, 2)) * 3 + least(depth, 2);
            int place = (time / 3 * 5 + least(level, 4)) * 5 + least(depth, 4);
            place = place * 4 + least(standing, 3);
            int shown = (higher_unseen * 13 + lower_unseen) * 2 + (level > 0);
            groups[n++] = (Group){
                .column = i,
                .suit = card >> 4,
                .size = depth ? 4 : 5, /* the last feature is for a top card */
                {ESCAPE + escape, TIMING + timing, PREY + prey, PLACE + place, TOP + shown},
            };
            if (!standing) aces[card >> 4] = 1 + (level > 0) + 2 * (depth > 0);
            beneath |= bit(card);
        }
    }
    if (p->cell != NO_CARD) groups[n++] = describe_cell(p->cell, masks.all, p->unseen, time);
    for (int suit = 0; suit < SUITS; suit++) {
        int supply = time * 14 + count(p->unseen & suit_of(suit << 4));
        groups[n++] = (Group){NO_COLUMN, suit, 1, {SUIT + supply * 5 + aces[suit]}};
    }
    groups[n++] = (Group){NO_COLUMN, NO_SUIT, 1, {STOCK + stock * 3 + least(gaps, 2)}};
    return n;
}
