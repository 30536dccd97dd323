/* The network in floating point, with its gradients and Adam. aces_up/analysis/coach/network.py
   runs it in integers. COLUMN_UNITS, SUIT_UNITS, TABLE_UNITS and SECOND_UNITS arrive as macros. */
#include <math.h>

enum { FIRST_SUIT_UNIT = COLUMN_UNITS, FIRST_TABLE_UNIT = COLUMN_UNITS + SUIT_UNITS };
enum { UNITS = FIRST_TABLE_UNIT + TABLE_UNITS };
enum { LOGIT, LEFT_OVER, OUTPUTS };

#define WEIGHT_LIMIT 0.99f /* what a byte holds, in steps of 1/128 */
#define EACH(i, n) for (int i = 0; i < (n); i++)

/* Eight floats at once. Sums keep their written order, so every processor gives the same result. */
enum { LANES = 8 };
typedef float Vector __attribute__((vector_size(4 * LANES), may_alias));
typedef int32_t Mask __attribute__((vector_size(4 * LANES)));
#define VECTORS(floats) ((Vector *)(floats))
#define EACH_VECTOR(i, floats) _Pragma("GCC unroll 16") EACH(i, (floats) / LANES)

typedef struct {
    _Alignas(64) float first[FEATURES][UNITS];
    float second[UNITS + 1][SECOND_UNITS]; /* the last row is the bias */
    float last[OUTPUTS][SECOND_UNITS];
    float last_bias[OUTPUTS];
} Weights;

enum { WEIGHT_COUNT = (FEATURES * UNITS) + (UNITS + 1 + OUTPUTS) * SECOND_UNITS + OUTPUTS };

static Weights weights, gradient, momentum, energy;

/* One evaluation, with all that its gradient needs. */
typedef struct {
    _Alignas(64) float columns[COLUMNS + 1][COLUMN_UNITS];
    float suits[SUITS + 1][SUIT_UNITS], pooled[UNITS], second[SECOND_UNITS], outputs[OUTPUTS];
    Group groups[MAX_GROUPS];
    int size;
} Pass;

static Vector where_positive(Vector test, Vector value) {
    return (Vector)((test > 0) & (Mask)value);
}
static Vector relu(Vector x) { return where_positive(x, x); }

static float dot(const Vector *a, const Vector *b) {
    Vector s = {0};
    EACH_VECTOR(v, SECOND_UNITS) s += a[v] * b[v];
    return ((s[0] + s[4]) + (s[1] + s[5])) + ((s[2] + s[6]) + (s[3] + s[7]));
}

static void initialise(void) {
    /* The first layer starts at zero, but for the features that stand in for its bias. */
    EACH(u, UNITS) {
        float bias = 0.1f + 0.05f * random_unit();
        int from = u < FIRST_SUIT_UNIT ? HEIGHT : u < FIRST_TABLE_UNIT ? SUIT : STOCK;
        int to = u < FIRST_SUIT_UNIT ? SUIT : u < FIRST_TABLE_UNIT ? CELL : FEATURES;
        for (int f = from; f < to; f++) weights.first[f][u] = bias;
    }
    EACH(u, UNITS)
        EACH(v, SECOND_UNITS) weights.second[u][v] = 0.3f * (random_unit() - 0.5f);
    EACH(v, SECOND_UNITS) weights.second[UNITS][v] = 0.5f;
    EACH(o, OUTPUTS)
        EACH(v, SECOND_UNITS) weights.last[o][v] = 0.6f * (random_unit() - 0.5f);
    weights.last_bias[LOGIT] = -3;
    weights.last_bias[LEFT_OVER] = 1;
}

