/* Teach the network by self-play, and write its floats to standard output. ../weights.py builds
   and runs this. */
#include <stdio.h>
#include <stdlib.h>

#include "streams.h"
#include "game.h"
#include "features.h"
#include "network.h"

#define SCORE_WEIGHT 0.3f /* of the score's loss, beside that of the chance */

enum {
    BATCH = 1024,
    SAMPLES = 4,
    LAST_DEAL_SAMPLES = 12, /* need no network, so they are cheap */
    MAX_CHILDREN = 64,
    SEARCH_NODES = 96,
    ENDGAME_NODES = 400,
    PLAIN_GAME_EVERY = 3, /* the other games are steered toward the luckier deals */
    HELD_DISCARD_EVERY = 50,
};

typedef struct {
    Position position;
    float chance, score;
} Verdict;

static float sigmoid(float x) { return 1 / (1 + expf(-x)); }

static Verdict judge(const Position *p) {
    if (!p->unseen) return (Verdict){*p, p->score == WINNING_SCORE, p->score};
    Pass pass;
    forward(p, &pass);
    float score = WINNING_SCORE - POINTS_PER_OUTPUT * pass.outputs[LEFT_OVER];
    return (Verdict){*p, is_hopeless(p) ? 0 : sigmoid(pass.outputs[LOGIT]), score};
}

static bool is_better(const Verdict *a, const Verdict *b) {
    return a->chance != b->chance ? a->chance > b->chance : a->score > b->score;
}

/* The positions one move away, by the pile that the card leaves, with the cell last. The order
   decides ties, so with another the recipes would not remake the shipped weights. */
static int children(const Position *p, Position *out) {
    static Step steps[MAX_STEPS];
    int n = 0, size = list_steps(p, false, false, steps);
    EACH(pile, COLUMNS + HAS_CELL)
        EACH(k, size)
            if (steps[k].source == (pile < COLUMNS ? pile : CELL_PILE)) out[n++] = steps[k].after;
    return n;
}

/* The best position that moves can reach, searched best first. */
static Verdict choose(const Position *start) {
    static Verdict open[ENDGAME_NODES + MAX_CHILDREN];
    static uint64_t seen[ENDGAME_NODES + MAX_CHILDREN];
    int waiting = 1, found = 1, limit = start->unseen ? SEARCH_NODES : ENDGAME_NODES;
    Verdict best = open[0] = judge(start);
    seen[0] = table_hash(start);
    while (waiting && found < limit && best.position.score < WINNING_SCORE) {
        int next = 0;
        EACH(i, waiting)
            if (is_better(&open[i], &open[next])) next = i;
        Position reached[MAX_CHILDREN];
        int size = children(&open[next].position, reached);
        open[next] = open[--waiting];
        EACH(k, size) {
            uint64_t hash = table_hash(&reached[k]);
            bool known = false;
            EACH(i, found) known |= seen[i] == hash;
            if (known) continue;
            seen[found++] = hash;
            Verdict *verdict = &open[waiting++];
            *verdict = judge(&reached[k]);
            if (is_better(verdict, &best)) best = *verdict;
        }
    }
    return best;
}

static Verdict after_deal(Position p) {
    p = dealt(p, NULL);
    return choose(&p);
}

/* Move the value of a position toward the mean of a few deals from it. Return one of those. */
static Position learn(const Position *p, bool steered) {
    int samples =
        count(p->unseen) <= COLUMNS && !DEAL_FILLS_GAPS_ONLY ? LAST_DEAL_SAMPLES : SAMPLES;
    float chance = 0, score = 0, total_pull = 0;
    Position next = *p;
    EACH(k, samples) {
        Verdict verdict = after_deal(*p);
        chance += verdict.chance / samples;
        score += verdict.score / samples;
        float pull = steered ? verdict.chance + 1e-6f : 1;
        total_pull += pull;
        if (random_unit() * total_pull <= pull) next = verdict.position;
    }
    Pass pass;
    forward(p, &pass);
    float guess = sigmoid(pass.outputs[LOGIT]);
    /* Cross-entropy, weighted up where the chance is small, so that those are told apart too. */
    float errors[OUTPUTS] = {
        is_hopeless(p) ? 0 : (guess - chance) / sqrtf(guess * (1 - guess) + 0.003f),
        SCORE_WEIGHT * (pass.outputs[LEFT_OVER] - (WINNING_SCORE - score) / POINTS_PER_OUTPUT),
    };
    backward(&pass, errors);
    return next;
}

/* Some rule sets let the player deal over a beaten card, and review must value that too. */
static void learn_held_discard(Position p) {
    deal(&p, NULL);
    while (random_below(3) && discard_one(&p)) {
    }
    if (p.unseen) learn(&p, false);
}

static void train(long long positions, float peak_rate) {
    Position p = {0};
    long long games = 0;
    for (long long step = 1; step <= positions; step++) {
        if (!p.unseen) {
            p = after_deal(empty_table()).position;
            games++;
        }
        if (!random_below(HELD_DISCARD_EVERY)) learn_held_discard(p);
        p = learn(&p, games % PLAIN_GAME_EVERY);
        if (step % BATCH == 0) {
            float done = (float)step / positions;
            descend(peak_rate * fminf(50 * done, 1 - done));
        }
    }
}

static void test(long long games) {
    double wins = 0, score = 0, forecast = 0;
    for (long long game = 0; game < games; game++) {
        random_state = mix(game);
        Verdict verdict = after_deal(empty_table());
        forecast += verdict.chance;
        while (verdict.position.unseen) verdict = after_deal(verdict.position);
        wins += verdict.chance;
        score += verdict.score;
    }
    fprintf(stderr,
            "the network alone wins %.3f%% of %lld games (it expects %.3f%%), mean score %.2f\n",
            100 * wins / games, games, 100 * forecast / games, score / games);
}

int main(int argc, char **argv) {
    if (argc != 5) {
        fputs("usage: train SEED POSITIONS RATE TEST_GAMES\n", stderr);
        return 2;
    }
    use_binary_streams();
    random_state = mix(strtoull(argv[1], NULL, 10));
    initialise();
    train(atoll(argv[2]), atof(argv[3]));
    if (fwrite(&weights, sizeof(float), WEIGHT_COUNT, stdout) != WEIGHT_COUNT || fflush(stdout))
        return 1;
    if (atoll(argv[4]) > 0) test(atoll(argv[4]));
    return 0;
}
