/* The twin of network.py, and of the ways in which the coach values a table. */

enum { UNITS = COLUMN_UNITS + SUIT_UNITS + TABLE_UNITS, ODDS_BITS = 10 };
enum { SECOND_BITS = FIRST_BITS + LATER_BITS, OUTPUT_BITS = SECOND_BITS + LATER_BITS };

typedef struct {
    int first, second;
} Value;

/* A weights file, decompressed, without its header. */
static struct {
    uint8_t first[FEATURES][UNITS];
    int16_t second[UNITS + 1][SECOND_UNITS], outputs[2][SECOND_UNITS + 1];
} network;

static int most(int a, int b) { return a > b ? a : b; }

static int compare_values(Value a, Value b) {
    return a.first != b.first ? a.first - b.first : a.second - b.second;
}

static int chance_of(int64_t log_odds) {
    static __int128 powers[1 << ODDS_BITS];
    const __int128 unit = (__int128)1 << 32;
    if (!powers[0])
        for (int i = 0; i < 1 << ODDS_BITS; i++)
            powers[i] = i ? powers[i - 1] * ROOT_OF_TWO / unit : unit;
    int size = llabs(log_odds);
    __int128 odds = powers[size % (1 << ODDS_BITS)] << least(size >> ODDS_BITS, 64);
    int rarer = most(1, CERTAIN * unit / (unit + odds));
    return log_odds < 0 ? rarer : CERTAIN - rarer;
}

static void run_network(const Position *p, int64_t outputs[2]) {
    int16_t columns[COLUMNS + 1][UNITS] = {0}, suits[SUITS + 1][UNITS] = {0}, whole[UNITS] = {0};
    int second[SECOND_UNITS];
    Group groups[MAX_GROUPS];
    for (int g = 0, size = describe(p, groups); g < size; g++) {
        int16_t row[UNITS] = {0}, *column = columns[groups[g].column],
                *suit = suits[groups[g].suit];
        for (int k = 0; k < groups[g].size; k++)
            for (int u = 0; u < UNITS; u++)
                row[u] += network.first[groups[g].features[k]][u] - ZERO;
        for (int u = 0; u < UNITS; u++) column[u] += row[u], suit[u] += row[u], whole[u] += row[u];
    }
    for (int v = 0; v < SECOND_UNITS; v++) second[v] = network.second[UNITS][v] * (1 << FIRST_BITS);
    for (int u = 0; u < UNITS; u++) {
        int pooled = 0;
        if (u < COLUMN_UNITS)
            for (int i = 0; i < COLUMNS; i++) pooled += most(columns[i][u], 0);
        else if (u < COLUMN_UNITS + SUIT_UNITS)
            for (int s = 0; s < SUITS; s++) pooled += most(suits[s][u], 0);
        else
            pooled = most(whole[u], 0);
        for (int v = 0; v < SECOND_UNITS; v++) second[v] += pooled * network.second[u][v];
    }
    for (int o = 0; o < 2; o++) {
        outputs[o] = network.outputs[o][SECOND_UNITS] * ((int64_t)1 << SECOND_BITS);
        for (int v = 0; v < SECOND_UNITS; v++)
            outputs[o] += (int64_t)most(second[v], 0) * network.outputs[o][v];
    }
}

static Value counted(const Position *p) {
    int left = cards_left(p);
    return (Value){left ? 0 : CERTAIN, -left * POINT};
}

static Value estimated(const Position *p) {
    int64_t outputs[2];
    run_network(p, outputs);
    int chance = is_hopeless(p) ? 0 : chance_of(outputs[0] >> (OUTPUT_BITS - ODDS_BITS));
    int left = most(outputs[1] * POINT >> OUTPUT_BITS, (CERTAIN - chance) * POINT / CERTAIN);
    int in_play = cards_left(p) + count(p->unseen & ~0x1000100010001000);
    return (Value){chance, -least(left, in_play * POINT)};
}