static void forward(const Position *p, Pass *restrict pass) {
    Vector table[TABLE_UNITS / LANES] = {0}, second[SECOND_UNITS / LANES];
    EACH(i, COLUMNS + 1)
        EACH_VECTOR(u, COLUMN_UNITS) VECTORS(pass->columns[i])[u] = (Vector){0};
    EACH(s, SUITS + 1)
        EACH_VECTOR(u, SUIT_UNITS) VECTORS(pass->suits[s])[u] = (Vector){0};
    pass->size = describe(p, pass->groups);
    EACH(g, pass->size) {
        const Group *group = &pass->groups[g];
        Vector sum[UNITS / LANES] = {0};
        EACH(k, group->size)
            EACH_VECTOR(u, UNITS) sum[u] += VECTORS(weights.first[group->features[k]])[u];
        EACH_VECTOR(u, COLUMN_UNITS) VECTORS(pass->columns[group->column])[u] += sum[u];
        EACH_VECTOR(u, SUIT_UNITS)
            VECTORS(pass->suits[group->suit])[u] += sum[FIRST_SUIT_UNIT / LANES + u];
        EACH_VECTOR(u, TABLE_UNITS) table[u] += sum[FIRST_TABLE_UNIT / LANES + u];
    }
    Vector *pooled = VECTORS(pass->pooled);
    EACH_VECTOR(u, COLUMN_UNITS) {
        Vector sum = {0};
        EACH(i, COLUMNS) sum += relu(VECTORS(pass->columns[i])[u]);
        *pooled++ = sum;
    }
    EACH_VECTOR(u, SUIT_UNITS) {
        Vector sum = {0};
        EACH(s, SUITS) sum += relu(VECTORS(pass->suits[s])[u]);
        *pooled++ = sum;
    }
    EACH_VECTOR(u, TABLE_UNITS) *pooled++ = relu(table[u]);
    EACH_VECTOR(v, SECOND_UNITS) second[v] = VECTORS(weights.second[UNITS])[v];
    EACH(u, UNITS)
        EACH_VECTOR(v, SECOND_UNITS) second[v] += pass->pooled[u] * VECTORS(weights.second[u])[v];
    EACH_VECTOR(v, SECOND_UNITS) VECTORS(pass->second)[v] = relu(second[v]);
    EACH(o, OUTPUTS)
        pass->outputs[o] =
            weights.last_bias[o] + dot(VECTORS(pass->second), VECTORS(weights.last[o]));
}

/* Add to the gradient, given the derivative of the loss by each output. */
static void backward(const Pass *restrict pass, const float errors[OUTPUTS]) {
    Vector second[SECOND_UNITS / LANES] = {0};
    _Alignas(64) float pooled[UNITS];
    EACH(o, OUTPUTS) {
        gradient.last_bias[o] += errors[o];
        EACH_VECTOR(v, SECOND_UNITS) {
            VECTORS(gradient.last[o])[v] += errors[o] * VECTORS(pass->second)[v];
            second[v] +=
                where_positive(VECTORS(pass->second)[v], errors[o] * VECTORS(weights.last[o])[v]);
        }
    }
    EACH_VECTOR(v, SECOND_UNITS) VECTORS(gradient.second[UNITS])[v] += second[v];
    EACH(u, UNITS) {
        EACH_VECTOR(v, SECOND_UNITS) VECTORS(gradient.second[u])[v] += pass->pooled[u] * second[v];
        pooled[u] = dot(VECTORS(weights.second[u]), second);
    }
    EACH(g, pass->size) {
        const Group *group = &pass->groups[g];
        Vector share[UNITS / LANES] = {0};
        if (group->column != NO_COLUMN)
            EACH_VECTOR(u, COLUMN_UNITS) share[u] = VECTORS(pass->columns[group->column])[u];
        if (group->suit != NO_SUIT)
            EACH_VECTOR(u, SUIT_UNITS)
                share[FIRST_SUIT_UNIT / LANES + u] = VECTORS(pass->suits[group->suit])[u];
        EACH_VECTOR(u, TABLE_UNITS)
            share[FIRST_TABLE_UNIT / LANES + u] = VECTORS(pass->pooled + FIRST_TABLE_UNIT)[u];
        EACH_VECTOR(u, UNITS) share[u] = where_positive(share[u], VECTORS(pooled)[u]);
        EACH(k, group->size)
            EACH_VECTOR(u, UNITS) VECTORS(gradient.first[group->features[k]])[u] += share[u];
    }
}

#define EPSILON 0.1f
#define DECAY 0.003f

/* One step of AdamW. The large epsilon keeps rare features from taking large steps. */
static void descend(float rate) {
    float *w = (float *)&weights, *g = (float *)&gradient, *m = (float *)&momentum,
          *e = (float *)&energy;
    const float tiny = 1e-12f; /* keeps unused weights clear of slow subnormal numbers */
    EACH(i, WEIGHT_COUNT) {
        m[i] = 0.8f * m[i] + 0.2f * (g[i] + tiny);
        e[i] = 0.995f * e[i] + 0.005f * (g[i] * g[i] + tiny);
        w[i] -= rate * (m[i] / (sqrtf(e[i]) + EPSILON) + DECAY * w[i]);
        g[i] = 0;
    }
    EACH(i, FEATURES * UNITS)
        w[i] = w[i] > WEIGHT_LIMIT ? WEIGHT_LIMIT : w[i] < -WEIGHT_LIMIT ? -WEIGHT_LIMIT : w[i];
}
