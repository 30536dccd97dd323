/* The twin of `numbered_deck`, for deals from 32,000 to 2^32 - 1. Those draw from Python's
   `random.Random(number)`: a Mersenne Twister, seeded with a key of one word. */

enum { WORDS = 624, MIDDLE = 397 };

static void seed_twister(uint32_t number, uint32_t *state) {
    static uint32_t unseeded[WORDS];
    if (!unseeded[0])
        for (int i = 0; i < WORDS; i++)
            unseeded[i] = i ? 1812433253u * (unseeded[i - 1] ^ unseeded[i - 1] >> 30) + i : 19650218;
    memcpy(state, unseeded, sizeof unseeded);
    for (int step = 0, i = 1; step < 2 * WORDS - 1; step++) {
        uint32_t stirred = state[i - 1] ^ state[i - 1] >> 30;
        state[i] = step < WORDS ? (state[i] ^ stirred * 1664525u) + number
                                : (state[i] ^ stirred * 1566083941u) - i;
        if (++i == WORDS) state[0] = state[WORDS - 1], i = 1;
    }
    state[0] = 0x80000000;
}

/* The output of that index, which must be under WORDS - MIDDLE. */
static uint32_t twister_word(const uint32_t *state, int index) {
    uint32_t word = (state[index] & 0x80000000) | (state[index + 1] & 0x7fffffff);
    word = state[index + MIDDLE] ^ word >> 1 ^ (word & 1 ? 0x9908b0df : 0);
    word ^= word >> 11;
    word ^= word << 7 & 0x9d2c5680;
    word ^= word << 15 & 0xefc60000;
    return word ^ word >> 18;
}

static void numbered_deck(uint32_t number, uint8_t *deck) {
    static const int suits[SUITS] = {0, 3, 2, 1};
    uint32_t state[WORDS];
    uint8_t cards[DECK_SIZE];
    seed_twister(number, state);
    for (int i = 0; i < DECK_SIZE; i++) cards[i] = suits[i / RANKS] << 4 | (i + ACE) % RANKS;
    for (int dealt = 0, i = DECK_SIZE - 1; i >= 0; dealt++, i--) {
        double high = twister_word(state, 2 * dealt) >> 5;
        double low = twister_word(state, 2 * dealt + 1) >> 6;
        int j = (high * 0x1p26 + low) / 0x1p53 * (i + 1);
        deck[dealt] = cards[j];
        cards[j] = cards[i];
    }
}
